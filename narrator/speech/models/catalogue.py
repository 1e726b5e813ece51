"""The models that can be fetched, and where from."""

import os
from importlib.util import find_spec
from typing import NamedTuple

from narrator.assets import LANGUAGES
from narrator.errors import Refusal
from narrator.language.messages import Message
from narrator.language.profile import ENGLISH, NaturalVoice, Vosk, profile
from narrator.speech.models import store

NAMES = ("voice", "checker", "vosk")
MEGABYTE = 1_000_000
VOSK_MODELS = "https://alphacephei.com/vosk/models"
# Each of these models has an extra of its public name, which brings these modules.
_WHISPER = ("ctranslate2", "rapidfuzz", "safetensors", "threadpoolctl", "tokenizers")
_LIBRARIES = {
    "voice": ("piper",),
    "checker": _WHISPER,
    "writer": _WHISPER,
    "sentences": ("onnxruntime", "tokenizers"),
}


class File(NamedTuple):
    url: str
    sha256: str
    name: str


class Model(NamedTuple):
    name: str
    lang: str | None  # None for every language
    title: str
    licence: str
    megabytes: int  # to fetch
    files: tuple[File, ...]
    recommended: bool = True


def catalogue() -> list[Model]:
    multilingual = "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"
    tiny = _whisper(
        "tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
        "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98",
        "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
        multilingual,
    )
    english = _whisper(
        "base.en/resolve/911407f4214e0e1d82085af863093ec0b66f9cd6",
        "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76",
        "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5",
        "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
    )
    base = _whisper(
        "base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb",
        "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        multilingual,
    )
    minilm = _on_hub(
        "Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9",
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1 onnx/model_quantized.onnx",
        "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0 tokenizer.json",
    )
    return [
        *(_voice(lang, voice) for lang in LANGUAGES if (voice := profile(lang).natural_voice)),
        Model("checker", None, "whisper-tiny", "Apache-2.0", 154, tiny),
        Model("writer", ENGLISH, "whisper-base.en", "Apache-2.0", 293, english),
        Model("writer", None, "whisper-base", "Apache-2.0", 293, base),
        Model("sentences", ENGLISH, "all-MiniLM-L6-v2", "Apache-2.0", 24, minilm),
        *(_vosk(lang, vosk) for lang in LANGUAGES if (vosk := profile(lang).vosk)),
    ]


def _whisper(commit: str, config: str, weights: str, tokenizer: str) -> tuple[File, ...]:
    return _on_hub(
        f"openai/whisper-{commit}",
        f"{config} config.json",
        f"{weights} model.safetensors",
        "9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666 preprocessor_config.json",
        f"{tokenizer} tokenizer.json",
    )


def _on_hub(folder: str, *sums: str) -> tuple[File, ...]:
    """Files of one commit on Hugging Face, each as `sha256sum` prints it."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return tuple(
        File(f"{hub}/{folder}/{path}", sha256, path.rpartition("/")[2])
        for sha256, path in map(str.split, sums)
    )


def _voice(lang: str, voice: NaturalVoice) -> Model:
    locale, speaker, quality = voice.piper.split("-")
    files = _on_hub(
        f"rhasspy/piper-voices/resolve/{voice.commit}/{locale.partition('_')[0]}/{locale}/{speaker}/{quality}",
        f"{voice.config_sha256} {voice.piper}.onnx.json",
        f"{voice.sha256} {voice.piper}.onnx",
    )
    return Model("voice", lang, voice.piper, voice.licence, voice.megabytes, files, recommended=voice.heard)


def _vosk(lang: str, vosk: Vosk) -> Model:
    archive = File(f"{VOSK_MODELS}/{vosk.model}.zip", vosk.sha256, f"{vosk.model}.zip")
    return Model("vosk", lang, vosk.model, "Apache-2.0", vosk.megabytes, (archive,), recommended=False)


def look_up(name: str, lang: str) -> list[Model]:
    """The parts of what a person asks for by one of the `NAMES`."""
    if name not in NAMES:
        raise Refusal(Message("models.unknown", name=repr(name), names=", ".join(NAMES)))
    parts: dict[str, Model] = {}
    for model in catalogue():
        if public_name(model.name) == name and model.lang in (lang, None):
            parts.setdefault(model.name, model)
    if not parts:
        raise Refusal(Message("models.not_in_language", name=name, lang=repr(lang)))
    return list(parts.values())


def missing(lang: str) -> list[Model]:
    """What is recommended for a language, and not yet here."""
    names = {public_name(model.name) for model in catalogue() if model.lang in (lang, None)}
    parts = (model for name in NAMES if name in names for model in look_up(name, lang))
    return [
        model
        for model in parts
        if model.recommended and not store.place(model.name, model.lang or "").is_dir()
    ]


def public_name(name: str) -> str:
    """The checker is fetched in parts."""
    return "checker" if name in ("writer", "sentences") else name


def can_run(name: str) -> bool:
    """Whether the libraries that a model needs are installed."""
    return all(map(find_spec, _LIBRARIES.get(name, ())))
