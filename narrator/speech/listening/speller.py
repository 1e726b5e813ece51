"""A small network that spells what whisper-tiny's encoder has heard, letter by letter.

Whisper's decoder writes what is likely to have been said, and so hears a phrase that it expects in any rhyme.
The speller writes only sounds. It also says where each one was, and takes a fraction of the time.
"""

from pathlib import Path

import numpy as np

from narrator.speech.listening.sound import RATE, Sound
from narrator.speech.listening.spelling import Spelling
from narrator.speech.listening.whisper import LEAD_IN, Whisper

FILE = Path(__file__).with_suffix(".npz")  # `tests/benchmarks/listening_speller.py` writes it
LANGUAGES = ("en", "de", "es", "fr", "ja", "pt", "ru", "zh")  # that it was taught; any other comes next
WIDTH = 384  # of whisper-tiny
LAYERS, REACH = 4, 2  # each layer looks so many steps either way


def encoded(whisper: Whisper, sound: Sound) -> np.ndarray:
    """Fifty frames a second, from the start of the sound."""
    return np.array(whisper.encode(sound, LEAD_IN + len(sound)))[0, LEAD_IN * 50 // RATE :]


class Speller:
    def __init__(self, whisper: Whisper, lang: str) -> None:
        if not whisper.is_multilingual or whisper.width() != WIDTH:
            raise ValueError("The speller was taught on whisper-tiny alone.")
        self._whisper = whisper
        with np.load(FILE) as taught:
            self._weights = {name: weights.astype(np.float32) for name, weights in taught.items()}
        self._language = self._weights["languages.weight"][(*LANGUAGES, lang).index(lang)]

    def spell(self, sound: Sound) -> Spelling:
        frames = encoded(self._whisper, sound)
        state = self._linear("first", frames[: len(frames) // 2 * 2].reshape(len(frames) // 2, -1))
        for layer in range(LAYERS):
            state = state + self._language * (layer == LAYERS // 2)
            padded = np.pad(state, ((REACH, REACH), (0, 0)))
            around = np.lib.stride_tricks.sliding_window_view(padded, 2 * REACH + 1, axis=0)
            near = np.einsum("tfk,fk->tf", around, self._weights[f"near.{layer}.weight"][:, 0])
            mixed = self._normal(f"mixers.{layer}.0", state + near + self._weights[f"near.{layer}.bias"])
            state = state + self._linear(
                f"mixers.{layer}.3", self._linear(f"mixers.{layer}.1", mixed).clip(0)
            )
        scores = self._linear("last", self._normal("norm", state))
        return Spelling(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))

    def _linear(self, name: str, state: np.ndarray) -> np.ndarray:
        return np.asarray(state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])

    def _normal(self, name: str, state: np.ndarray) -> np.ndarray:
        state = (state - state.mean(axis=1, keepdims=True)) / np.sqrt(state.var(axis=1, keepdims=True) + 1e-5)
        return np.asarray(state * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])
