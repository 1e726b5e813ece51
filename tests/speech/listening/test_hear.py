import json

import numpy as np
import pytest
import soundfile
import soxr
from click.testing import CliRunner

from narrator.cli.hear import command as hear_command
from narrator.cli.listen import bar
from narrator.errors import Refusal
from narrator.speech.listening.sound import RATE
from tests.speech.listening.acoustics import flite
from tests.speech.listening.scenes import in_turn


def hear(*arguments):
    return CliRunner().invoke(hear_command, [str(each) for each in arguments], catch_exceptions=False).stdout


def test_recordings_of_any_rate_give_a_line_for_each_command(tmp_path):
    first, second, empty = tmp_path / "说.wav", tmp_path / "b.flac", tmp_path / "empty.wav"
    command = flite("hey narrator, pause")
    soundfile.write(first, np.tile(soxr.resample(command, RATE, 44100)[:, None], 2), 44100)
    soundfile.write(second, in_turn(flite("hey narrator"), 1, flite("explain Merlin")), RATE)
    soundfile.write(empty, np.zeros(0), 8000)

    one, two = map(json.loads, hear(first, empty, second, "--json").splitlines())
    assert one == {
        "file": str(first),
        "time": pytest.approx(len(command) / RATE, abs=0.01),
        "command": "pause",
    }
    assert (two["file"], two["command"], two["about"]) == (str(second), "role", "merlin")
    assert [line.split(" s  ")[1] for line in hear(second).splitlines()] == ["wake", "role merlin"]


POOR = {
    "in opposite phase": lambda sound: (np.column_stack([sound, -sound]), RATE),
    "one-sided": lambda sound: (np.column_stack([0 * sound, sound]), RATE),
    "quiet": lambda sound: (sound / 50, RATE),
    "8 kHz": lambda sound: (soxr.resample(sound, RATE, 8000), 8000),
    "clipped": lambda sound: (np.clip(sound * 30, -1, 1), RATE),
}


def test_poor_input_is_heard_and_clipping_is_named(both_models, tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(both_models))
    files = [tmp_path / f"{name}.wav" for name in POOR]
    for file, spoil in zip(files, POOR.values(), strict=True):
        soundfile.write(file, *spoil(in_turn(flite("hey narrator, repeat"))))
    result = CliRunner().invoke(hear_command, [*map(str, files), "--json"])
    assert [json.loads(line)["file"] for line in result.stdout.splitlines()] == list(map(str, files))
    assert result.stderr.startswith(f"{files[-1]}: The sound is so loud")


def test_an_mp3_is_read_without_complaint(tmp_path, capfd):
    soundfile.write(
        tmp_path / "a.mp3", soxr.resample(in_turn(2, flite("hey narrator, pause")), RATE, 22050), 22050
    )
    assert hear(tmp_path / "a.mp3").endswith(" pause\n")
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.wav"], "no file 'missing.wav'"),
        (["text.wav"], "'text.wav' is not a WAV"),
        (["cut.flac"], "'cut.flac' is damaged"),
        (["--engine", "siri"], "no engine 'siri'"),
        (["--engine", "vosk"], "models get vosk"),
        (["--lang", "xx"], "no language 'xx'"),
        (["--wake", "hey zorblatt"], "does not know 'zorblatt'"),
        (["--wake", " ! "], "at least one word"),
        (["--wake", "go " * 20], "at most 40"),
    ],
)
def test_a_wrong_call_names_its_cause(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    soundfile.write("good.flac", in_turn(), RATE)
    (tmp_path / "text.wav").write_text("hey narrator")
    (tmp_path / "cut.flac").write_bytes((tmp_path / "good.flac").read_bytes()[:9000])
    with pytest.raises(Refusal, match=cause):
        hear("good.flac", *arguments)


def test_the_meter_keeps_its_width():
    assert [bar(level).count("#") for level in (-120, -30, 6)] == [0, 15, 30]
    assert len({len(bar(level)) for level in (-120, -30, 6)}) == 1
