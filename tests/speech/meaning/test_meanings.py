import json
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.assets import VOICES
from narrator.cli.hear import command
from narrator.errors import Refusal
from narrator.narration.questions import EXPLAINED
from narrator.speech.listening.meaning import (
    CARD_ENTRIES,
    EVERYDAY,
    NOTHING,
    Guess,
    Meaning,
    decide,
    vocabulary,
)
from narrator.speech.listening.meaning.interpreter import Interpreter, interpreter
from narrator.speech.listening.meaning.vocabulary import names
from scripts.fit_meanings import TAUGHT, fingerprint
from tests.benchmarks.meanings import held_out, score
from tests.speech.published import published

LISTENING = sorted(file.parent.name for file in VOICES.glob("*/meanings.toml"))
READERS = {lang: Interpreter(lang) for lang in LISTENING}


@pytest.fixture(scope="module")
def with_model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sentences")
    for name in ("onnx/model_quantized.onnx", "tokenizer.json"):
        (folder / name.removeprefix("onnx/")).symlink_to(published("Xenova/all-MiniLM-L6-v2", name))
    return Interpreter("en", folder)


def taken(text, lang="en", open=EVERYDAY):
    return str(decide(READERS[lang].rank(text, open)).meaning)


@pytest.mark.parametrize("lang", LISTENING)
def test_the_weights_were_fitted_to_todays_sentences(lang):
    with np.load(VOICES / lang / "meanings.npz") as fitted:
        assert fitted["fingerprint"].tobytes().decode() == fingerprint(lang), (
            f"scripts/fit_meanings.py {lang}"
        )
        commands = set(fitted["commands"].tobytes().decode().split())
    assert commands == TAUGHT


@pytest.mark.parametrize("lang", LISTENING)
def test_every_role_module_and_plot_card_has_a_name(lang):
    named = set(names(lang).values())
    assert named >= {Meaning(kind, about=about) for kind, things in EXPLAINED.items() for about in things}


@pytest.mark.parametrize("lang", LISTENING)
def test_every_listed_phrase_means_what_the_list_says(lang):
    listed = vocabulary(lang).short | vocabulary(lang).questions
    assert {text: taken(text, lang) for text in listed} == {text: str(it) for text, it in listed.items()}
    for text, meant in vocabulary(lang).entries.items():
        assert taken(text, lang, EVERYDAY | CARD_ENTRIES) == str(meant)


@pytest.mark.parametrize("lang", LISTENING)
def test_other_wordings_are_understood_with_no_model(lang):
    right, wrong, false = score(READERS[lang], held_out(lang))
    assert right >= (0.85 if lang == "en" else 0.9)  # English has the sentence model for the rest
    assert wrong <= 0.02
    assert false <= 0.04


def test_the_sentence_model_understands_more(with_model):
    right, wrong, false = score(with_model, held_out("en"))
    assert right > max(0.85, score(READERS["en"], held_out("en"))[0])
    assert wrong <= 0.02
    assert false <= 0.04


@pytest.mark.parametrize(
    ("lang", "text", "meaning"),
    [
        ("en", "Set a timer for 5 minutes.", "timer 300"),
        ("en", "set a timer for 2.5 minutes", "timer 150"),
        ("en", "set a timer for 1:30", "timer 90"),
        ("en", "start a twenty-five second timer", "timer 25"),
        ("en", "set a timer for two and a half minutes", "timer 150"),
        ("en", "set a timer for a minute and a half", "timer 90"),
        ("en", "set a timer for half a minute", "timer 30"),
        ("en", "set a timer for one minute thirty", "timer 90"),
        ("en", "set a timer for 3 minutes and 20 seconds", "timer 200"),
        ("en", "set a timer for a quarter of an hour", "timer 900"),
        ("en", "set a timer for a hundred and twenty seconds", "timer 120"),
        ("en", "set a second timer for ten minutes", "timer 600"),
        ("en", "set a timer for two minutes, no, three minutes", "timer 180"),
        ("en", "set a timer for five", "timer 300"),
        ("en", "start a timer", "timer"),
        ("en", "wait a second", "pause"),
        ("en", "pause the timer", "pause"),
        ("en", "don't pause", "resume"),
        ("en", "who was on the second quest", "quest_team 2"),
        ("en", "who was on the second one", "quest_team 2"),
        ("en", "who was on the last one", "quest_team"),
        ("en", "who were the three players on quest 2", "quest_team 2"),
        ("en", "what happened on the 3rd quest", "quest_result 3"),
        ("en", "how many people go on this one", "team_size"),
        ("en", "what does the evil sorcerer do", "role evil_sorcerer"),
        ("en", "what does the trouble maker do", "role troublemaker"),
        ("en", "what does Oberyn do", "role oberon"),
        ("en", "what's Percival's power", "role percival"),
        ("en", "who's in charge", "turn"),
        ("zh", "计时两分半钟", "timer 150"),
        ("zh", "计时一分半", "timer 90"),
        ("zh", "倒计时４５秒", "timer 45"),
        ("zh", "帮我定一个十五分钟的倒计时", "timer 900"),
        ("zh", "说一下第二个任务谁去了", "quest_team 2"),
        ("zh", "上一个任务谁去了", "quest_team"),
        ("zh", "莫干那有什么能力", "role morgana"),
        ("zh-TW", "幫我們倒數兩分鐘", "timer 120"),
        ("zh-TW", "帮我们倒数两分钟", "timer 120"),
        ("zh-TW", "第二个任务有谁", "quest_team 2"),
        ("zh-TW", "邪恶术士有什么能力", "role evil_sorcerer"),
        ("de", "stell einen Timer", "timer"),
        ("de", "Timer für eine halbe Minute", "timer 30"),
        ("fr", "lance un minuteur", "timer"),
        ("fr", "mets un minuteur d'une minute trente", "timer 90"),
        ("ru", "дай нам минуту", "timer 60"),
        ("ru", "засеки полминуты", "timer 30"),
        ("ru", "таймер на двадцать одну минуту", "timer 1260"),
        ("ru", "кто ходил в четвертый поход", "quest_team 4"),
        ("ru", "расскажи про темного плута", "role evil_rogue"),
    ],
)
def test_the_details_of_a_sentence(lang, text, meaning):
    assert taken(text, lang) == meaning


@pytest.mark.parametrize(
    ("lang", "text", "entry"),
    [
        ("en", "the team was rejected", "rejected"),
        ("en", "approved", "approved"),
        ("en", "one fail", "failed 1"),
        ("en", "the quest failed with two fails", "failed 2"),
        ("en", "the quest failed", "failed"),
        ("en", "the quest succeeded", "succeeded"),
        ("en", "no fails", "succeeded"),
        ("en", "undo", "undo"),
        ("zh", "队伍被否决了", "rejected"),
        ("zh", "两张失败", "failed 2"),
    ],
)
def test_an_entry_counts_only_in_a_game_with_cards(lang, text, entry):
    assert (taken(text, lang), taken(text, lang, EVERYDAY | CARD_ENTRIES)) == ("nothing", entry)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.text(max_size=9) | st.sampled_from(["timer", "quest", "minutes", "9" * 400, "1:2.3", "fails"])
    )
)
def test_any_text_has_a_ranking(parts):
    for reader in READERS.values():
        chances = [guess.probability for guess in reader.rank(" ".join(parts))]
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) == pytest.approx(1)


LOUDER, FASTER = Meaning("louder"), Meaning("faster")


@pytest.mark.parametrize(
    ("guesses", "decision"),
    [
        ([(LOUDER, 0.8), (FASTER, 0.2)], (LOUDER, ())),
        ([(LOUDER, 0.5), (FASTER, 0.4)], (NOTHING, (LOUDER, FASTER))),
        ([(LOUDER, 0.6), (NOTHING, 0.4)], (NOTHING, (LOUDER,))),
        ([(NOTHING, 0.6), (LOUDER, 0.4)], (NOTHING, ())),
        ([(LOUDER, 0.3), (FASTER, 0.1)], (NOTHING, ())),
    ],
)
def test_it_obeys_asks_or_does_nothing(guesses, decision):
    assert decide([Guess(*guess) for guess in guesses]) == decision


def test_only_a_bare_yes_or_no_is_an_answer():
    said = ["Yes.", "yeah, that's right", "No!", "no, no", "yes he is evil", "yes no", ""]
    assert list(map(vocabulary("en").answer, said)) == [True, True, False, False, None, None, None]
    assert list(map(vocabulary("zh").answer, ["对。", "不对", "对面"])) == [True, False, None]


def test_the_kiosk_can_name_a_meaning_without_numpy():
    code = "import sys, narrator.speech.listening.meaning; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.fixture
def typed(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    interpreter.cache_clear()

    def run(content):
        (tmp_path / "said.txt").write_bytes(content)
        arguments = ["--typed", str(tmp_path / "said.txt"), "--json"]
        output = CliRunner().invoke(command, arguments, catch_exceptions=False).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_each_typed_line_gets_a_line(typed, encoding, ending):
    lines = ["Hold on a sec…", "", "a two-minute timer", "What’s Merlin do?", "pass the crisps"]
    assert typed(ending.join(lines).encode(encoding)) == [
        {"text": lines[0], "command": "pause"},
        {"text": lines[1], "command": None},
        {"text": lines[2], "command": "timer", "seconds": 120},
        {"text": lines[3], "command": "role", "about": "merlin"},
        {"text": lines[4], "command": None},
    ]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_file_that_is_not_utf_8_is_refused(typed, encoding):
    with pytest.raises(Refusal, match="not UTF-8"):
        typed("what’s the score\n".encode(encoding))
