"""pocketsphinx, whose English model comes in its wheel.

Made to choose, it is usually right; left free, it hears other words in any room with an echo. So a
stretch is first forced into a phrase, and then that fit is compared with those of its rivals.
"""

import math
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pocketsphinx

from narrator.language.profile import ENGLISH, texts
from narrator.speech.listening.meaning.vocabulary import sentences, vocabulary
from narrator.speech.listening.phrases import plain
from narrator.speech.listening.reading import Reading, Spot, Stretch, Transcript, UnknownWords
from narrator.speech.listening.sound import RATE, Sound, levelled, pcm
from narrator.speech.listening.weights import Evidence
from narrator.speech.native import plain_path

STEP = RATE // 100  # pocketsphinx's own frame
MOST_WAYS = 16  # of saying the wake phrase
LENIENCE = 5.5  # powers of ten, for each sound of the wake phrase, by which a spot may fit worse than talk

_MODEL = Path(pocketsphinx.get_model_path(), "en-us")
Sounds = dict[str, list[str]]


class _Fit(NamedTuple):
    """The words of a decoding with their first and last steps, and each step's score."""

    words: list[tuple[str, int, int]]
    scores: np.ndarray


class Sphinx:
    name = "sphinx"

    def __init__(self, wake: str) -> None:
        self._wake, self._spotter = wake, _spotter(wake)
        said, data = vocabulary(ENGLISH), texts(ENGLISH, "listening")
        self._questions, self._yes = sentences(ENGLISH), said.yes[0]
        self._openers = data["openers"].split()
        self._near_misses = [word for word in data["near_misses"].split() if word not in wake.split()]
        phrases = {
            plain(text): text for text in (*said.short, *self._questions, *said.entries, *said.yes, *said.no)
        }
        words = " ".join((wake, *phrases, *self._openers, *self._near_misses)).split()
        self._sounds = _pronunciations(frozenset(words))
        self._phrases = {key: text for key, text in phrases.items() if {*key.split()} <= {*self._sounds}}

        # Only when every sound is scored at every step can two decodings be compared.
        self._decoder = _decoder(
            self._sounds, compallsen=True, bestpath=False, beam=1e-70, pbeam=1e-70, wbeam=1e-50
        )
        self._decoder.add_allphone_file("sounds", None)
        self._search = cache(self._new_search)

    def spot(self, sound: Sound) -> Iterator[Spot]:
        for found in _decoded(self._spotter, pcm(levelled(sound))):
            fit = 10 * math.log(found.prob + 1e-9)
            yield Spot(self._wake, found.start_frame * STEP, found.end_frame * STEP, {"fit": fit})

    def read(self, stretch: Stretch) -> Reading | None:
        if not stretch.paused:
            return None  # a grammar has no place for the talk that goes on
        samples, opening = pcm(levelled(stretch.sound)), len(stretch.wake.split())
        fit = self._fit(self._search(stretch.wake, stretch.listed), samples)
        wake, words = fit.words[:opening], fit.words[opening:]
        phrase = " ".join(word for word, _, _ in words)
        if len(wake) < opening:
            return None
        lead = fit.scores - self._fit("sounds", samples).scores
        in_wake, in_words = (_steps(part, len(lead)) for part in (wake, words))
        rest = {"rest": -math.log1p(max(0, -lead[~in_wake & ~in_words].sum() / 100))}

        def evidence(part: list[tuple[str, int, int]], steps: np.ndarray) -> Evidence:
            """Against any run of sounds, in pocketsphinx's units for each step."""
            paces = [(last + 1 - first) / len(self._sounds[word][0].split()) for word, first, last in part]
            worst = min(lead[first : last + 1].mean() for _, first, last in part)
            return rest | {"lead": lead[steps].mean() / 10, "worst": worst / 10, "pace": min(*paces, 6)}

        woken = {}
        if wake:
            # No more words than these, or the rival spells the wake phrase itself: "hey narrate her".
            self._grammar("near", f"[{_any(self._openers)}] {_any(self._near_misses)} {phrase}")
            rival = self._fit("near", samples)
            near = (fit.scores - rival.scores).sum() / in_wake.sum() if rival.words else math.inf
            woken = evidence(wake, in_wake) | {"near": float(np.clip(near / 10, -1, 1))}
        text = self._phrases.get(phrase)
        listed = {"listed": float(text in stretch.listed)}
        return Reading(woken, [Transcript(text, evidence(words, in_words) | listed)] if text else [])

    def _new_search(self, wake: str, listed: tuple[str, ...]) -> str:
        expected = listed if self._yes in listed else (*listed, *self._questions)
        phrases = _any(key for key, text in self._phrases.items() if text in expected)
        self._grammar(
            name := f"said{self._search.cache_info().currsize}", f"{wake} [{phrases}]" if wake else phrases
        )
        return name

    def _grammar(self, name: str, rule: str) -> None:
        self._decoder.add_jsgf_string(name, f"#JSGF V1.0; grammar {name}; public <all> = {rule};")

    def _fit(self, search: str, samples: bytes) -> _Fit:
        self._decoder.activate_search(search)
        fit = _Fit([], np.zeros(len(samples) // 2 // STEP + 1))
        for part in _decoded(self._decoder, samples):
            first, last, word = part.start_frame, part.end_frame, part.word.partition("(")[0]
            fit.scores[first : last + 1] += 1e4 * math.log(part.ascore + 1e-300) / (last + 1 - first)
            if word in self._sounds:
                fit.words.append((word, first, last))
        return fit


def _spotter(wake: str) -> pocketsphinx.Decoder:
    sounds = _pronunciations(frozenset(words := wake.split()))
    if unknown := [word for word in words if word not in sounds]:
        raise UnknownWords(unknown)
    length = sum(len(sounds[word][0].split()) for word in words)
    decoder = _decoder(sounds, ds=2, topn=2, beam=1e-300, kws_threshold=10 ** -min(LENIENCE * length, 250))
    # A key phrase is taken in its first pronunciation only, so each way of saying it is one.
    ways = product(*([_entry(word, n) for n in range(len(sounds[word]))] for word in words))
    with tempfile.TemporaryDirectory() as folder, plain_path(Path(folder)) as path:
        (path / "ways").write_bytes("".join(f"{' '.join(w)}\n" for w in islice(ways, MOST_WAYS)).encode())
        decoder.add_kws("wake", str(path / "ways"))
    decoder.activate_search("wake")
    return decoder


def _decoder(sounds: Sounds, **settings: Any) -> pocketsphinx.Decoder:
    with plain_path(_MODEL) as path:
        decoder = pocketsphinx.Decoder(
            hmm=str(path / "en-us"), lm=None, dict=None, loglevel="FATAL", **settings
        )
    for word, ways in sounds.items():
        for number, way in enumerate(ways):
            decoder.add_word(_entry(word, number), way, False)
    return decoder


def _decoded(decoder: pocketsphinx.Decoder, samples: bytes) -> list[Any]:
    decoder.start_utt()
    decoder.process_raw(samples, full_utt=True)
    decoder.end_utt()
    return list(decoder.seg() or ())


@cache
def _pronunciations(words: frozenset[str]) -> Sounds:
    found: Sounds = {}
    with (_MODEL / "cmudict-en-us.dict").open(encoding="utf-8") as dictionary:
        for line in dictionary:
            entry, _, way = line.partition(" ")
            if (word := entry.partition("(")[0]) in words:
                found.setdefault(word, []).append(way.strip())
    for word, ways in texts(ENGLISH, "listening")["sounds"].items():
        found[word] = list(dict.fromkeys([*found.get(word, []), *ways]))
    return found


def _entry(word: str, number: int) -> str:
    return f"{word}({number + 1})" if number else word


def _any(choices: Iterable[str]) -> str:
    return f"({' | '.join(choices)})"


def _steps(words: list[tuple[str, int, int]], steps: int) -> np.ndarray:
    inside = np.zeros(steps, bool)
    for _, first, last in words:
        inside[first : last + 1] = True
    return inside
