"""Makes one clip after another."""

import itertools
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.speech.child import Pipe
from narrator.speech.speaking.synthesis.characters import CHARACTERS
from narrator.speech.speaking.synthesis.mastering import SILENCE, master
from narrator.speech.speaking.synthesis.protocol import WARM_UP, Failure, Job, Reply
from narrator.speech.speaking.synthesis.system import NoSuchLanguage, SystemVoice, speak_with_rhvoice

if TYPE_CHECKING:
    from narrator.speech.speaking.synthesis.natural import NaturalVoice

IDLE_SECONDS = 20.0
PRUNE_EVERY = 50

_system_voice = cache(SystemVoice)


@cache
def _natural_voice(model: Path) -> "NaturalVoice":
    from narrator.speech.speaking.synthesis.natural import NaturalVoice  # an extra

    return NaturalVoice(model)


def run(pipe: Pipe) -> None:
    for count in itertools.count():
        while (job := pipe.receive(IDLE_SECONDS)) is None:
            # A reply to no job only shows that this process is alive.
            pipe.send(Reply("" if _natural_voice.cache_info().currsize else None))
        pipe.send(Reply(job.key, phonemes=_phonemes(job)) if job.silent else _fill(job))
        if count % PRUNE_EVERY == 0:
            job.cache.prune()


def _fill(job: Job) -> Reply:
    if job.text != WARM_UP and job.cache.find(job.key):
        return Reply(job.key)
    try:
        pcm, slowness = _speak(job)
    except NoSuchLanguage:
        return Reply(job.key, Failure("language", job.lang))
    except Exception as error:
        return Reply(job.key, Failure("voice", str(error) or type(error).__name__))
    try:
        job.cache.store(job.key, pcm)
    except OSError as error:
        return Reply(job.key, Failure("disk", error.strerror or str(error)))
    return Reply(job.key, None, slowness)


def _phonemes(job: Job) -> str | None:
    try:
        if job.model and (voice := _natural_voice(job.model)).can_read(job.text):
            return voice.phonemes(job.text)
        return _system_voice().phonemes(job.text, job.lang)
    except Exception:
        return None  # The next line meets the same fault, and reports it.


def _speak(job: Job) -> tuple[bytes, float]:
    if not any(map(str.isalnum, job.text)):
        return SILENCE, 0.0
    character = CHARACTERS[job.character]
    speed = job.speed / character.lift
    if job.model and (voice := _natural_voice(job.model)).can_read(job.text):
        (samples, rate), slowness = voice.speak(job.text, speed), voice.slowness
    elif job.rhvoice:
        (samples, rate), slowness = speak_with_rhvoice(job.text, job.rhvoice, speed), 0.0
    else:
        (samples, rate), slowness = _system_voice().speak(job.text, job.lang, speed), 0.0
    rate = round(rate * character.lift)
    return master(character.colour(samples, rate), rate), slowness
