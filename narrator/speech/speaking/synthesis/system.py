"""The voice that needs no download: RHVoice, or through pyttsx3 espeak-ng or that of Windows or macOS."""

import ctypes
import re
import sys
import tempfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyttsx3
import soundfile

from narrator.language.profile import RhVoice, profile
from narrator.speech.samples import Samples
from narrator.speech.speaking import rhvoice
from narrator.speech.speaking.readings import for_espeak
from narrator.speech.speaking.synthesis import sapi
from narrator.speech.speaking.synthesis.consonants import sharpened

WORDS_A_MINUTE = 165
TRIES = 3
# espeak-ng's pitch and its range, each up to 99. The usual range flattens Mandarin's tones.
PITCH, TONAL_PITCH = (50, 50), (75, 99)
_NOT_SOUNDS = re.compile(r"\([a-z-]+\)|_[:!|]*|[ ',%=]")  # A change of language, a pause or a stress.


class NoSuchLanguage(Exception):
    """The system has no voice for a language."""


class SystemVoice:
    def __init__(self) -> None:
        self._engine = pyttsx3.Engine()
        self._is_espeak = self._engine.driver_name == "espeak"
        self._is_sapi = self._engine.driver_name == "sapi5"
        self._voices: dict[str, str] = {}

    def speak(self, text: str, lang: str, speed: float) -> tuple[Samples, int]:
        voice = self._voice(lang)
        own = profile(lang).system_voice
        if self._is_espeak:
            text = for_espeak(text, lang)
            _set_espeak_pitch(*(TONAL_PITCH if own.tonal else PITCH))
        words, rest = sapi.pace(speed) if self._is_sapi else (WORDS_A_MINUTE * speed, 1.0)
        with tempfile.TemporaryDirectory() as folder:
            for attempt in range(TRIES):
                file = Path(folder, f"{attempt}.{'aiff' if sys.platform == 'darwin' else 'wav'}")
                if self._save(text, voice, round(words), file):
                    samples, rate = _read(file)
                    if self._is_espeak and own.sharpen:
                        samples = sharpened(samples, rate)
                    return samples, round(rate * rest)
        raise RuntimeError("the system's voice made no sound")

    def phonemes(self, text: str, lang: str) -> str:
        """Equal for texts that sound alike. Only espeak-ng tells them, so elsewhere the sound stands in."""
        if not self._is_espeak:
            return str(zlib.crc32(self.speak(text, lang, 1.0)[0].tobytes()))
        from pyttsx3.drivers import _espeak

        _espeak.SetVoiceByName(self._voice(lang).encode())
        read, words = _espeak.dll.espeak_TextToPhonemes, ctypes.c_char_p(for_espeak(text, lang).encode())
        read.restype, rest, said = ctypes.c_char_p, ctypes.c_void_p(), b""
        rest.value = ctypes.cast(words, ctypes.c_void_p).value
        while rest:  # It moves this on, a clause at a time.
            said += read(ctypes.byref(rest), _espeak.CHARS_UTF8, 0) or b""
        return _NOT_SOUNDS.sub("", said.decode(errors="replace"))

    def _voice(self, lang: str) -> str:
        if lang not in self._voices:
            self._voices[lang] = self._voice_for(lang)
        return self._voices[lang]

    def _save(self, text: str, voice: str, words_a_minute: int, file: Path) -> bool:
        engine = self._engine if self._is_espeak else pyttsx3.Engine()  # on Windows, one speaks only once
        engine.setProperty("voice", voice)
        engine.setProperty("rate", words_a_minute)
        engine.save_to_file(text, str(file))
        if self._is_espeak:
            # `runAndWait` would return early, or cancel the line. This loop ends when the file is written.
            engine.proxy.startLoop(useDriverLoop=True)
        else:
            engine.runAndWait()
        return file.exists() and soundfile.info(file).frames > 0

    def _voice_for(self, lang: str) -> str:
        voices = sapi.voices() if self._is_sapi else self._engine.getProperty("voices")
        if not self._is_espeak:
            return best_voice(voices, lang)
        # A name that espeak-ng lacks would silently leave the last language's voice in place.
        wanted = profile(lang).system_voice.espeak
        if wanted not in {voice.id.rpartition("/")[2] for voice in voices}:
            raise NoSuchLanguage(lang)
        return wanted


def speak_with_rhvoice(text: str, voice: RhVoice, speed: float) -> tuple[Samples, int]:
    with tempfile.TemporaryDirectory() as folder:
        rhvoice.save(text, voice, speed, file := Path(folder, "line.wav"))
        return _read(file)


def _read(file: Path) -> tuple[Samples, int]:
    samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return samples.mean(axis=1), rate


def _set_espeak_pitch(pitch: int, spread: int) -> None:
    from pyttsx3.drivers import _espeak

    _espeak.SetParameter(_espeak.PITCH, pitch, 0)
    _espeak.SetParameter(_espeak.RANGE, spread, 0)


def best_voice(voices: Sequence[Any], lang: str) -> str:
    """The id of the voice for a language, among those of Windows or macOS."""

    wanted = profile(lang).system_voice

    def fit(voice: Any) -> int | None:
        own = str(next(iter(voice.languages), "")).lower().replace("_", "-")
        return next(
            (n for n, it in enumerate(wanted.locales) if f"{own}-".startswith(f"{it.lower()}-")), None
        )

    def rank(voice: Any) -> tuple[int, int | None]:
        # Without favourites, macOS offers its joke voices first.
        favourite = (place for place, name in enumerate(wanted.favourites) if name in voice.name.lower())
        return next(favourite, len(wanted.favourites)), fit(voice)

    fitting = [voice for voice in voices if fit(voice) is not None]
    if not fitting:
        raise NoSuchLanguage(lang)
    return str(min(fitting, key=rank).id)
