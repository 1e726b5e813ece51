"""What the synthesiser and its child say to each other."""

from pathlib import Path
from typing import Literal, NamedTuple

from narrator.language.profile import RhVoice
from narrator.speech.speaking.clips import ClipCache

WARM_UP = "1"  # A text in every language. It is spoken anew each time, to load the voice.


class Job(NamedTuple):
    key: str
    text: str
    lang: str
    speed: float
    model: Path | None  # a natural voice; None for the system's own
    cache: ClipCache
    character: int
    silent: bool = False  # only its phonemes are wanted
    rhvoice: RhVoice | None = None  # in place of espeak-ng


class Failure(NamedTuple):
    part: Literal["voice", "language", "disk"]
    reason: str


class Reply(NamedTuple):
    """Without a key, it says that the child is idle and holds nothing worth keeping."""

    key: str | None
    failure: Failure | None = None
    slowness: float = 0.0  # seconds that the natural voice took for each second of its speech
    phonemes: str | None = None
