"""What makes Linux's voices easier to follow. `tests/benchmarks/night_heard.py` measures the gain."""

import os
import subprocess
from contextlib import closing

import numpy as np
import pytest
import soundfile

from narrator.language.phrasebook import Phrasebook
from narrator.narration.lines import called
from narrator.speech.speaking.clips import RATE
from narrator.speech.speaking.playback.sound_effects import compose
from narrator.speech.speaking.synthesis.mastering import LOUDNESS, loudness
from narrator.speech.speaking.synthesiser import Synthesiser, Utterance

RUSSIAN = Utterance("Мерлин: откройте глаза.", "ru")


@pytest.fixture
def synthesiser(tmp_path):
    with closing(Synthesiser(cache=tmp_path / "speech")) as synthesiser:
        yield synthesiser


def ours(synthesiser, text, lang):
    return soundfile.read(synthesiser.make(Utterance(text, lang)).result(60).path)[0]


def espeaks_own(text, voice, folder):
    subprocess.run(["espeak-ng", "-s", "165", "-v", voice, "-w", folder / "own.wav", text], check=True)
    return soundfile.read(folder / "own.wav")[0]


def test_a_french_f_stands_out_beside_its_vowel(synthesiser, tmp_path):
    def share_of_the_f(samples):
        start = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 100)[0]
        return samples[start : start + RATE // 25].std() / np.abs(samples).max()

    own = espeaks_own("Fermez.", "fr", tmp_path)
    assert share_of_the_f(ours(synthesiser, "Fermez.", "fr")) > 3 * share_of_the_f(own)


def sweep(samples):
    """In hertz, from the low notes to the high ones."""
    frames = samples[: len(samples) // 900 * 900].reshape(-1, 900)
    likeness = [np.correlate(it, it, "full")[899:] for it in frames if it.std() > samples.std() / 2]
    periods = [it[120:400].argmax() + 120 for it in likeness if it[120:400].max() > 0.35 * it[0]]
    return np.ptp(np.percentile(RATE / np.array(periods), (10, 90)))


def test_mandarins_tones_are_wide_and_the_next_language_is_as_it_was(synthesiser, tmp_path):
    chinese, english = "妈麻马骂，妈麻马骂。", "Open your eyes, and find your allies."
    own = espeaks_own(chinese, "cmn-latn-pinyin", tmp_path)
    assert sweep(ours(synthesiser, chinese, "zh")) > 1.5 * sweep(own)
    assert sweep(ours(synthesiser, english, "en")) < 1.4 * sweep(espeaks_own(english, "en", tmp_path))


def test_the_chime_at_dawn_stays_under_the_words():
    assert loudness(compose("dawn", RATE), RATE) < LOUDNESS - 10


def percival(synthesiser):
    return Phrasebook("ru").spoken(called("percival"), (), synthesiser.respelling("ru"))


def test_windows_and_macos_are_spared_espeaks_misspellings(synthesiser, monkeypatch):
    assert percival(synthesiser) == "Перси-валь"
    monkeypatch.setattr("narrator.speech.speaking.synthesiser.ESPEAK_SPEAKS", False)
    assert percival(synthesiser) == "Персиваль"


@pytest.fixture
def rhvoice(tmp_path, monkeypatch):
    """RHVoice is outside Debian's main archive, so a script stands in for its program."""
    (tmp_path / "voices/aleksandr").mkdir(parents=True)
    (tmp_path / "RHVoice-test").touch(0o700)
    monkeypatch.setenv("RHVOICE_DATA_PATH", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return lambda script: (tmp_path / "RHVoice-test").write_text(f"#!/bin/sh\n{script}\n")


def test_rhvoice_speaks_the_languages_for_which_it_is_installed(synthesiser, rhvoice, tmp_path):
    rhvoice(f'echo "$1 $2 $3 $4 $(cat)" >>{tmp_path}/asked; espeak-ng -w "$6" Hi')
    assert synthesiser.make(RUSSIAN).result(60).seconds < 0.8
    assert synthesiser.make(Utterance("Abram os olhos, todos.", "pt")).result(60).seconds > 1
    assert (tmp_path / "asked").read_text() == f"-p aleksandr -r 135 {RUSSIAN.text}\n"
    assert percival(synthesiser) == "Персиваль"


def test_espeak_takes_over_from_an_rhvoice_that_fails(synthesiser, rhvoice):
    rhvoice("exit 1")
    assert synthesiser.respelling("ru") == "system"
    assert synthesiser.make(RUSSIAN).result(60).seconds > 1
    assert (synthesiser.respelling("ru"), synthesiser.trouble) == ("espeak", None)
