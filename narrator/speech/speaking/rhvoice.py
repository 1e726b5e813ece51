"""RHVoice, which is far clearer than espeak-ng in the languages that it has. Linux may have it installed."""

import os
import shutil
import subprocess
from pathlib import Path

from narrator.language.profile import RhVoice, profile
from narrator.speech.speaking.readings import ESPEAK_SPEAKS

PROGRAM = "RHVoice-test"  # Debian's package has no other that writes a file.
PATIENCE = 30  # seconds


def installed_voice(lang: str) -> RhVoice | None:
    """Asked for a voice that it lacks, the program would silently use another."""
    voice = profile(lang).system_voice.rhvoice
    voices = Path(os.environ.get("RHVOICE_DATA_PATH", "/usr/share/RHVoice"), "voices")
    usable = ESPEAK_SPEAKS and voice and (voices / voice.name).is_dir() and shutil.which(PROGRAM)
    return voice if usable else None


def save(text: str, voice: RhVoice, speed: float, file: Path) -> None:
    command = [PROGRAM, "-p", voice.name, "-r", str(round(100 * voice.pace * speed)), "-o", str(file)]
    subprocess.run(command, input=text.encode(), capture_output=True, check=True, timeout=PATIENCE)
