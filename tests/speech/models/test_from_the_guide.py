"""The guide's one button, against a server on loopback."""

import os
import shutil
import signal
import socket
import threading
from types import SimpleNamespace

import pytest

from narrator.speech.models import downloads
from narrator.speech.speaking.synthesiser import Utterance
from tests.audio.card import wait_for

GUIDE = "/api/kiosk/guide"


@pytest.fixture
def screen(desk):
    return desk.screen()


def fetch(screen, *names):
    screen.call(f"{GUIDE}/fetch", {"names": names or ["voice"]})


def outcome(screen):
    wait_for(lambda: screen.call(GUIDE)["download"]["state"] == "idle", seconds=80)
    return screen.call(GUIDE)["download"]["failure"]


def voice(screen):
    return screen.call(GUIDE)["models"][0]


def stall(shelf, at):
    """The line hangs after that many bytes, until the event is set."""
    mended = threading.Event()
    shelf.breaks_at = lambda start: None if mended.is_set() or (start and mended.wait(60)) else at
    return mended


def test_a_cancelled_download_resumes_after_a_restart_and_speaks_at_once(desk, screen, shelf, john):
    mended = stall(shelf, 20_000_000)
    assert (voice(screen)["megabytes"], voice(screen)["here"], shelf.requests) == (64, 0, [])
    fetch(screen)
    fetch(screen)  # a double tap
    wait_for(lambda: len(shelf.requests) == 3)
    child = desk.equipment.downloads._child.pid
    screen.call(f"{GUIDE}/cancel", {})
    assert outcome(screen) is None
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)
    mended.set()

    desk.restart()
    assert 19 <= voice(screen)["here"] <= 21
    line = Utterance("Good evening.", "en")
    before = desk.equipment.synthesiser.make(line).result(60)
    fetch(screen)
    assert outcome(screen) is None
    assert shelf.requests[-1] == shelf.requests[2]  # from where it hung
    assert voice(screen)["installed"]
    assert desk.equipment.synthesiser.make(line).result(60).path != before.path
    assert desk.equipment.synthesiser.respelling("en") == "piper"
    assert not desk.equipment.synthesiser.trouble


def test_with_no_internet_the_table_is_told(desk, screen, monkeypatch):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{unanswered.getsockname()[1]}")
        fetch(screen, "voice", "checker")
        assert "connect the narrator to the internet" in (failure := outcome(screen))
    desk.wait(1)
    assert {"en": failure} in desk.public()["kiosk"]["troubles"]


def test_a_full_disk_is_named_before_anything_is_fetched(screen, shelf, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100_000_000))
    fetch(screen)
    assert "needs about 160 MB free and has 100 MB" in outcome(screen)
    assert not shelf.requests


def test_a_missing_extra_is_named_and_holds_up_nothing_else(screen, shelf, monkeypatch):
    monkeypatch.setattr(downloads, "can_run", lambda name: name != "voice")
    assert "its extra `voice`" in voice(screen)["obstacle"]
    fetch(screen, "voice", "checker")
    assert "error 404" in outcome(screen)
    assert shelf.requests == [("config.json", None)]


def test_a_fetcher_that_is_killed_is_not_started_again_unasked(desk, screen, shelf, john):
    mended = stall(shelf, 1_000_000)
    fetch(screen)
    wait_for(lambda: len(shelf.requests) == 3)
    child = desk.equipment.downloads._child
    os.kill(child.pid, signal.SIGKILL)
    assert "resume it" in outcome(screen)
    mended.set()
    child._supervisor.join(30)
    assert not child._supervisor.is_alive()


def test_a_voice_that_failed_is_mended_from_the_panel_that_the_trouble_names(desk, screen, folder, john):
    (folder / "voice-en").mkdir(parents=True)
    (folder / "voice-en" / john).write_bytes(b"not a model")
    synthesiser, line = desk.equipment.synthesiser, Utterance("Hi.", "en")
    synthesiser.make(line).result(60)
    assert "Host > Set up the narrator" in synthesiser.trouble.text("en")
    assert not voice(screen)["installed"]
    fetch(screen)
    assert outcome(screen) is None
    wait_for(lambda: not synthesiser.trouble)
    assert synthesiser.respelling("en") == "piper"
