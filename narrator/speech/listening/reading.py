"""The small interfaces behind which the speech engines sit."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from narrator.speech.listening.meaning import Meaning
from narrator.speech.listening.sound import Sound
from narrator.speech.listening.weights import Evidence


class Spot(NamedTuple):
    wake: str
    start: int
    end: int
    evidence: Evidence


class Stretch(NamedTuple):
    """Sound to be written down."""

    sound: Sound
    wake: str  # what it should open with, if anything
    listed: tuple[str, ...]  # the short phrases that are likeliest to follow
    paused: bool  # the voice stopped, so this is no slice of a longer sentence


class Transcript(NamedTuple):
    text: str  # after the wake phrase
    evidence: Evidence
    kind: str = ""  # where a reader has several, each with weights of its own
    alike: tuple[tuple[Meaning, Evidence], ...] = ()  # what was meant, if it was misheard


class Reading(NamedTuple):
    wake: Evidence
    transcripts: Iterable[Transcript]  # perhaps written only when asked for, and only once


class Reader(Protocol):
    name: str  # of its weights

    def spot(self, sound: Sound) -> Iterable[Spot]:
        """Cheaply enough to hear all the talk: where in it each wake phrase fits best."""

    def read(self, stretch: Stretch) -> Reading | None:
        """None where it cannot tell."""


class UnknownWords(Exception):
    """A recogniser cannot listen for these words of a wake phrase."""

    def __init__(self, words: list[str]) -> None:
        super().__init__(words)
        self.words = words
