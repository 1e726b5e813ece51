"""Which meaning's known sentences a misheard one sounds like: "sous cet état" is "saute cette étape"."""

from collections import defaultdict
from functools import cache
from itertools import accumulate

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from narrator.assets import VOICES
from narrator.speech.listening.meaning.meanings import Meaning
from narrator.speech.listening.meaning.vocabulary import vocabulary
from narrator.speech.listening.meaning.words import letters


class Likeness:
    def __init__(self, lang: str) -> None:
        known, said = defaultdict(list), vocabulary(lang)
        with np.load(VOICES / lang / "meanings.npz") as fitted:
            for line in fitted["examples"].tobytes().decode().split("\n"):
                command, spelled = line.split()
                known[Meaning(command)].append(spelled)
        for phrase, meaning in (said.short | said.questions).items():
            known[Meaning(meaning.command, about=meaning.about)].append(letters(phrase))
        self._meanings, self._sentences = list(known), [each for group in known.values() for each in group]
        self._starts = [0, *accumulate(map(len, known.values()))][:-1]

    def nearest(self, text: str, sounds: str) -> dict[Meaning, dict[str, float]]:
        """The nearest to what was written, to the `sounds` that were spelled, and to both."""
        written, spelled = cdist([letters(text), sounds], self._sentences, scorer=Indel.normalized_similarity)
        found: dict[Meaning, dict[str, float]] = defaultdict(dict)
        for name, each in {"written": written, "spelled": spelled, "both": (written + spelled) / 2}.items():
            alike = np.maximum.reduceat(each, self._starts)
            second, best = np.argsort(alike)[-2:]
            if lead := float(alike[best] - alike[second]):
                found[self._meanings[best]] |= {
                    f"leads as {name}": min(10 * lead, 3),
                    f"alike as {name}": 10 * max(float(alike[best]) - 0.6, 0),
                }
        return found


likeness = cache(Likeness)
