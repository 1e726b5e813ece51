"""A line is a key and its facts. A `Phrasebook` writes it for a caption, or spells it for a voice."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from narrator.assets import LANGUAGES
from narrator.language.formatter import Formatter, Text
from narrator.language.profile import profile


@dataclass(frozen=True)
class Seat:
    number: int


class Player(Seat):
    """A place in the game that is being told. With real cards it is not the seat of a phone."""


@dataclass(frozen=True)
class Digits:
    """Written as they are, and said one by one."""

    text: str


# A `str` is somebody's own text, and a tuple is said as a list.
Value: TypeAlias = "int | str | Seat | Digits | Line | tuple[Value, ...]"


@dataclass(frozen=True)
class Line:
    key: str  # "day.approved" is `approved` in `lines/day.ftl`; "terms.…" is in `terms.ftl`.
    values: tuple[tuple[str, Value], ...] = ()
    take: int = 0  # Chooses among several wordings.


class Name(NamedTuple):
    written: str
    spoken: str | None  # None where the voice cannot say it.


def estimate(text: str, lang: str, speed: float = 1.0) -> float:
    """About how many seconds a text takes to say, for when there is no audio."""
    breaths = len(re.findall(r"[,.!?:;，。！？：；、](?!$)", text))
    letters = sum(map(str.isalnum, text))
    return (0.3 + 0.25 * breaths + letters / profile(lang).letters_a_second) / speed


@dataclass(frozen=True)
class Phrasebook:
    lang: str
    style: str = "terse"  # Or "story".
    wake: str = ""  # The host's own wake phrase, if there is one.

    def written(self, line: Line, names: Sequence[Name] = (), on_page: bool = True) -> str:
        convert = partial(self._convert, [name.written for name in names], False)
        return Formatter(self.lang, convert, narrated=True, on_page=on_page).format(line)

    def spoken(self, line: Line, names: Sequence[Name], respelling: str) -> str:
        """As a voice such as "espeak" must be given it. No name can make it say a wake phrase."""
        sayable = [None if self._wakes(name.spoken or "") else name.spoken for name in names]
        text = Formatter(self.lang, partial(self._convert, sayable, True), narrated=True).format(line)
        if self._wakes(text):
            text = Formatter(self.lang, partial(self._convert, None, True), narrated=True).format(line)
        language = profile(self.lang)
        start, end = (r"(?<!\w)", r"(?!\w)") if language.spaced else ("", "")
        for voice in ("all", respelling):
            for word, spelling in language.spellings.get(voice, {}).items():
                text = re.sub(start + re.escape(word) + end, spelling, text)
        return text

    def _wakes(self, text: str) -> bool:
        letters = _letters(text)
        return any(phrase in letters for phrase in (_letters(self.wake), *_wake_phrases()) if phrase)

    def _convert(self, names: Sequence[str | None] | None, aloud: bool, value: object) -> object:
        """A seat with no name goes by its number. With no `names` at all, nobody's own text is said."""
        match value:
            case Line(key, values, take):
                area, _, name = key.partition(".")
                story = [("lines/storyteller", key)] if self.style == "story" else []
                return Text(
                    [*story, (area if area == "terms" else f"lines/{area}", name)], dict(values), take
                )
            case Seat(seat):
                own = names[seat] if names and seat < len(names) else None
                return own or Text([("lines/words", "player")], {"number": seat + 1})
            case Digits(digits) if aloud:
                book = Formatter(self.lang, partial(self._convert, names, aloud), narrated=True)
                said = (int(digit) if digit.isdigit() else Line("words.dot") for digit in digits)
                return ", ".join(book.format(digit, "label", opening=False) for digit in said)
            case Digits(digits):
                return digits
            case str() if names is None:
                return Text([("lines/words", "someone")], {})
        return value


@cache
def _wake_phrases() -> list[str]:
    return [_letters(wake) for lang in LANGUAGES for wake in (*profile(lang).wakes, profile(lang).title)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
