import numpy as np
import pytest

from narrator.speech.listening.loudness import Loudness
from narrator.speech.listening.sound import RATE, frames
from tests.speech.listening.acoustics import SPEECH, flite, hiss
from tests.speech.listening.scenes import in_turn


def measured(sound):
    loudness = Loudness()
    for frame in frames([sound], RATE):
        loudness.feed(frame)
    return loudness


@pytest.mark.parametrize(("gain", "noise"), [(1, 0), (0.002, 0), (1, SPEECH / 3)])
def test_a_voice_is_found_whether_loud_soft_or_in_noise(gain, noise):
    words = flite("hey narrator, resume")
    sound = in_turn(2, words) * gain
    loudness = measured(sound + hiss(np.random.default_rng(1), len(sound), noise))
    voice = loudness.voice(0, loudness.peak(0))
    assert 2.55 < voice.start / RATE < 2.8
    assert -0.3 < voice.end / RATE - (2.6 + len(words) / RATE) < 0.1


def test_a_sentence_that_sinks_towards_a_crowd_has_not_ended():
    call, rest = flite("hey narrator"), flite("who is on this team") / 2
    sound = in_turn(2, call, rest)
    loudness = measured(sound + hiss(np.random.default_rng(1), len(sound), SPEECH / 2))
    voice, end = loudness.voice(0, loudness.peak(0)), 2.6 * RATE + len(call) + len(rest)
    assert voice.end < end - len(rest) / 2 < voice.faded


@pytest.mark.parametrize(("talkers", "noise"), [(1, 0), (1, SPEECH / 10), (8, SPEECH / 10)])
def test_a_lull_comes_some_seconds_after_one_voice_or_a_crowd(talkers, noise):
    chance, words = np.random.default_rng(1), np.tile(flite("I am not taking him on this quest"), 5)
    talk = sum(np.roll(words, chance.integers(len(words))) for _ in range(talkers))
    for sound, is_lull in ((talk, False), (in_turn(talk, 2), False), (in_turn(talk, 5), True)):
        assert measured(sound + hiss(chance, len(sound), noise)).is_lull == is_lull
