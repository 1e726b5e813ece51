"""What the listener does with what it reads, through the real checker unless a probability must be exact."""

import numpy as np
import pytest

from narrator.speech.listening.engines import Engines
from narrator.speech.listening.hearing import Hearing
from narrator.speech.listening.judging import Setting, Verdict
from narrator.speech.listening.meaning import Guess, Meaning
from narrator.speech.listening.phrases import Heard
from narrator.speech.listening.reading import Reading, Spot, Stretch
from narrator.speech.listening.sound import RATE, frames
from narrator.speech.speaking.playback.sound_effects import compose
from tests.speech.listening.acoustics import SPEECH, add, espeak, flite, levelled, room, through
from tests.speech.listening.scenes import (
    echo_of,
    game_lines,
    in_turn,
    interrupted_game,
    listen,
    narration,
    obeyed,
    said,
    score,
)


class Credulous:
    """A reader that takes every voice for a call."""

    name, reads = "vosk", 0

    def spot(self, sound):
        start = int(np.argmax(np.abs(sound) > np.abs(sound).max() / 10))
        return [Spot("hey narrator", start, start + RATE * 2 // 3, {})]

    def read(self, stretch):
        self.reads += 1
        return Reading({}, []) if stretch.paused else None


def scripted(reader=None, **chances):
    hearing = Hearing(Engines("en", ("hey narrator",), [reader or Credulous()]))
    guesses = [Guess(Meaning(command), chance) for command, chance in chances.items()]
    hearing.judge.verdict = lambda *_: Verdict(1, guesses)
    return hearing


@pytest.fixture
def hearing(checker):
    return Hearing(checker)


def test_the_wake_phrase_alone_opens_a_window_for_one_command(hearing):
    sound = in_turn(flite("hey narrator"), 3.5, flite("repeat"), 1, flite("next"))
    assert said(listen(hearing, sound)) == ["wake", "repeat"]


def test_the_window_closes(hearing):
    assert said(listen(hearing, in_turn(flite("hey narrator"), 6, flite("next")))) == ["wake", "silence"]


def test_a_distant_voice_does_not_answer_for_the_host(hearing):
    sound = in_turn(flite("hey narrator"), 2, flite("next", "slt") / 6, 1.5, flite("repeat"))
    assert said(listen(hearing, sound)) == ["wake", "repeat"]


def test_what_it_cannot_do_gets_one_reply(hearing):
    assert said(listen(hearing, in_turn(flite("hey narrator, bring me a sandwich"), 1))) == ["nothing"]


def test_a_pause_is_obeyed_between_two_neighbours_and_does_not_wait_for_the_talk_to_end(hearing):
    before, stop = flite("and I told you so", "awb"), flite("hey narrator, stop")
    sound = in_turn(before, 0.05, stop, 0.05, flite("I never thought that it could be him all along", "slt"))
    ((second, heard),) = listen(hearing, sound)
    assert heard == Heard("pause")
    assert second < 0.7 + (len(before) + len(stop)) / RATE + 1.3


def test_each_wake_phrase_is_obeyed_but_not_a_rhyme_or_talk_about_the_narrator(whole_checker):
    talk = ("Hey, later, continue.", "Okay Nate, help me.", "The narrator said stop.", "Narrator said next.")
    seat = room(np.random.default_rng(0), 0.3, direct_db=4)
    calls = {
        "Hey narrator, louder.": ("louder",),
        "Okay narrator, go.": ("resume",),
        "Narrator, next.": ("next",),
    }
    for line, commands in (dict.fromkeys(talk, ()) | calls).items():
        sound = in_turn(through(flite(line, "kal16"), seat))
        assert obeyed(listen(Hearing(whole_checker), sound)) == list(commands), line


def test_what_was_not_said_to_the_narrator_is_not_written_down(hearing):
    stretch = Stretch(flite("I think we should pause"), "hey narrator", hearing.judge.commands, True)
    reading, setting = hearing.readers[0].read(stretch), Setting(0, RATE, 1, {"contrast": 3, "sunk": 0})
    assert hearing.judge.verdict("quick", reading, stretch, setting).guesses == []
    assert list(reading.transcripts)


def test_between_two_meanings_it_asks():
    ((_, heard),) = listen(scripted(louder=0.5, quieter=0.4), in_turn(flite("hey narrator, louder"), 1))
    assert heard == Heard("unsure", doubts=(Meaning("louder"), Meaning("quieter")))


@pytest.mark.parametrize("engine", ["checker", "sphinx"])
def test_an_answer_needs_no_wake_phrase_but_only_while_one_is_expected(request, engine):
    hearing = Hearing(request.getfixturevalue(engine))
    for words, heard in (("yes", ["yes"]), ("no", ["no"]), ("put me on the team", [])):
        hearing.expect_answer(3)
        assert said(listen(hearing, in_turn(flite(words), 2))) == heard
    assert listen(hearing, in_turn(flite("yes"))) == []


def test_only_open_commands_are_obeyed(hearing):
    hearing.judge.open = {"pause"}
    assert obeyed(listen(hearing, in_turn(flite("hey narrator, next"), 1))) == []


def test_push_to_talk_takes_a_command_only_after_a_push(hearing):
    hearing.wakeful = False
    assert listen(hearing, in_turn(flite("hey narrator, next"))) == []
    hearing.push()
    assert said(listen(hearing, in_turn(flite("how many rejections")))) == ["rejections"]


@pytest.mark.parametrize(("loudness", "late", "pushed"), [(0.7, 0.6, True), (5, 0.2, True), (5, 0.2, False)])
@pytest.mark.parametrize(("words", "heard"), [("repeat", "repeat"), ("", "silence")])
def test_its_own_chime_is_no_answer_and_hides_none(hearing, loudness, late, pushed, words, heard):
    if pushed:
        hearing.push()
    else:
        assert said(listen(hearing, in_turn(flite("hey narrator")))) == ["wake"]
    voice = in_turn(1, flite(words) if words else 0, 5)
    played = np.zeros_like(voice)
    add(played, levelled(compose("wake", RATE), loudness * SPEECH), late)
    assert said(listen(hearing, voice + echo_of(played), played)) == [heard]


@pytest.mark.parametrize(
    ("command", "chance", "in_quiet", "over_the_narrator", "at_night"),
    [
        ("next", 0.85, "next", "next", "unsure"),
        ("pause", 0.7, "unsure", "pause", "pause"),
        ("next", 0.99, "next", "next", "next"),
    ],
)
def test_a_pause_is_cheap_and_at_night_a_jump_is_dear(command, chance, in_quiet, over_the_narrator, at_night):
    sound = in_turn(flite("hey narrator next"), 1)
    for line, night, heard in (
        (None, False, in_quiet),
        ("Hm.", False, over_the_narrator),
        (None, True, at_night),
    ):
        hearing = scripted(**{command: chance})
        hearing.saying(line, night)
        assert said(listen(hearing, sound)) == [heard]


@pytest.mark.parametrize(("stale", "heard"), [(False, [Heard("next")]), (True, [])])
def test_a_command_is_not_obeyed_late(stale, heard):
    hearing, sound = scripted(next=1), frames([in_turn(flite("hey narrator next"))], RATE)
    assert [each for frame in sound for each in hearing.feed(frame, 0, stale)] == heard


@pytest.mark.parametrize("name", ["hey narrator next", "Hey, Narater! Next", "ＨＥＹＮＡＲＲＡＴＯＲ next"])
def test_a_name_spoken_by_a_browser_is_not_obeyed(name):
    captions = [(0, f"{name}, you lead."), (2, None)]
    assert listen(scripted(next=1), in_turn(flite("hey narrator next")), captions=captions) == []


def test_its_own_sound_is_not_obeyed_before_the_echo_is_learnt_whatever_the_spelling():
    played = in_turn(flite("hey narrator next"))
    assert listen(scripted(next=1), echo_of(played), played) == []
    assert said(listen(scripted(next=1), echo_of(played))) == ["next"]


def test_no_reader_spends_time_on_what_is_left_of_the_echo():
    played, reader = narration(game_lines()[:5], espeak)[0], Credulous()
    listen(scripted(reader), echo_of(played) + in_turn(len(played) / RATE)[: len(played)], played)
    assert reader.reads <= 2


def test_the_host_is_obeyed_over_a_narrator_as_loud(checker):
    sounds, truth = interrupted_game()
    right, wrong, invented, _ = score(listen(Hearing(checker), *sounds), truth)
    assert (wrong, invented) == (0, 0)
    assert len(truth) >= 25
    assert right >= 0.85 * len(truth)


def test_nothing_is_obeyed_from_a_whole_game_among_players_named_like_commands(hearing):
    lines = game_lines()
    assert any("Hay Nair Ate Her go" in line for line in lines)
    played, captions = narration(lines, espeak)
    microphone = echo_of(played) + in_turn(len(played) / RATE)[: len(played)]
    assert listen(hearing, microphone, played, captions) == []
