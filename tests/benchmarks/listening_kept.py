"""A listener whose models are asked nothing twice about a scene, from one run to the next."""

import hashlib
import json
import pickle
from contextlib import contextmanager
from copy import copy
from functools import cache, lru_cache

import numpy as np

from narrator.speech.listening.engines import engines
from narrator.speech.listening.hearing import Hearing
from narrator.speech.listening.sphinx import Sphinx


class Kept:
    def __init__(self, engine, file):
        self.engine, self.file = engine, file
        self.answers = pickle.loads(file.read_bytes()) if file.exists() else {}
        self.known = len(self.answers)

    def __getattr__(self, name):
        return getattr(self.engine, name)

    def save(self):
        if len(self.answers) > self.known:
            (new := self.file.with_suffix(".new")).write_bytes(pickle.dumps(self.answers))
            new.replace(self.file)

    def spell(self, sound):
        return self._answer(_key(sound), lambda: self.engine.spell(sound))

    def spot(self, sound):
        return self._answer(_key(sound), lambda: list(self.engine.spot(sound)))

    def read(self, stretch):
        return self._answer((_key(stretch.sound), *stretch[1:]), lambda: self.engine.read(stretch))

    def encode(self, sound):
        """Only when something must be written that was not kept."""
        return _key(sound), cache(lambda: self.engine.encode(sound))

    def write(self, audio, *arguments):
        """Of Whisper's chances only the likely ones are kept."""

        def written():
            tokens, rows = self.engine.write(audio[1](), *arguments)
            places = np.flatnonzero(rows > 1e-5).astype(np.int32)
            return tokens, rows.shape, places, rows.flat[places]

        tokens, shape, places, chances = self._answer((audio[0], *arguments), written)
        rows = np.zeros(shape, np.float32)
        rows.flat[places] = chances
        return tokens, rows

    def _answer(self, key, ask):
        if key not in self.answers:
            self.answers[key] = ask()
        return self.answers[key]


def _key(sound):
    return hashlib.sha1(sound).digest()


loaded = lru_cache(1)(engines)


@contextmanager
def kept_hearing(scene, reader="careful"):
    """With the readers up to one."""
    truth, kept = json.loads(scene.with_suffix(".json").read_bytes()), []
    found = loaded(truth.get("lang", "en"), truth["wake"])
    (folder := scene.parents[1] / "kept").mkdir(exist_ok=True)

    def keep(engine, name):
        kept.append(Kept(engine, folder / f"{name} {scene.parent.name} {scene.stem}"))
        return kept[-1]

    if reader == "sphinx":
        found = found._replace(wakes=found.wakes[:1], readers=[keep(Sphinx(truth["wake"]), reader)])
    else:
        found = found._replace(readers=[*map(copy, found.readers[: 1 if reader == "quick" else 2])])
        speller = keep(found.readers[0]._speller, "speller")
        for each in found.readers:
            each._whisper, each._speller = keep(each._whisper, each.name.split()[-1]), speller
    yield Hearing(found)
    for each in kept:
        each.save()
