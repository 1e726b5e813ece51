"""The kiosk's own equipment and settings: its voice, speaker and microphone, and its address."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from narrator.errors import Refusal
from narrator.kiosk.first_start import FirstStart
from narrator.language.messages import Message
from narrator.machine.network import EVERY_ADDRESS, is_ipv6_only, join_address, origin, reaches_phones
from narrator.machine.pi.hotspot import hotspot_forwards
from narrator.machine.pi.state import can_shut_down, hotspot
from narrator.machine.settings import KioskSettings, checked, load_settings, save_settings
from narrator.narration.lines import Beat, Line, notice
from narrator.speech.listening.meaning import Meaning
from narrator.speech.listening.wake import objection
from narrator.speech.models.catalogue import Model
from narrator.speech.models.downloads import Downloads
from narrator.speech.speaking.synthesiser import Synthesiser
from narrator.table.state.news import Announcement

if TYPE_CHECKING:
    from narrator.speech.listening.listener import Listener
    from narrator.speech.speaking.speaker import Speaker

# With its other troubles the synthesiser still speaks, in the system's voice.
_NO_VOICE = ("speaker.no_voice", "speaker.no_room", "speaker.no_language")


class Understood(Struct):
    """What the narrator took somebody to mean. Their words never leave the listener."""

    number: int
    command: str
    line: Line


class Equipment:
    def __init__(
        self, folder: Path, settings: KioskSettings, host: str, port: int, has_screen: bool = True
    ) -> None:
        self.folder = folder
        self.settings = settings
        self.port = port
        self.has_screen = has_screen
        # It is called from any thread, and must not wait.
        self.on_change: Callable[[], object] = lambda: None
        self.synthesiser = Synthesiser(self.changed)
        self.speaker: Speaker | None = None
        self.listener: Listener | None = None
        self.heard: Understood | None = None
        self.doubts: tuple[Meaning, ...] = ()  # The narrator has asked about the first.
        self.level: float | None = None  # The microphone's, in dB below full scale.
        self.first_start = FirstStart(folder)
        self.was_reached = False  # By a phone, which proves the network.
        self.downloads = Downloads(self._downloads_ended)
        self.has_new_hearing = False  # A model has come that the listener has not loaded.
        self.wifi = hotspot(folder)
        self.can_shut_down = can_shut_down(folder)
        self._faults = [Message("machine.hotspot_forwards")] if hotspot_forwards(folder) else []
        self._host = host
        self.address, self._offline = self._find_address()
        self._lock = threading.Lock()

    def changed(self) -> None:
        self.on_change()

    def note_level(self, decibels: float) -> None:
        self.level = decibels

    @property
    def can_speak(self) -> bool:
        trouble = self.synthesiser.trouble
        return bool(self.speaker and self.speaker.working) and not (trouble and trouble.key in _NO_VOICE)

    @property
    def reachable(self) -> bool:
        return self._offline is None

    @property
    def hears(self) -> str:
        """The language of the commands. With no model for its own, the listener takes English."""
        return self.listener.lang if self.listener else self.settings.lang

    def url(self, path: str) -> str:
        return origin(self.address, self.port) + path

    def follow_network(self) -> None:
        if (found := self._find_address()) != (self.address, self._offline):
            self.address, self._offline = found
            self.changed()

    def troubles(self) -> list[Message]:
        parts = (self.speaker, self.synthesiser, self.listener)
        offline = [self._offline] if self._offline else []
        # While the guide is open, it says this itself.
        failed = [self.downloads.failure] if self.downloads.failure and not self.first_start.is_open else []
        return [*self._faults, *offline, *(part.trouble for part in parts if part and part.trouble), *failed]

    def where_to_join(self) -> list[Announcement]:
        """With no screen, the voice is the only way to find the kiosk."""
        line = notice("ready_at", address=self.address, port=self.port)
        return [] if self.has_screen else [Announcement([Beat(line)])]

    def change(self, changes: Mapping[str, object]) -> None:
        values = checked(changes)
        # This is slow, and a spoken "louder" waits for the lock while it holds the room's.
        self._check_wake_phrase(structs.replace(self.settings, **values))
        with self._lock:
            old, new = self.settings, structs.replace(self.settings, **values)
            listener, speaker = self.listener, self.speaker
            # Only what was asked for: a flag such as --lang is for one run.
            save_settings(self.folder, structs.replace(load_settings(self.folder), **values))
            self.settings = new
            if speaker:
                speaker.set_volume(new.volume)
                if new.speaker != old.speaker:
                    speaker.set_device(new.speaker or None)
            if listener and any(
                getattr(old, key) != getattr(new, key)
                for key in ("microphone", "lang", "wake", "listen", "recogniser")
            ):
                listener.configure(
                    new.microphone or None, new.lang, new.wake or None, new.listen, new.recogniser
                )
        self.follow_network()
        self.changed()

    def close(self) -> None:
        self.downloads.cancel()
        for part in (self.listener, self.speaker, self.synthesiser):
            if part:
                part.close()

    def _downloads_ended(self, installed: list[Model]) -> None:
        for model in installed:
            if model.name == "voice" and model.lang:
                self.synthesiser.note_new_voice(model.lang)
            else:
                self.has_new_hearing = True
        self.changed()

    def _check_wake_phrase(self, new: KioskSettings) -> None:
        if not new.wake or new.wake == self.settings.wake:
            return
        if reason := objection(new.wake, new.lang):
            raise Refusal(reason)
        if self.listener and (words := self.listener.unknown_words(new.wake, new.lang)):
            raise Refusal(Message("table.unknown_wake_words", words=", ".join(words)))

    def _find_address(self) -> tuple[str, Message | None]:
        """With why no phone could reach it. An address that the host chose is taken on trust."""
        if self._host not in EVERY_ADDRESS:
            return self._host, None
        address = join_address(self.settings.interface)
        if reaches_phones(address) or address.interface == self.settings.interface:
            return address.ip, None
        return address.ip, Message("machine.ipv6_only" if is_ipv6_only() else "table.no_network")
