"""Vosk, which is Kaldi with small models for many languages. Its own confidence is taken as it is."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import vosk

from narrator.speech.listening.phrases import plain
from narrator.speech.listening.reading import Reading, Spot, Stretch, Transcript, UnknownWords
from narrator.speech.listening.sound import RATE, Sound, levelled, pcm
from narrator.speech.listening.weights import Evidence, log
from narrator.speech.native import plain_path

Words = tuple[str, ...]


class Vosk:
    name = "vosk"

    def __init__(
        self, folder: Path, wake: str, phrases: Iterable[str], decoys: list[str], spaced: bool
    ) -> None:
        vosk.SetLogLevel(-2)
        with plain_path(folder) as path:
            self._model = vosk.Model(str(path))
        self._spaced, self._written = spaced, wake
        self._wake = self._words(wake)
        if unknown := [word for word in self._wake if not self._knows(word)]:
            raise UnknownWords(unknown)
        spelled = {self._words(plain(phrase)): phrase for phrase in phrases}
        self._phrases = {words: phrase for words, phrase in spelled.items() if all(map(self._knows, words))}

        # The grammar only weighs pairs of words, so whole phrases are matched afterwards.
        wake = " ".join(self._wake)
        decoys = [word for word in (*decoys, "[unk]") if self._knows(word)]
        bare = [" ".join(words) for words in self._phrases]
        self._spotter = self._recogniser([wake, *decoys])
        self._reader = self._recogniser([wake, *(f"{wake} {phrase}" for phrase in bare), *bare, *decoys])
        self._decoded = {self._spotter: 0, self._reader: 0}

    def spot(self, sound: Sound) -> Iterator[Spot]:
        words = self._decode(self._spotter, sound)
        for at, word in enumerate(words):
            if self._opens(words[at:]):
                start, end = word["start"], words[at + len(self._wake) - 1]["end"]
                yield Spot(self._written, round(start * RATE), round(end * RATE), {})

    def read(self, stretch: Stretch) -> Reading | None:
        if not stretch.paused:
            return None
        words = self._decode(self._reader, stretch.sound)
        while stretch.wake and not self._opens(words):
            if not (words := words[1:]):  # that was the end of a neighbour's remark
                return None
        opening = len(self._wake) if stretch.wake else 0
        text = self._phrases.get(tuple(word["word"] for word in words[opening:]))
        said = [Transcript(text, _confidence(words[opening:]))] if text else []
        return Reading(_confidence(words[:opening]), said)

    def _decode(self, recogniser: vosk.KaldiRecognizer, sound: Sound) -> list[dict[str, Any]]:
        """Always to the end, since partial results lag. A recogniser's clock runs on from sound to sound."""
        recogniser.AcceptWaveform(pcm(levelled(sound)))
        words = json.loads(recogniser.FinalResult()).get("result", [])
        before = self._decoded[recogniser] / RATE
        self._decoded[recogniser] += len(sound)
        return [word | {edge: word[edge] - before for edge in ("start", "end")} for word in words]

    def _opens(self, words: list[dict[str, Any]]) -> bool:
        return tuple(word["word"] for word in words[: len(self._wake)]) == self._wake

    def _recogniser(self, grammar: list[str]) -> vosk.KaldiRecognizer:
        recogniser = vosk.KaldiRecognizer(self._model, RATE, json.dumps(grammar, ensure_ascii=False))
        recogniser.SetWords(True)
        return recogniser

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _words(self, phrase: str) -> Words:
        """What is written without spaces is cut into the longest words that the model knows."""
        words = []
        for rest in phrase.split():
            while rest:
                lengths = () if self._spaced else range(len(rest), 0, -1)
                length = next((n for n in lengths if self._knows(rest[:n])), 1 if lengths else len(rest))
                words.append(rest[:length])
                rest = rest[length:]
        return tuple(words)


def _confidence(words: list[dict[str, Any]]) -> Evidence:
    least = min((word["conf"] for word in words), default=1)
    return {"confidence": log(least) - log(1 - least)}
