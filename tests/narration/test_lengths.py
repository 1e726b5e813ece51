"""How long the narrator talks, by the clips of the voice that needs no download."""

import contextlib

import pytest

from narrator.assets import LANGUAGES
from narrator.language.phrasebook import estimate
from narrator.narration.lesson import lesson
from narrator.rules.presets import presets
from narrator.speech.speaking.synthesiser import Synthesiser
from tests.benchmarks.narration_lengths import duration, later_rounds, night, rounds, speech
from tests.narration.games import words


@pytest.fixture(scope="module")
def synthesiser(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NARRATOR_MODELS", str(tmp_path_factory.mktemp("no_models")))
        with contextlib.closing(Synthesiser(cache=tmp_path_factory.mktemp("speech"))) as synthesiser:
            yield synthesiser


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_seven_player_night_is_over_within_a_minute(synthesiser, lang):
    assert 40 < duration(night(7), lang, synthesiser) <= 60


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_round_with_one_proposal_has_under_twenty_seconds_of_speech(synthesiser, lang):
    told = [beats for seed in range(20) for beats in rounds(10, seed).values()]
    told.sort(key=lambda beats: estimate(words(beats, lang), lang))
    assert 8 < max(speech(beats, lang, synthesiser) for beats in told[-3:]) < 20


@pytest.mark.parametrize("lang", LANGUAGES)
def test_so_has_a_round_in_which_bots_speak(synthesiser, lang):
    for players in (5, 7, 10):
        told = [it for seed in range(10) for it in rounds(players, seed, range(4), lang).values()]
        with_remarks = [beats for beats in told if any(beat.speaker is not None for beat in beats)]
        assert len(with_remarks) > 5
        wordiest = max(with_remarks, key=lambda beats: estimate(words(beats, lang), lang))
        assert speech(wordiest, lang, synthesiser) < 20


@pytest.mark.parametrize("lang", LANGUAGES)
def test_so_has_a_round_late_in_the_evening(synthesiser, lang):
    told = [beats for seed in range(6) for beats in later_rounds(10, seed, lang)]
    told.sort(key=lambda beats: estimate(words(beats, lang), lang))
    assert 8 < max(speech(beats, lang, synthesiser) for beats in told[-3:]) < 20


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_lesson_takes_about_ninety_seconds_and_an_estimate_is_near(synthesiser, lang):
    beats = lesson(presets(7)["classic"])
    assert duration(beats, lang, synthesiser) == pytest.approx(90, abs=12)
    guess = sum(estimate(words([beat], lang), lang) for beat in beats)
    assert guess == pytest.approx(speech(beats, lang, synthesiser), rel=0.15)
