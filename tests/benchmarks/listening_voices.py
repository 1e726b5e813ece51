"""Synthetic speakers for the listening scenes. Each line is made once and kept."""

import hashlib
import json
import os
import subprocess
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from huggingface_hub import hf_hub_download

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or ONNX Runtime reports to its maker

RATE = 16000
KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
PIPER = {
    "john": "en/en_US/john/medium/en_US-john-medium",
    "lj": "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
    "cori": "en/en_GB/cori/high/en_GB-cori-high",
}
ESPEAK = {"e": "es", "f": "fr", "p": "pt-br", "j": "ja", "z": "cmn"}  # by the first letter of a Kokoro voice


def _cast(kokoro, others=""):
    return [*(f"kokoro:{name}" for name in kokoro.split()), *others.split()]


# Kokoro's first letter is the speaker's own language, so all but "a" and "b" have accents.
ENGLISH = {
    "fitting": _cast(
        "af_aoede af_bella af_nova am_echo am_liam am_puck bf_isabella bm_fable bm_lewis hm_omega",
        "piper:john piper:lj flite:slt flite:rms espeak:en-us+f3",
    ),
    "held_out": _cast(
        "af_alloy af_jessica af_kore am_adam am_eric am_onyx bf_alice bf_emma bm_george hf_beta",
        "piper:cori flite:awb flite:kal16 espeak:en-us+m3",
    ),
}
# Of kinds that the speller has never heard, as it has never heard a person. Some have strong accents.
STRANGERS = _cast(
    "",
    """rhvoice:alan rhvoice:bdl rhvoice:clb rhvoice:evgeniy-eng rhvoice:lyubov rhvoice:slt mbrola:us1
    mbrola:us2 mbrola:us3 mbrola:en1 mbrola:de4-en espeak:en-gb+m2 espeak:en-us+Alex""",
)
MANDARIN = {
    "fitting": _cast("zf_xiaobei zf_xiaoxiao zm_yunjian zm_yunxi"),
    "held_out": _cast("zf_xiaoni zf_xiaoyi zm_yunxia zm_yunyang"),
}
# Kokoro is slow, so a voice that is listed beside it speaks twice as often.
CASTS = {
    "zh": MANDARIN,
    "zh-TW": MANDARIN,
    "es": {
        "fitting": _cast("ef_dora em_santa", "mbrola:mx2 espeak:es+m2 espeak:es-419+Alex " * 2),
        "held_out": _cast("em_alex", "pico:es-ES " * 2),
    },
    "pt": {
        "fitting": _cast("pf_dora pm_santa", "mbrola:br1 mbrola:br3 mbrola:br4 " * 2),
        "held_out": _cast("pm_alex", "rhvoice:Leticia-F123 " * 2),
    },
    "fr": {
        "fitting": _cast("", "mbrola:fr1 mbrola:fr2 mbrola:fr3 mbrola:fr4"),
        "held_out": _cast("ff_siwis", "pico:fr-FR " * 2),
    },
    "de": {
        "fitting": _cast("", "mbrola:de2 mbrola:de4 mbrola:de7"),
        "held_out": _cast("", "pico:de-DE mbrola:de6"),
    },
    "ru": {
        "fitting": _cast("", "rhvoice:elena rhvoice:mikhail rhvoice:victoria rhvoice:yuriy"),
        "held_out": _cast("", "rhvoice:anna rhvoice:aleksandr-hq rhvoice:tatiana rhvoice:artemiy"),
    },
    "ja": {
        "fitting": _cast("jm_kumo jf_tebukuro"),
        "held_out": _cast("jf_alpha", "jtalk:nitech " * 2),
    },
}


class Voices:
    def __init__(self, folder, styles):
        """`styles` is the `voices` folder of the npm package kokoro-js."""
        self.folder, self.styles = folder, styles
        folder.mkdir(parents=True, exist_ok=True)

    def say(self, voice, text):
        path = self.folder / f"{hashlib.sha1(f'{voice} {text}'.encode()).hexdigest()}.wav"
        if not path.exists():
            soundfile.write(path, self.make(voice, text), RATE)
        return soundfile.read(path, dtype="float32")[0]

    def make(self, voice, text):
        engine, name = voice.split(":")
        sound, rate = getattr(self, f"_{engine}")(name, text)
        sound = soxr.resample(sound, rate, RATE) / np.abs(sound).max()
        loud = np.flatnonzero(np.abs(sound) > 0.02)
        return 0.8 * sound[max(0, loud[0] - 320) : loud[-1] + 320]

    def _espeak(self, name, text):
        return _written_by("espeak-ng", "-v", name, text, "-w")

    def _flite(self, name, text):
        return _written_by("flite", "-voice", name, "-t", text, "-o")

    def _mbrola(self, name, text):
        """At espeak-ng's own pace these voices gabble."""
        return _written_by("espeak-ng", "-v", f"mb-{name}", "-s", "145", text, "-w")

    def _pico(self, name, text):
        return _written_by("pico2wave", "-l", name, "-w", given=text)

    def _rhvoice(self, name, text):
        return _written_by("RHVoice-test", "-p", name, "-o", given=text)

    def _jtalk(self, name, text):
        (voice,) = Path("/usr/share/hts-voice").glob(f"{name}*/*.htsvoice")
        words = "/var/lib/mecab/dic/open-jtalk/naist-jdic"
        return _written_by("open_jtalk", "-x", words, "-m", voice, "-ow", given=text.replace(" ", ""))

    def _piper(self, name, text):
        """After an @ comes another accent or language, as espeak-ng names it."""
        chunks = list(_accented(*name.split("@")).synthesize(text))
        return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate

    def _kokoro(self, name, text):
        """Voices that a + joins are blended."""
        (session, vocabulary), (names, _, accent) = _kokoro(), name.partition("@")
        sounds = _kokoro_phonemes(text, accent or ESPEAK.get(name[0], "en"))
        ids = [vocabulary[sound] for sound in sounds if sound in vocabulary]
        styles = [np.fromfile(self.styles / f"{each}.bin", np.float32) for each in names.split("+")]
        style = np.mean(styles, axis=0).reshape(-1, 1, 256)[len(ids)]
        inputs = {"input_ids": [[0, *ids, 0]], "style": style, "speed": np.ones(1, np.float32)}
        return session.run(None, inputs)[0].ravel(), 24000


def phonemes(text, accent):
    return " ".join("".join(sentence) for sentence in _accented("john", accent).phonemize(text))


def _accented(name, accent=None):
    voice = _piper(name)
    return replace(voice, config=replace(voice.config, espeak_voice=accent or voice.config.espeak_voice))


def _kokoro_phonemes(text, accent):
    if accent.startswith("cmn"):
        from misaki.zh import ZHG2P

        return ZHG2P()(text)[0]
    if accent == "ja":
        from misaki.cutlet import Cutlet

        return Cutlet()(text)[0]
    return phonemes(text, accent)


def _written_by(*command, given=""):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "line.wav")
        subprocess.run([*command, path], input=given.encode(), check=True)
        return soundfile.read(path, dtype="float32")


def _session(path):
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(path, options)


@cache
def _piper(name):
    from piper import PiperConfig, PiperVoice

    model, config = (
        hf_hub_download("rhasspy/piper-voices", PIPER[name] + end) for end in (".onnx", ".onnx.json")
    )
    return PiperVoice(_session(model), PiperConfig.from_dict(json.loads(Path(config).read_bytes())))


@cache
def _kokoro():
    tokenizer = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_bytes())
    return _session(hf_hub_download(KOKORO, "onnx/model.onnx")), tokenizer["model"]["vocab"]
