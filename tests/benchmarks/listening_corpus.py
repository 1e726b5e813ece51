"""Makes the speech from which the speller learns.

python -m tests.benchmarks.listening_corpus FOLDER KOKORO_VOICES [ENGINE…]

A line is random words, a command, or a rhyme of the wake phrase. No voice of the `held_out` scenes speaks.
It needs the Python package wordfreq, and what `languages` needs. A stopped run goes on where it was.
"""

import json
import random
import sys
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import soundfile
import wordfreq

from narrator.language.profile import profile, texts
from narrator.speech.listening.meaning.vocabulary import vocabulary, written
from scripts.fit_meanings import draw, template_lists
from tests.benchmarks.listening_voices import CASTS, ENGLISH, RATE, Voices, phonemes

# espeak-ng's accents for each language. English is half of all that is said.
ACCENTS = {
    "en": "en-us en-us en-us en en en-gb-x-rp en-gb-scotland en-029 en-us-nyc",
    "de": "de",
    "es": "es es-419",
    "fr": "fr",
    "ja": "ja",
    "pt": "pt-br",
    "ru": "ru",
    "zh": "cmn-latn-pinyin",
}
TIMBRES = """
m2 m4 m5 m6 m7 m8 f1 f3 f5 klatt klatt2 klatt3 Andy Annie Denis Gene Lee Mario Michael adam anika belinda
benjamin caleb david edward grandma grandpa iven john linda max michel paul quincy rob robert steph travis zac
"""
LINES = {"espeak": 5000, "flite": 1200, "pico": 1200, "piper": 2600, "kokoro": 400}
HELD_OUT = {voice for cast in (ENGLISH, *CASTS.values()) for voice in cast["held_out"]}


lists = cache(template_lists)


@cache
def common(lang):
    """Words, and how often each is drawn: rare ones more often than in real talk."""
    words = [word for word in wordfreq.top_n_list(lang, 20_000) if word.isalpha()]
    words = [word for word in words if word.isascii() == (lang == "en") or lang in ("de", "es", "fr", "pt")]
    return words, [(rank + 5) ** -0.85 for rank in range(len(words))]


@cache
def rhymes(lang):
    accent = ACCENTS[lang].split()[0]
    words = common(lang)[0][: None if lang == "en" else 6000]
    sounds = {phonemes(kana(word) if lang == "ja" else word, accent): word for word in words}
    near = get_close_matches(phonemes(called(lang), accent), sounds, 150, 0.3)
    return [sounds[each] for each in near] + texts(lang, "listening").get("near_misses", "").split() * 3


def called(lang):
    """The wake phrase without its greeting."""
    first, *others = profile(lang).wakes
    return first.split()[-1] if " " in first else min(others, key=len)[-3 if lang == "zh" else -5 :]


def kana(text):
    return "".join(word.feature.pron or word.surface for word in _tagger()(text))


@cache
def _tagger():
    import fugashi

    return fugashi.Tagger()


def line(lang, rng):
    gap, said = " " if profile(lang).spaced else "", vocabulary(lang)

    def words(count):
        return gap.join(rng.choices(*common(lang), k=count))

    templates = rng.choice(list(written(lang)["sentences"].values())).strip().splitlines()
    sentence = draw(rng.choice(templates), lists(lang), rng)
    then = rng.choice((*rng.choices(list(said.short), k=3), sentence, words(2)))
    wake = rng.choice((said.wakes[0], *said.wakes))
    greeting = wake.removesuffix(called(lang)).strip()
    opening = rng.choices(
        (
            wake,
            gap.join((greeting, words(rng.randrange(2)), rng.choice(rhymes(lang)))),
            gap.join((words(rng.randrange(1, 3)), rng.choice((called(lang), rng.choice(rhymes(lang)))))),
            f"{words(2)}, {gap.join((greeting, words(2)))}",
        ),
        (5, 4, 3, 1),
    )[0]
    text = rng.choices(
        (words(rng.randrange(4, 9)), sentence, f"{opening}{rng.choice(',,.')} {then}"), (4, 1, 5)
    )[0]
    text = kana(text) if lang == "ja" else " ".join(text.split())
    return line(lang, rng) if any(map(str.isdigit, text)) or len(text) > 70 else text + rng.choice("..?!")


def voice(engine, lang, styles, rng):
    accent = rng.choice(ACCENTS[lang].split())
    if engine == "kokoro":
        names = [path.stem for path in sorted(styles.glob("*.bin")) if f"kokoro:{path.stem}" not in HELD_OUT]
        own = [name for name in names if name[0] in {"en": "abh", "es": "e"}.get(lang, lang[0])] or names
        return f"kokoro:{rng.choice(own)}+{rng.choice(rng.choice((own, names)))}@{accent}"
    return {
        "espeak": f"espeak:{accent}+{rng.choice(TIMBRES.split())}",
        "flite": rng.choice(("flite:slt", "flite:rms")),
        "pico": rng.choice(("pico:en-US", "pico:en-GB")),
        "piper": f"piper:{rng.choice(('john', 'lj'))}@{accent}",
    }[engine]


def main(folder, styles, *engines):
    voices = Voices(Path(folder, "corpus"), Path(styles))
    for engine in engines or LINES:
        for number in range(LINES[engine]):
            if (path := voices.folder / f"{engine} {number}.json").exists():
                continue
            rng = random.Random(path.stem)
            # Only Kokoro speaks Chinese at all naturally.
            others = [*ACCENTS, *["zh"] * 2 * (engine == "kokoro")][1:]
            lang = "en" if engine in ("flite", "pico") or rng.random() < 0.35 else rng.choice(others)
            text = line(lang, rng)
            soundfile.write(
                path.with_suffix(".wav"), voices.make(voice(engine, lang, voices.styles, rng), text), RATE
            )
            sounds = phonemes(text, ACCENTS[lang].split()[0])
            path.write_text(json.dumps({"lang": lang, "text": text, "phonemes": sounds}))


if __name__ == "__main__":
    main(*sys.argv[1:])
