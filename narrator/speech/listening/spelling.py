"""Each letter's chance at each moment of a sound, and how well a phrase fits that."""

import math
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from narrator.speech.listening.meaning.words import letters
from narrator.speech.listening.reading import Spot
from narrator.speech.listening.sound import RATE
from narrator.speech.listening.weights import Evidence

STEP = RATE // 25
ALPHABET = f" {ascii_lowercase}"  # the first stands for no new letter
DEAREST = 8.0  # nats, so that one lost letter cannot outweigh all else
STRAY = 2.0  # nats at most for a letter outside a phrase, since a neighbour may have said it


class Match(NamedTuple):
    cost: float  # nats by which it is less likely than the best spelling of the same steps
    start: int
    end: int
    strays: float  # what was paid for the letters outside it


class Spelling:
    def __init__(self, chances: np.ndarray) -> None:
        """`chances` has a row of logarithms for each step."""
        self._chances = chances
        self._costs = np.minimum(chances.max(axis=1, keepdims=True) - chances, DEAREST)

    def __getitem__(self, steps: slice) -> "Spelling":
        return Spelling(self._chances[steps])

    def __str__(self) -> str:
        return letters("".join(ALPHABET[each] for each in self._chances.argmax(axis=1)))

    @property
    def count(self) -> float:
        """Of the steps that are expected to hold a letter."""
        return float((1 - np.exp(self._chances[:, 0])).sum())

    def doubt(self, phrase: str) -> float:
        """That these steps spell just these letters, however timed. It tells a sure fit from a bare one."""
        wanted = [*map(ALPHABET.index, phrase)]
        on, past = np.zeros(len(phrase)), np.array([1.0] + [0] * len(phrase))
        for chances in np.exp(self._chances):
            reached = past + np.append(0, on)
            on, past = (on + reached[:-1]) * chances[wanted], reached * chances[0]
        return math.log(1e-3 - math.log(min(on[-1] + past[-1] + 1e-30, 1)))

    def after(self, end: int) -> "Spelling":
        """What follows a match, whose last letter may be drawn out."""
        best = self._chances.argmax(axis=1).tolist()
        return self[next((at for at in range(end, len(best)) if best[at] != best[end - 1]), len(best)) :]

    def bears_out(self, sentence: str) -> Evidence:
        """How far this is from a sentence, which Whisper may have made up."""
        spelled = letters(sentence) or "a"
        cost, _, _, strays = self.match([spelled], STRAY)[0]
        return {"cost a letter": cost / len(spelled), "strays": math.log1p(strays)}

    def fits(self, phrases: Sequence[str]) -> dict[str, Evidence]:
        """How well each of some short phrases explains all of this."""
        matches = self.match([*map(letters, phrases)], STRAY)
        best, second = sorted(match.cost + match.strays for match in matches)[:2]
        return {
            phrase: {
                "cost": math.log1p(cost),
                "behind": min(cost + strays - best, DEAREST) / 2,
                "ahead": min(max(second - cost - strays, 0), DEAREST) / 2,
                "letters before": math.log1p(self[:start].count),
                "runs on": self[end : end + 5].count,
                "letters after": math.log1p(self[end:].count),
            }
            for phrase, (cost, start, end, strays) in zip(phrases, matches, strict=True)
        }

    def spot(self, wake: str, usual: str) -> Spot:
        """Where a wake phrase fits best: the `usual` one, another, or that one without its greeting."""
        spelled = letters(wake)
        cost, start, end, _ = self.match([spelled])[0]
        evidence = {
            "cost": math.log1p(cost),
            "cost a letter": cost / len(spelled),
            "doubt": self[max(start - 1, 0) : end].doubt(spelled),
            "slow": max((end - start) / len(spelled) - 2.5, 0),
            "touching": self[max(start - 3, 0) : start].count,
            "drawn on": self.after(end)[:1].count,
            "unusual": wake != usual,
        }
        if wake != usual and usual.endswith(wake):
            preceded = math.log1p(self[max(start - 12, 0) : start].count)
            evidence |= {"bare": 1, "bare cost": evidence["cost"], "bare preceded": preceded}
        return Spot(wake, start * STEP, end * STEP, evidence)

    def match(self, phrases: Sequence[str], stray: float = 0) -> list[Match]:
        """Where the `letters` of each fit best, if a letter outside them costs at most `stray`."""
        longest = max(map(len, phrases))
        wanted = np.array([[ALPHABET.index(each) for each in phrase.ljust(longest)] for phrase in phrases])
        last = np.arange(len(phrases)), np.array([len(phrase) - 1 for phrase in phrases])
        outside = np.cumsum([0, *np.minimum(self._costs[:, 0], stray)])
        # Viterbi's search. Complex numbers compare by their real part, so each cost carries its start along.
        on = past = np.full(wanted.shape, DEAREST * longest + outside[-1], complex)
        ends = [on[last]]
        for step, costs in enumerate(self._costs):
            reached = np.minimum(on, past)
            entered = np.column_stack([np.full(len(phrases), outside[step] + 1j * step), reached[:, :-1]])
            on, past = np.minimum(on, entered) + costs[wanted], reached + costs[0]
            ends.append(on[last] + outside[-1] - outside[step + 1])
        found = []
        for best, end in zip(np.min(ends, axis=0), np.argmin(ends, axis=0).tolist(), strict=True):
            strays = outside[start := int(best.imag)] + outside[-1] - outside[end]
            found.append(Match(max(float(best.real - strays), 0), start, end, float(strays)))
        return found
