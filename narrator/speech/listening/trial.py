"""The checker's parts, each loaded in a child process to prove it. See `narrator.speech.models.trial`."""

from narrator.language.profile import ENGLISH
from narrator.speech.child import Pipe
from narrator.speech.listening.meaning.evidence import SentenceModel
from narrator.speech.listening.speller import WIDTH
from narrator.speech.listening.whisper import Whisper


def checker(pipe: Pipe) -> None:
    """Any other Whisper than the small multilingual one writes sentences down."""
    whisper = Whisper(pipe.receive()[0])
    if not whisper.is_multilingual:
        pipe.send(("writer", ENGLISH))
    else:
        pipe.send(("writer" if whisper.width() > WIDTH else "checker", ""))


def sentences(pipe: Pipe) -> None:
    SentenceModel(pipe.receive()[0])
    pipe.send(("sentences", ENGLISH))
