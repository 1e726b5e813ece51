"""What a table is given by the kiosk: a clock, a store and a voice."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from typing import Protocol

from narrator.clock import Timer
from narrator.machine.settings import KioskSettings
from narrator.speech.speaking.synthesiser import Clip, Utterance
from narrator.table.state.news import SpokenCode
from narrator.table.state.table import Table

Later = Callable[[float, Callable[[], None]], Timer]


class Clock(Protocol):
    def now(self) -> float: ...

    def later(self, seconds: float, action: Callable[[], None]) -> Timer: ...


class Store(Protocol):
    def save(self, table: Table) -> None:
        """All that the disk lacks of the table and its games, in one transaction; or else a refusal."""


class Voice(Protocol):
    """Where it is not `aloud`, only a browser can play its clips."""

    @property
    def settings(self) -> KioskSettings: ...

    @property
    def aloud(self) -> bool: ...

    @property
    def hears_talk(self) -> bool:
        """Never at a table with no microphone."""

    def respelling(self, lang: str) -> str: ...

    def sound_out(self, names: Iterable[str], lang: str) -> None: ...

    def phonemes(self, names: Sequence[str], lang: str) -> list[str | None]: ...

    def prepare(self, utterances: Iterable[Utterance]) -> None: ...

    def make(self, utterance: Utterance) -> Future[Clip]: ...

    def say(self, clip: Clip, text: str, night: bool) -> None: ...

    def stop(self, mid_word: bool, night: bool) -> None: ...

    def chime(self, name: str) -> None: ...

    def bed(self, on: bool) -> None: ...

    def pass_on(self, code: SpokenCode) -> None:
        """Have the kiosk's own speaker say it, since anyone can listen to a further room's browser."""


class Audience(Protocol):
    def show(self) -> None:
        """Called under the room's lock, once a change is whole."""
