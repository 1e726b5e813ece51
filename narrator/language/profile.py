"""What the code knows of a language: `voices/LANG/profile.toml`."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Literal

import msgspec

from narrator.assets import LANGUAGES, VOICES

ENGLISH = "en"  # Stands in for whatever a language lacks.


class _Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Lists(_Table, frozen=True):
    between: str
    before_last: str
    before_start: dict[str, str] = {}  # In its place, by a pattern for the start of the last item.

    def join(self, items: Sequence[str]) -> str:
        *others, last = items or [""]
        fitting = (word for start, word in self.before_start.items() if re.match(start, last))
        return self.between.join(others) + next(fitting, self.before_last) * bool(others) + last


class RhVoice(_Table, frozen=True):
    name: str
    pace: float = 1.0


class SystemVoice(_Table, frozen=True):
    espeak: str
    locales: tuple[str, ...]  # Of the voices of Windows and macOS, the best first.
    favourites: tuple[str, ...] = ()
    accents: str | None = None  # The accented letters that it can read, if not all.
    sharpen: bool = False  # Bring out espeak-ng's consonants.
    tonal: bool = False  # Widen espeak-ng's range of pitch.
    rhvoice: RhVoice | None = None  # It speaks in espeak-ng's place where it is installed.


class NaturalVoice(_Table, frozen=True):
    piper: str  # Such as "en_US-john-medium".
    licence: str
    megabytes: int
    commit: str  # Of rhasspy/piper-voices.
    sha256: str
    config_sha256: str
    heard: bool = False  # With this program.


class Vosk(_Table, frozen=True):
    model: str
    megabytes: int
    sha256: str
    telltale: str  # A word that shows a model to be of this language.


class Profile(_Table, frozen=True):
    name: str  # In the language itself.
    scripts: tuple[str, ...]  # Those that its voices can read, by their names in Unicode.
    plurals: dict[str, str]
    lists: Lists
    numbers: dict[str, tuple[str, ...]]  # By form, from zero up. The first form is the usual one.
    letters_a_second: float
    system_voice: SystemVoice
    whisper: str
    natural_voice: NaturalVoice | None = None
    vosk: Vosk | None = None
    wakes: tuple[str, ...] = ()  # The wake phrases, the usual one first.
    title: str = ""  # Their last word, if it is none itself. Whisper is primed with it, and it is never said.
    tags: tuple[str, ...] = ()  # Other language tags that mean it.
    direction: Literal["ltr", "rtl"] = "ltr"
    spaced: bool = True  # Spaces stand between words.
    second_lang: str = ENGLISH  # Of a bilingual night, until the host picks one.
    spellings: dict[str, dict[str, str]] = {}  # For "all" voices, for "espeak" or for "piper".


@cache
def texts(lang: str, name: str) -> dict[str, Any]:
    """The file `voices/LANG/NAME.toml`."""
    return tomllib.loads((VOICES / lang / f"{name}.toml").read_text(encoding="utf-8-sig"))


@cache
def profile(lang: str) -> Profile:
    return msgspec.convert(texts(lang, "profile"), Profile)


def best_language(wanted: Iterable[str]) -> str:
    """For tags such as `pt-BR` or `zh_HK.UTF-8`, the most wanted first. Each is shortened until it fits."""
    known = {tag.lower(): lang for lang in LANGUAGES for tag in (lang, *profile(lang).tags)}
    for tag in wanted:
        parts = tag.partition(".")[0].strip().lower().replace("_", "-").split("-")[:4]
        for length in range(len(parts), 0, -1):
            if lang := known.get("-".join(parts[:length])):
                return lang
    return ENGLISH
