"""Which sounds are searched for the wake phrase."""

import numpy as np
import pytest

from narrator.speech.listening.loudness import PAUSE, Loudness
from narrator.speech.listening.reading import Spot
from narrator.speech.listening.sound import RATE, Tape, frames
from narrator.speech.listening.waking import Waking
from tests.speech.listening.acoustics import SPEECH, flite, hiss
from tests.speech.listening.scenes import in_turn


class Searcher:
    """It notes each stretch, and finds the wake phrase in those that hold the samples `at`."""

    name = "vosk"

    def __init__(self, sound, at=(0, 0)):
        self.tape, self.searched, self.at, self.glimpses = Tape(8), [], at, []
        loudness = Loudness()
        self.waking = Waking("hey narrator", self.tape, loudness, self)
        for frame in frames([sound], RATE):
            self.tape.add(frame)
            loudness.feed(frame)
            self.glimpses += filter(None, [self.waking.search()])

    def spot(self, sound):
        start, (first, last) = self.tape.end - len(sound), self.at
        self.searched.append((start, self.tape.end))
        if start <= first < last <= self.tape.end:
            yield Spot("hey narrator", first - start, last - start, {})


@pytest.fixture(scope="module")
def talk():
    return np.tile(flite("and nobody would ever believe a word of all that"), 4)


def test_steady_noise_and_zeros_are_not_searched():
    assert Searcher(hiss(np.random.default_rng(1), 5 * RATE, SPEECH)).searched == []
    assert Searcher(np.zeros(5 * RATE, np.float32)).searched == []


def test_a_short_remark_is_searched_once_as_soon_as_it_ends():
    words = flite("hello")
    ((start, end),) = Searcher(in_turn(2, words, 2)).searched
    assert 2 * RATE < start < 2.6 * RATE
    assert end < 2.6 * RATE + len(words) + 1.3 * PAUSE


def test_wherever_a_phrase_falls_in_unbroken_talk_one_search_holds_it_and_nothing_is_searched_thrice(talk):
    searcher = Searcher(in_turn(2, talk))
    for first in range(round(2.6 * RATE), round(1.6 * RATE) + len(talk), RATE // 20):
        assert any(start <= first and first + RATE <= end for start, end in searcher.searched)
    assert sum(end - start for start, end in searcher.searched) < 2.3 * len(talk)


def test_a_phrase_in_the_overlap_of_two_searches_is_found_once(talk):
    (_, end), (start, _) = Searcher(in_turn(2, talk)).searched[1:3]
    assert len(Searcher(in_turn(2, talk), at=(start + 1, end)).glimpses) == 1
