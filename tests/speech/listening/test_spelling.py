"""Finding a phrase among letters, and the real speller on voices that it was not taught."""

from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from narrator.speech.listening.meaning.words import letters
from narrator.speech.listening.sound import RATE
from narrator.speech.listening.spelling import ALPHABET, DEAREST, STEP, Spelling
from tests.speech.listening.acoustics import flite, room, through
from tests.speech.listening.scenes import in_turn


def heard(steps):
    """A speller that is sure of one letter, or of none, at each step."""
    return Spelling(np.log([[1 if each == letter else 1e-9 for each in ALPHABET] for letter in steps]))


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.sampled_from(["a", "ab", "aba", "bab"]), st.sampled_from([0, 1.5]))
def test_a_match_is_the_cheapest_of_all_ways_to_spell_a_phrase(seed, phrase, stray):
    chances = np.random.default_rng(seed).uniform(-5, 0, (5, len(ALPHABET)))
    costs = chances.max(axis=1, keepdims=True) - chances
    skipped = np.minimum(costs[:, 0], stray)
    ways = [
        sum(costs[start + at, ALPHABET.index(each)] for at, each in enumerate(way))
        + skipped[:start].sum()
        + skipped[start + length :].sum()
        for start in range(5)
        for length in range(1, 6 - start)
        for way in product(" ab", repeat=length)
        if "".join(each for each, _ in groupby(way)).replace(" ", "") == phrase
    ]
    match, _ = Spelling(chances).match([phrase, "abababab"], stray)
    assert match.cost + match.strays == pytest.approx(min(ways))


def test_a_phrase_is_found_inside_other_talk_and_each_wrong_letter_costs_alike():
    exact, rhyme = heard("so  h eey  nate  go").match(["heynate", "heykate"])
    assert exact[:3] == (0, 4, 15)
    assert rhyme.cost == DEAREST


def test_a_phrase_that_has_no_room_costs_all_its_letters():
    assert [each.match(["pause"])[0].cost for each in (heard("pa"), heard("pa")[:0])] == [5 * DEAREST] * 2


def test_a_drawn_out_last_letter_is_no_part_of_what_follows():
    spelling = heard("natorrr go")
    assert str(spelling.after(spelling.match(["nator"])[0].end)) == "go"


@pytest.mark.parametrize(("steps", "is_preceded"), [("   narator", False), ("the   narator", True)])
def test_a_wake_phrase_without_its_greeting_says_what_came_before_it(steps, is_preceded):
    assert (heard(steps).spot("narrator", "hey narrator").evidence["bare preceded"] > 0) == is_preceded


@pytest.mark.parametrize("voice", ["awb", "kal16"])
def test_the_speller_writes_a_strange_voice_and_says_where_the_phrase_was(checker, voice):
    before, wake = flite("put Clara on the team", voice), flite("hey narrator", voice)
    sound = through(in_turn(before, 0.2, wake), room(np.random.default_rng(0), 0.3, direct_db=4))
    spelling = checker.readers[0]._speller.spell(sound)
    assert Levenshtein.distance(str(spelling), letters("put Clara on the team, hey narrator")) <= 5
    spot, began = spelling.spot("hey narrator", "hey narrator"), 0.8 * RATE + len(before)
    assert (spot.start, spot.end) == pytest.approx((began, began + len(wake)), abs=5 * STEP)
