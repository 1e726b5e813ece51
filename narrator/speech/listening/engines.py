"""Chooses the engines from what is installed and what loads, and says what it had to do without.

Whisper comes first, then pocketsphinx, then Vosk, whose accuracy is unmeasured.
"""

from typing import NamedTuple

from narrator.errors import Refusal
from narrator.language.messages import Message
from narrator.language.profile import ENGLISH, profile, texts
from narrator.speech.listening.meaning.vocabulary import sentences, vocabulary
from narrator.speech.listening.phrases import is_readable, spoken_language, wake_phrases
from narrator.speech.listening.reading import Reader, UnknownWords
from narrator.speech.models import installed, store
from narrator.speech.native import lacks_visual_cpp

ENGINES = ("vosk", "pocketsphinx")  # that can be asked for
PREFERRED = ("checker", "pocketsphinx", "vosk")
SLOWEST_READING = 1.5  # seconds of processor time
# What a reading by each model costs, in runs of the small one's encoder.
COSTS = {"quick": 2.5, "careful": 6.0}


class Engines(NamedTuple):
    lang: str
    wakes: tuple[str, ...]
    readers: list[Reader]  # the quickest first
    note: Message | None = None


def engines(lang: str, wake: str | None, engine: str | None = None, live: bool = False) -> Engines:
    """With nothing that hears a language, the English commands. `live` ones must keep up with the room.

    Raises `UnknownWords` for a chosen wake phrase that cannot be heard, and `Refusal` if nothing loads.
    """
    notes: list[Message] = []
    for tongue in dict.fromkeys((spoken_language(lang), ENGLISH)):
        wakes = wake_phrases(tongue, wake)
        try:
            for name in ("vosk", *PREFERRED[:-1]) if engine == "vosk" else PREFERRED:
                if name == "checker" and (checkers := _checkers(tongue, wakes, live, notes)):
                    return Engines(tongue, wakes, checkers, next(iter(notes), None))
                if reader := _light(name, tongue, wakes[0], notes):
                    return Engines(tongue, wakes[:1], [reader], next(iter(notes), None))
        except UnknownWords as unknown:
            if wakes != wake_phrases(tongue, None):
                raise
            notes.append(Message("ear.unknown_default", words=", ".join(unknown.words)))
        if tongue != ENGLISH:
            notes.append(Message("ear.no_model", lang=lang))
            wake = wake if wake and is_readable(wake, ENGLISH) else None
    raise Refusal(notes[0])


def _checkers(lang: str, wakes: tuple[str, ...], live: bool, notes: list[Message]) -> list[Reader]:
    found: list[Reader] = []
    seconds, speller = 0.0, None
    for name, model in zip(COSTS, ("checker", "writer"), strict=True):
        if not (folder := installed(model, lang)) or seconds * COSTS[name] > SLOWEST_READING:
            break
        try:
            from narrator.speech.listening.checker import Checker
            from narrator.speech.listening.speller import Speller
            from narrator.speech.listening.whisper import Whisper

            whisper = Whisper(folder)
            speller = speller or Speller(whisper, profile(lang).whisper)
        except Exception as error:  # the tokenizer raises nothing more specific
            notes.append(_why(error, "CTranslate2", "checker", lang))
            store.note_damage(folder, notes[-1].key == "ear.bad_model")
            break
        store.note_damage(folder, False)
        seconds = seconds or (whisper.seconds_to_encode() if live else 0)
        if seconds * COSTS[name] > SLOWEST_READING:
            notes.append(Message("ear.too_slow"))
            break
        found.append(Checker(name, whisper, speller, lang, wakes))
    return found


def _light(name: str, lang: str, wake: str, notes: list[Message]) -> Reader | None:
    try:
        if name == "pocketsphinx" and lang == ENGLISH:
            from narrator.speech.listening.sphinx import Sphinx

            return Sphinx(wake)
        if name == "vosk" and (folder := installed("vosk", lang)):
            from narrator.speech.listening.kaldi import Vosk

            said, data = vocabulary(lang), texts(lang, "listening")
            decoys = " ".join(data.get(key, "") for key in ("openers", "near_misses", "decoys")).split()
            phrases = (*said.short, *sentences(lang), *said.entries, *said.yes, *said.no)
            return Vosk(folder, wake, phrases, decoys, profile(lang).spaced)
    except UnknownWords:
        raise
    except Exception as error:  # nor does Vosk
        notes.append(_why(error, name, "vosk", lang))
    return None


def _why(error: Exception, library: str, model: str, lang: str) -> Message:
    if isinstance(error, ModuleNotFoundError):
        return Message("ear.no_extra") if model == "checker" else Message("ear.no_library", library=library)
    if isinstance(error, ImportError | OSError) and lacks_visual_cpp():
        return Message("ear.will_not_load", library=library, reason=Message("machine.no_visual_cpp"))
    if isinstance(error, ImportError) or library == "pocketsphinx":
        return Message("ear.will_not_load", library=library, reason=str(error).partition("\n")[0])
    return Message("ear.bad_model", model=f"{model} --lang {lang}")
