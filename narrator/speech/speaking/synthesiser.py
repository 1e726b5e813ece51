"""Turns lines into clips, in a child process, with the natural voice where it has been fetched."""

import contextlib
import hashlib
import importlib.util
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from narrator.errors import Refusal
from narrator.language.messages import Message
from narrator.language.profile import RhVoice
from narrator.speech.child import Child
from narrator.speech.models import installed
from narrator.speech.models.store import note_damage
from narrator.speech.native import lacks_visual_cpp
from narrator.speech.speaking import rhvoice
from narrator.speech.speaking.clips import Clip, ClipCache
from narrator.speech.speaking.readings import ESPEAK_SPEAKS, for_espeak
from narrator.speech.speaking.sayable import plain
from narrator.speech.speaking.synthesis.protocol import WARM_UP, Failure, Job, Reply

__all__ = ["Clip", "Synthesiser", "Utterance"]

EDITION = 3  # raise it when the same line would now sound different
MOST_AHEAD = 500
MOST_NAMES = 1000
STAND_BY = 600.0  # seconds; a table can argue so long over a team
PATIENCE = 90.0  # seconds; a Raspberry Pi is slow to load the natural voice
# At a table, the natural voice gives way once so many lines in a row took so many times their own length.
SLOW_LINES = 3
SLOWEST = 1.5


@dataclass(frozen=True)
class Utterance:
    """Plain words in their spoken spelling. Markup in them is never obeyed."""

    text: str
    lang: str
    speed: float = 1.0
    character: int = 0  # the narrator, or from 1 to 10 a bot's voice


class _Name(Utterance):
    """It is only sounded out."""


class Synthesiser:
    """No method blocks. `on_change` is called, from another thread, when `trouble` has changed."""

    def __init__(self, on_change: Callable[[], None] = lambda: None, cache: Path | None = None) -> None:
        self.trouble: Message | None = None
        self._on_change = on_change
        self._cache = ClipCache(cache or platformdirs.user_cache_path("avalon-narrator", False) / "speech")
        self._has_piper = importlib.util.find_spec("piper") is not None
        self._lock = threading.Lock()
        self._child: Child | None = None
        self._wanted: dict[Utterance, list[Future[Clip]]] = {}
        self._ahead: list[Utterance] = []
        self._unsounded: list[Utterance] = []
        self._phonemes: dict[tuple[Utterance, Path | None], str | None] = {}  # by name and natural voice
        self._making: tuple[Utterance, Job] | None = None
        self._forgotten: tuple[Utterance, Job] | None = None  # it was being made at the last `forget`
        self._crashed_on: Job | None = None
        self._broken: set[str] = set()  # languages whose natural voice has failed
        self._no_rhvoice: set[str] = set()  # and those in which RHVoice has
        self._slow_lines: Counter[str] = Counter()  # in a row, by language
        self._only_natural: set[str] = set()  # languages that the system's voice cannot speak
        self._troubles: dict[str, Message] = {}
        self._needed_until = 0.0
        self._closed = False

    def make(self, utterance: Utterance) -> Future[Clip]:
        """The clip, before any that are only prepared. The future fails with a `Refusal`."""
        future: Future[Clip] = Future()
        if clip := self._cache.find(self._job(utterance).key):
            future.set_result(clip)
            return future
        with self._lock:
            if self._closed:
                future.set_exception(Refusal(Message("speaker.closed")))
            else:
                self._wanted.setdefault(utterance, []).append(future)
                self._go_on()
        return future

    def prepare(self, utterances: Iterable[Utterance]) -> None:
        """Make these when there is time, before those of earlier calls."""
        missing = [line for line in utterances if not self._cache.place(self._job(line).key).exists()]
        with self._lock:
            self._ahead = list(dict.fromkeys(missing + self._ahead))[:MOST_AHEAD]
            self._go_on()

    def sound_out(self, names: Iterable[str], lang: str) -> None:
        """Find how the voice says each, before any line that is only prepared."""
        model = self._natural_voice(lang)
        with self._lock:
            if len(self._phonemes) > MOST_NAMES:
                self._phonemes.clear()
            new = [it for name in names if ((it := _Name(name, lang)), model) not in self._phonemes]
            self._unsounded = list(dict.fromkeys(self._unsounded + new))[-MOST_NAMES:]
            self._go_on()

    def phonemes(self, names: Sequence[str], lang: str) -> list[str | None]:
        """Equal for names that sound alike. None for one that has not been sounded out."""
        model = self._natural_voice(lang)
        return [self._phonemes.get((_Name(name, lang), model)) for name in names]

    def stand_by(self, lang: str) -> None:
        """Keep the voice loaded for a line that cannot be made ahead, such as a team's names."""
        with self._lock:
            self._needed_until = time.monotonic() + STAND_BY
            if not (self._child or self.trouble):
                self._ahead.append(Utterance(WARM_UP, lang))
                self._go_on()

    def forget(self) -> None:
        """Delete every clip, since any may hold an erased name. A line is made again when asked for."""
        with self._lock:
            self._ahead, self._unsounded, self._phonemes, self._forgotten = [], [], {}, self._making
            self._cache.prune(0)

    def note_new_voice(self, lang: str) -> None:
        """It has just been downloaded, so the last one's failure is forgotten."""
        with self._lock:
            self._broken.discard(lang)
            self._note(lang, None)

    def respelling(self, lang: str) -> str:
        """Which voice speaks a language now: "piper", "espeak", or another of the "system"."""
        if self._natural_voice(lang):
            return "piper"
        return "espeak" if ESPEAK_SPEAKS and not self._rhvoice(lang) else "system"

    def close(self) -> None:
        with self._lock:
            self._closed = True
            child, self._child, self._making = self._child, None, None
            wanted, self._wanted = self._wanted, {}
        if child:
            child.close()
        for futures in wanted.values():
            _settle(futures, Message("speaker.closed"))

    def _natural_voice(self, lang: str) -> Path | None:
        usable = self._has_piper and lang not in self._broken and not self._is_too_slow(lang)
        folder = installed("voice", lang) if usable else None
        return next(folder.glob("*.onnx"), None) if folder else None

    def _rhvoice(self, lang: str) -> RhVoice | None:
        return None if lang in self._no_rhvoice else rhvoice.installed_voice(lang)

    def _is_too_slow(self, lang: str) -> bool:
        return self._slow_lines[lang] >= SLOW_LINES and lang not in self._only_natural

    def _job(self, utterance: Utterance) -> Job:
        text, lang, speed = plain(utterance.text, utterance.lang), utterance.lang, float(utterance.speed)
        model = self._natural_voice(lang)
        other = None if model else self._rhvoice(lang)
        read = for_espeak(text, lang)  # A corrected reading makes a new clip.
        identity = repr((EDITION, model.name if model else other, lang, speed, read, utterance.character))
        key = hashlib.sha256(identity.encode()).hexdigest()[:32]
        silent = isinstance(utterance, _Name)
        return Job(key, text, lang, speed, model, self._cache, utterance.character, silent, other)

    def _go_on(self) -> None:
        """Hand the child its next line, starting it if need be. The lock is held."""
        if self._closed or self._making or not (self._wanted or self._unsounded or self._ahead):
            return
        utterance = next(iter(self._wanted)) if self._wanted else (self._unsounded or self._ahead).pop(0)
        self._making = utterance, self._job(utterance)
        if self._child:
            self._child.send(self._making[1])
        else:
            self._child = Child(
                "narrator.speech.speaking.synthesis.worker:run",
                self._replied,
                self._started,
                self._exited,
                PATIENCE,
            )
            self._child.start()

    def _started(self) -> None:
        with self._lock:
            if self._child and self._making:
                self._child.send(self._making[1])

    def _replied(self, reply: Reply) -> None:
        if reply.key is not None:
            self._finish(reply)
        elif time.monotonic() > self._needed_until:
            self._rest()

    def _rest(self) -> None:
        """Give an idle child's memory back, unless it holds a natural voice, which is slow to load."""
        with self._lock:
            if self._making or not self._child:
                return
            child, self._child = self._child, None
        child.close()

    def _exited(self, reason: str) -> None:
        """A line gets a second try in the next process, but no third."""
        if not (making := self._making):
            self._rest()
        elif self._crashed_on == making[1]:
            self._finish(Reply(making[1].key, Failure("voice", reason)))
        else:
            self._crashed_on = making[1]

    def _finish(self, reply: Reply) -> None:
        key, failure, slowness, phonemes = reply
        with self._lock:
            if not self._making or self._making[1].key != key:
                return
            forgotten, self._forgotten = self._forgotten is self._making, None
            (utterance, job), self._making = self._making, None
            if job.silent:
                if not forgotten:
                    self._phonemes[utterance, job.model] = phonemes
                self._go_on()
                return
            outcome = self._cache.find(job.key) or _explain(failure or Failure("disk", "it vanished"), job)
            futures = []
            if slowness and self._needed_until:  # only a table is in a hurry
                self._slow_lines[job.lang] = self._slow_lines[job.lang] + 1 if slowness > SLOWEST else 0
            if job.model and (not failure or failure.part == "voice"):
                note_damage(job.model.parent, bool(failure) and not lacks_visual_cpp())
            if failure and failure.part == "voice" and job.model:
                self._broken.add(job.lang)  # the line stays wanted, for the system's voice
            elif failure and failure.part == "voice" and job.rhvoice:
                self._no_rhvoice.add(job.lang)  # likewise, for espeak-ng
                self._go_on()
                return
            elif failure and failure.part != "disk" and self._is_too_slow(job.lang):
                self._only_natural.add(job.lang)  # and here for the slow one, which is better than none
            else:
                futures = self._wanted.pop(utterance, [])
            if forgotten:
                self._cache.prune(0)
            changed = self._note(job.lang, outcome)
            self._go_on()
        _settle(futures, outcome)
        if changed:
            self._on_change()

    def _note(self, lang: str, outcome: Clip | Message | None) -> bool:
        """Keep `trouble` true to each language's last line, and say whether it changed."""
        if isinstance(outcome, Message):
            self._troubles[lang] = outcome
        elif lang in self._broken:
            self._troubles[lang] = _natural_voice_failed(lang)
        elif self._is_too_slow(lang):
            self._troubles[lang] = Message("speaker.natural_voice_too_slow")
        elif not self._has_piper and installed("voice", lang):
            self._troubles[lang] = Message("speaker.no_piper")
        else:
            self._troubles.pop(lang, None)
        before, self.trouble = self.trouble, next(iter(self._troubles.values()), None)
        return self.trouble != before


def _explain(failure: Failure, job: Job) -> Message:
    if failure.part == "disk":
        return Message("speaker.no_room", folder=str(job.cache.folder), reason=failure.reason)
    if failure.part == "language":
        return Message("speaker.no_language", lang=job.lang, cure=_cure(job.lang))
    if job.model:
        return _natural_voice_failed(job.lang)
    return Message("speaker.no_voice", reason=failure.reason, cure=_cure(job.lang))


def _cure(lang: str) -> Message:
    if installed("voice", lang) and lacks_visual_cpp():
        return Message("machine.no_visual_cpp")
    return Message("speaker.add_voice", system=sys.platform, lang=lang)


def _natural_voice_failed(lang: str) -> Message:
    if lacks_visual_cpp():
        return Message("speaker.natural_voice_cannot_load", why=Message("machine.no_visual_cpp"))
    return Message("speaker.natural_voice_failed", lang=lang)


def _settle(futures: list[Future[Clip]], outcome: Clip | Message) -> None:
    for future in futures:
        with contextlib.suppress(InvalidStateError):  # it was cancelled
            if isinstance(outcome, Clip):
                future.set_result(outcome)
            else:
                future.set_exception(Refusal(outcome))
