"""Whisper on CTranslate2, made to show how likely it finds each token."""

import os
import time
import unicodedata
from functools import cache
from pathlib import Path
from typing import TypeAlias

import ctranslate2
import numpy as np
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from narrator.speech.listening.sound import RATE, Sound, levelled
from narrator.speech.native import plain_path

WINDOW = 6 * RATE  # a fifth of what Whisper was trained on; any shorter and it mishears a whole sentence
LEAD_IN = RATE // 5
Tokens = tuple[int, ...]
Audio: TypeAlias = ctranslate2.StorageView

_TAPER = np.hanning(401)[:-1].astype(np.float32)


class Whisper:
    def __init__(self, folder: Path) -> None:
        # Or it keeps a plan for every length of sound that it has met, which comes to 150 MB.
        os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"] = "8"
        threadpool_limits(1, "blas")  # or after each product its threads spin on every other core
        with plain_path(folder) as path:
            self._model = ctranslate2.models.Whisper(str(path), compute_type="int8", intra_threads=1)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = np.load(folder / "mel_filters.npy")
        self.is_multilingual = bool(self._model.is_multilingual)
        self.alike = cache(self._alike)
        (self.end,) = self.tokens("<|endoftext|>")
        self.stops = [self.end, *self._single(".", "?", "!", " ?", " !", "...", "。")]
        self.marks = [*self.stops, *self._single(",", ":", ";", "、")]
        self.unspoken = [*self.marks[1:], *self._single(" ¿", " ¡")]

    def tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    def prompt(self, lang: str, earlier: str) -> Tokens:
        """Sets the language, and what was said earlier, which Whisper takes its spelling from."""
        task = f"<|{lang}|><|transcribe|>" if self.is_multilingual else ""
        # It copies the marks too, and a full-width comma is three tokens.
        earlier = unicodedata.normalize("NFKC", f"<|startofprev|>{earlier}" if earlier else "")
        return self.tokens(f"{earlier}<|startoftranscript|>{task}<|notimestamps|>")

    def encode(self, sound: Sound, window: int = WINDOW) -> Audio:
        padded = np.zeros(window + 240, np.float32)
        sound = levelled(sound[: window - LEAD_IN])
        padded[LEAD_IN : LEAD_IN + len(sound)] = sound
        frames = np.lib.stride_tricks.sliding_window_view(padded, 400)[::160]
        power = np.abs(np.fft.rfft(frames * _TAPER)) ** 2
        mel = np.log10(np.maximum(self._filters @ power.T, 1e-10))
        features = (np.maximum(mel, mel.max() - 8) + 4) / 4
        return self._model.encode(ctranslate2.StorageView.from_array(features[None].astype(np.float32)))

    def write(self, audio: Audio, prompt: Tokens, start: Tokens, more: int) -> tuple[Tokens, np.ndarray]:
        """`start` and up to `more` tokens of Whisper's choice, with every token's chance at each step."""
        steps = len(start) + more
        (result,) = self._model.generate(
            audio,
            [[*prompt, *start]],
            beam_size=1,
            max_length=max(2 * steps, len(prompt) - 1 + steps),
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )
        rows = np.exp([(row := np.asarray(logits)) - row.max() for logits in result.logits[0]])
        return (*result.sequences_ids[0], self.end)[: len(rows)], rows / rows.sum(axis=1, keepdims=True)

    def width(self) -> int:
        return int(self.encode(np.ones(RATE, np.float32), RATE).shape[-1])

    def seconds_to_encode(self) -> float:
        """Of this machine's processor, whatever else it is doing."""
        self.width()  # the first call sets things up
        began = time.process_time()
        self.encode(np.ones(RATE, np.float32))
        return time.process_time() - began

    def _alike(self, token: int) -> list[int]:
        """The tokens that differ from one only in what cannot be heard."""
        text = self.text((token,))
        spellings = (gap + word for gap in ("", " ") for word in (text.lower(), text.capitalize()))
        return list({token, *(self._single(*spellings) if text.isalpha() else ())})

    def _single(self, *texts: str) -> list[int]:
        return [tokens[0] for tokens in map(self.tokens, texts) if len(tokens) == 1]
