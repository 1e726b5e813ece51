"""Each language's night in the system's voice, transcribed back by whisper-small.

python -m tests.benchmarks.night_heard FOLDER [TAG…]

It is `narrator night --players 7 --wav`, with the long pauses shortened. Whisper is told only the language,
and may write no bracket, as in its own decoder: it would fill the transcript with notes such as "(sings)".
The error rate is of words, or of characters where a language has no spaces, and digits count as words.
Chinese is compared in one script. FOLDER keeps the model, the sound and the transcripts.
An empty folder in RHVOICE_DATA_PATH keeps RHVoice from taking espeak-ng's place.
It needs jiwer and opencc-python-reimplemented.
"""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import jiwer
import numpy as np
import soundfile
import soxr
from opencc import OpenCC

from narrator.assets import LANGUAGES
from narrator.language.profile import profile
from narrator.speech.listening.meaning.words import words
from narrator.speech.listening.sound import FRAME, RATE
from narrator.speech.listening.whisper import Whisper
from tests.speech.published import place_whisper

WINDOW = 30 * RATE
PAUSE = RATE // 2


def night(lang, *options):
    command = [sys.executable, "-m", "narrator", "night", "--players", "7", "--lang", lang, *options]
    return subprocess.check_output(command, encoding="utf-8")


def pieces(sound):
    """Each fits Whisper's window, and ends at a pause."""
    levels = np.abs(sound[: len(sound) // FRAME * FRAME]).reshape(-1, FRAME).mean(axis=1)
    rain, voice = np.percentile(levels, (20, 95))
    loud = np.flatnonzero(levels > (rain * voice) ** 0.5) * FRAME
    cuts = [0, *np.flatnonzero(np.diff(loud) > PAUSE) + 1, len(loud)]
    piece = sound[:0]
    for first, after in pairwise(cuts):
        said = sound[max(loud[first] - PAUSE // 2, 0) : loud[after - 1] + PAUSE // 2]
        if len(piece) + len(said) > WINDOW - RATE:
            yield piece
            piece = sound[:0]
        piece = np.concatenate([piece, said])
    yield piece


def transcript(whisper, path, lang):
    sound, rate = soundfile.read(path, dtype="float32")
    prompt = list(whisper.prompt(profile(lang).whisper, ""))
    brackets = [token for token in range(whisper.end) if set(whisper.text((token,))) & set("()[]（）")]

    def written(piece):
        most = 2 * (8 * len(piece) // RATE)  # CTranslate2 writes half as many
        (result,) = whisper._model.generate(
            whisper.encode(piece, WINDOW), [prompt], beam_size=1, max_length=most, suppress_tokens=brackets
        )
        return whisper.text(result.sequences_ids[0])

    return "\n".join(map(written, pieces(soxr.resample(sound, rate, RATE))))


def comparable(text, lang):
    numbers = {str(value): word for value, word in enumerate(next(iter(profile(lang).numbers.values()), ()))}
    return " ".join(numbers.get(word, word) for word in words(OpenCC("t2s").convert(text)))


def main(folder, *tags):
    if not (model := Path(folder, "whisper-small")).exists():
        place_whisper(model, "small")
    whisper = Whisper(model)
    for lang in tags or LANGUAGES:
        night(lang, "--wav", path := Path(folder, f"{lang}.wav"))
        path.with_suffix(".txt").write_text(heard := transcript(whisper, path, lang), encoding="utf-8")
        said, heard = comparable(night(lang, "--print"), lang), comparable(heard, lang)
        unit = "words" if profile(lang).spaced else "characters"
        print(f"{lang}: {jiwer.wer(said, heard):.0%} of {len(said.split())} {unit}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
