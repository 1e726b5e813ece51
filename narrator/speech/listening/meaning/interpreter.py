"""Ranks what a sentence may mean, with the weights that were fitted for its language."""

from collections import defaultdict
from collections.abc import Container
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from narrator.assets import VOICES
from narrator.speech.listening.meaning.evidence import SentenceModel, features
from narrator.speech.listening.meaning.meanings import EVERYDAY, NOTHING, Guess, Meaning
from narrator.speech.listening.meaning.slots import Slots, Span, filled
from narrator.speech.listening.meaning.words import words
from narrator.speech.models import installed

# Nobody gives a command in more words than this, and the pairs of a longer text would take long to weigh.
MOST_WORDS = 60


class Interpreter:
    def __init__(self, lang: str, sentence_model: Path | None = None) -> None:
        with np.load(VOICES / lang / "meanings.npz") as fitted:
            self._fitted = {name: fitted[name] for name in fitted if name != "examples"}
        self._commands, self._known, listed = (
            self._fitted.pop(name).tobytes().decode().split("\n")
            for name in ("commands", "known", "features")
        )
        self._known = frozenset(self._known)
        self._rows = {feature: row for row, feature in enumerate(listed)}
        self._slots = Slots(lang)
        self._model = SentenceModel(sentence_model) if sentence_model and "hidden" in self._fitted else None

    def rank(self, text: str, open: Container[str] = EVERYDAY) -> list[Guess]:
        """`text` is what followed the wake phrase. A command that is not `open` counts as nothing."""
        if not 0 < len(words(text)) <= MOST_WORDS:
            return [Guess(NOTHING, 1.0)]
        spans = self._slots.mend(self._slots.read(text), self._known)
        scores = self._scores(spans)
        odds = np.exp(scores - scores.max())
        chances: dict[Meaning, float] = defaultdict(float)
        for command, chance in zip(self._commands, odds / odds.sum(), strict=True):
            meaning = filled(command, spans)
            chances[meaning if meaning.command in open else NOTHING] += float(chance)
        return sorted(map(Guess._make, chances.items()), key=lambda guess: -guess.probability)

    def _scores(self, spans: list[Span]) -> np.ndarray:
        fitted = self._fitted
        found = {
            self._rows[name]: v for name, v in features(spans, self._known).items() if name in self._rows
        }
        by_words = (
            np.array(list(found.values())) @ fitted["weights"][list(found)] * fitted["step"] + fitted["bias"]
        )
        if not self._model:
            return np.asarray(fitted["alone"] @ [by_words, self._is_nothing])
        hidden = np.maximum(self._model.place(spans) @ fitted["hidden"] + fitted["hidden_bias"], 0)
        by_model = hidden @ fitted["output"] + fitted["output_bias"]
        return np.asarray(fitted["together"] @ [by_words, by_model, self._is_nothing])

    @property
    def _is_nothing(self) -> list[bool]:
        return [command == NOTHING.command for command in self._commands]


@cache
def interpreter(lang: str) -> Interpreter:
    """With the checker's sentence model, if that is installed and can run."""
    if model := installed("sentences", lang):
        with suppress(Exception):  # neither ONNX Runtime nor the tokenizer raises anything more specific
            return Interpreter(lang, model)
    return Interpreter(lang)
