"""Teaches the speller, from the speech that `listening_corpus` made.

python -m tests.benchmarks.listening_speller FOLDER hear     plays each line to Whisper in simulated rooms
python -m tests.benchmarks.listening_speller FOLDER teach    writes speller.npz

It needs the checker, and the Python packages torch and pyroomacoustics.
"""

import json
import sys
from pathlib import Path

import numpy as np
import soundfile
import soxr
import torch
from torch import nn

from narrator.speech.listening import speller
from narrator.speech.listening.meaning.words import letters
from narrator.speech.listening.speller import LAYERS, REACH
from narrator.speech.listening.spelling import ALPHABET
from narrator.speech.listening.whisper import Whisper
from narrator.speech.models import installed
from tests.benchmarks.listening_scenes import seat
from tests.speech.listening.acoustics import RATE, add, levelled, room, silence, through

HEARINGS = {"kokoro": 6, "piper": 2}  # of a line; the natural voices are dear to make
WIDTH, EPOCHS, BATCH = 192, 10, 24


class Rooms:
    def __init__(self, lines):
        self.rng = rng = np.random.default_rng(0)
        self.seats = [seat(rng) for _ in range(60)]
        self.seats += [room(rng, rng.uniform(0.1, 0.7), rng.uniform(-4, 14)) for _ in range(200)]
        talkers = (lines[at].with_suffix(".wav") for at in rng.integers(len(lines), size=600))
        self.talk = np.concatenate(
            [self.placed(soundfile.read(path, dtype="float32")[0]) for path in talkers]
        )

    def placed(self, sound):
        rng = self.rng
        sound = soxr.resample(sound, RATE, RATE * np.exp(rng.uniform(-0.16, 0.16)), "MQ")
        return levelled(
            through(sound, self.seats[rng.integers(len(self.seats))])[: len(sound) + RATE // 6], 1
        )

    def heard(self, sound):
        """With a crowd, a hum and a microphone of its own."""
        rng, sound = self.rng, self.placed(sound)
        before, after = rng.uniform(0, 0.7, 2) * rng.integers(2, size=2)
        scene = silence(before + len(sound) / RATE + after)
        add(scene, sound, before)
        if rng.random() < 0.45:
            starts = rng.integers(len(self.talk) - len(scene), size=rng.integers(2, 7))
            crowd = sum(self.talk[start : start + len(scene)] for start in starts)
            scene += levelled(crowd, 10 ** -rng.uniform(0.25, 0.9))
        noise = self._coloured(rng.standard_normal(len(scene)), rng.uniform(0, 12))
        scene = self._coloured(scene, 5) + levelled(noise, 10 ** -rng.uniform(0.7, 2.5))
        if rng.random() < 0.07:
            scene = soxr.resample(soxr.resample(scene, RATE, 8000), 8000, RATE)
        return (
            np.clip(scene, *scene.std() * rng.uniform(0.6, 2) * np.array([-1, 1]))
            if rng.random() < 0.07
            else scene
        )

    def _coloured(self, sound, decibels):
        size = 1 << len(sound).bit_length()
        gains = np.interp(
            np.linspace(0, 1, size // 2 + 1) ** 0.5, np.linspace(0, 1, 8), self.rng.normal(0, decibels, 8)
        )
        return np.fft.irfft(np.fft.rfft(sound, size) * 10 ** (gains / 20))[: len(sound)].astype(np.float32)


def hear(folder, *engines):
    lines, whisper = sorted(Path(folder, "corpus").glob("*.json")), Whisper(installed("checker", "en"))
    rooms = Rooms(lines)
    for path in lines:
        engine = path.stem.split()[0]
        for number in range(HEARINGS.get(engine, 1) * (engine in (engines or [engine]))):
            if not (kept := path.with_suffix(f".{number}.npy")).exists():
                rooms.rng = np.random.default_rng(list(kept.name.encode()))
                sound = rooms.heard(soundfile.read(path.with_suffix(".wav"), dtype="float32")[0])
                np.save(kept, speller.encoded(whisper, sound.astype(np.float32)).astype(np.float16))


class Network(nn.Module):
    """Each letter is judged from 0.7 s of sound, which is too little to learn sentences by heart."""

    def __init__(self):
        super().__init__()
        self.first = nn.Linear(2 * 384, WIDTH)
        self.languages = nn.Embedding(len(speller.LANGUAGES) + 1, WIDTH, padding_idx=-1)
        self.near = nn.ModuleList(
            nn.Conv1d(WIDTH, WIDTH, 2 * REACH + 1, padding=REACH, groups=WIDTH) for _ in range(LAYERS)
        )
        self.mixers = nn.ModuleList(
            nn.Sequential(
                nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
            )
            for _ in range(LAYERS)
        )
        self.norm, self.last = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(ALPHABET))
        nn.init.normal_(self.languages.weight[:-1], std=0.2)

    def layers(self, pairs, language):
        state = self.first(pairs)
        for number, (near, mixer) in enumerate(zip(self.near, self.mixers, strict=True)):
            # Sounds are alike in all languages, and only their spelling is not.
            state = state + self.languages(language)[:, None] * (number == LAYERS // 2)
            yield (state := state + mixer(state + near(state.mT).mT))

    def spelled(self, state):
        return self.last(self.norm(state)).log_softmax(-1)


def lessons(folder):
    found, sounds = [], {}
    for path in sorted(Path(folder, "corpus").glob("*.npy")):
        line, heard = json.loads(path.with_suffix("").with_suffix(".json").read_bytes()), np.load(path)
        phonemes = [
            sounds.setdefault(each, len(sounds) + 1)
            for each in line["phonemes"]
            if each.isalpha() and each not in "ˈˌː"
        ]
        found.append(
            (
                heard,
                speller.LANGUAGES.index(line["lang"]),
                [*map(ALPHABET.index, letters(line["text"]))],
                phonemes,
            )
        )
    return found, len(sounds) + 1


def batches(found, rng):
    """Of lessons about as long. Half lose their first frame, so that frames pair up either way."""
    order = np.argsort([len(heard) + rng.uniform(0, 10) for heard, *_ in found])
    for start in rng.permutation(range(0, len(order), BATCH)):
        heard, languages, *texts = zip(*(found[at] for at in order[start : start + BATCH]), strict=True)
        pairs = [torch.from_numpy(each[1:] if rng.integers(2) else each) for each in heard]
        pairs = [each[: len(each) // 2 * 2].reshape(-1, 2 * 384) for each in pairs]
        # A language that it was not taught is spelled as well as may be.
        languages = np.where(rng.random(len(heard)) < 0.05, len(speller.LANGUAGES), languages)
        padded = nn.utils.rnn.pad_sequence(pairs, batch_first=True).float()
        yield padded, [*map(len, pairs)], torch.tensor(languages), *texts


def misspelling(chances, lengths, texts):
    targets = torch.tensor([each for text in texts for each in text])
    return nn.functional.ctc_loss(
        chances.transpose(0, 1), targets, lengths, [*map(len, texts)], zero_infinity=True
    )


def teach(folder, epochs=EPOCHS):
    """Half-way up it must also name the phonemes, so that each language learns from all the others."""
    torch.manual_seed(0)
    rng, (found, sounds), epochs = np.random.default_rng(0), lessons(folder), int(epochs)
    network, naming = (
        Network(),
        nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, sounds), nn.LogSoftmax(-1)),
    )
    optimiser = torch.optim.AdamW([*network.parameters(), *naming.parameters()], weight_decay=0.1, fused=True)
    steps = epochs * -(-len(found) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2.5e-3, total_steps=steps, pct_start=0.08)
    for epoch in range(epochs):
        losses = []
        for pairs, lengths, languages, written, phonemes in batches(found, rng):
            # Without some of Whisper's features, and some moments, it cannot lean on a voice that it knows.
            pairs *= (torch.rand(len(pairs), 1, 384) > 0.15).repeat(1, 1, 2) / 0.85
            pairs *= torch.rand(*pairs.shape[:2], 1) > 0.06
            states = [*network.layers(pairs, languages)]
            loss = misspelling(network.spelled(states[-1]), lengths, written)
            optimiser.zero_grad()
            (loss + 0.5 * misspelling(naming(states[LAYERS // 2 - 1]), lengths, phonemes)).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: {np.mean(losses):.3f} nats a letter", flush=True)
    np.savez_compressed(
        speller.FILE, **{name: each.half().numpy() for name, each in network.state_dict().items()}
    )


if __name__ == "__main__":
    {"hear": hear, "teach": teach}[sys.argv[2]](sys.argv[1], *sys.argv[3:])
