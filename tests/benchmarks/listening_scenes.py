"""Builds scenes of synthetic voices for the listener.

python -m tests.benchmarks.listening_scenes FOLDER KOKORO_VOICES fitting|held_out [SCENE…]

The two parts share no voice, sentence, room or seed. Fit on the first, and only report the second.
KOKORO_VOICES is the `voices` folder of the npm package kokoro-js. It needs the Python package
pyroomacoustics, and Debian's non-free rhvoice-english and the mbrola voices of `STRANGERS`. The first run is
slow, since it has to make every line.
"""

import json
import re
import sys
from functools import cached_property
from itertools import cycle
from pathlib import Path

import numpy as np
import pyroomacoustics
import soundfile
import soxr

from narrator.speech.listening.meaning import vocabulary
from tests.benchmarks import listening_lines as lines
from tests.benchmarks.listening_voices import ENGLISH, STRANGERS, Voices
from tests.speech.listening.acoustics import RATE, SPEECH, add, hiss, levelled, silence, through
from tests.speech.listening.scenes import echo_of, game_lines

WAKE = "hey narrator"
SCENES = """
room loud crosstalk talk computer near_misses asking asking_loud others others_loud other_wakes waiting poor
answers pushed questions entries over strangers_quiet strangers_loud strangers_others
remarks remarks_loud remarks_crosstalk remarks_poor
"""
TALKERS = ("flite:awb", "flite:kal16", *(f"espeak:en-us+{kind}" for kind in ("m1", "m3", "f2", "f4")))


def seat(rng):
    """The path to a microphone on a table, from 0.5 to 1.5 m away in a room that rings for 0.2 to 0.5 s."""
    size = rng.uniform((4, 4, 2.4), (7, 6, 3))
    absorption, order = pyroomacoustics.inverse_sabine(rng.uniform(0.2, 0.5), size)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, fs=RATE, materials=walls, max_order=min(order, 40))
    microphone = np.array([*size[:2] / 2 + rng.uniform(-0.3, 0.3, 2), 0.8])
    angle, reach = rng.uniform(0, 2 * np.pi), np.sqrt(rng.uniform(0.5, 1.5) ** 2 - 0.4**2)
    room.add_source(microphone + np.array([reach * np.cos(angle), reach * np.sin(angle), 0.4]))
    room.add_microphone(microphone)
    room.compute_rir()
    return room.rir[0][0]


def label(meaning):
    """What `narrator hear --json` should print for "timer 60" or "role merlin"."""
    command, _, detail = meaning.strip().partition(" ")
    field = {"timer": "seconds", "failed": "fails"}.get(command, "quest" if detail.isdigit() else "about")
    return {"command": command} | ({field: int(detail) if detail.isdigit() else detail} if detail else {})


class Scenes:
    """Each scene is a sound, its language, its wake phrase, and what is said after that phrase."""

    def __init__(self, folder, styles, part):
        self.folder, self.part = folder, part
        self.voices, self.cast = Voices(folder / "lines", styles), ENGLISH[part]
        self.strangers = STRANGERS if part == "fitting" else self.cast[-3:]
        self.quick = [voice for voice in self.cast if not voice.startswith(("kokoro", "piper:cori"))]

    def room(self):
        return self._in_turn(self._short, "room")

    def loud(self):
        return self._crowded(self._in_turn(self._short, "loud"))

    def crosstalk(self):
        return self._between(self._short, "crosstalk")

    def asking(self):
        return self._in_turn(self._asked, "asking")

    def asking_loud(self):
        return self._crowded(self._in_turn(self._asked, "asking loud"))

    def others(self):
        return self._in_turn(self._others, "others")

    def others_loud(self):
        """With near misses, or a crowd would itself be a sign that the narrator was called."""
        return self._crowded(self._in_turn(self._others + self._misses, "others loud", gap=1.5))

    def waiting(self):
        """The wake phrase alone, and the command only after the chime."""
        phrases = list(lines.COMMANDS.items()) * 2
        return self._in_turn(list(self._spoken(WAKE, phrases, apart=1, gaps=(1.8, 3))), "waiting")

    def answers(self):
        """To "Did you mean…?", among talk that is no answer."""
        said = vocabulary("en")
        phrases = [(text, "yes") for text in said.yes] + [(text, "no") for text in said.no]
        return self._unprompted(phrases * 4 + [("yes", "yes"), ("no", "no")] * 8, "answers")

    def pushed(self):
        """After the button of push-to-talk."""
        return self._unprompted([*lines.COMMANDS.items()] * 3 + self._sentences_asked[::4], "pushed")

    def questions(self):
        return self._in_turn(list(self._spoken(WAKE, list(lines.QUESTIONS.items()) * 3)), "questions")

    def entries(self):
        return self._in_turn(list(self._spoken(WAKE, list(lines.ENTRIES.items()) * 3)), "entries")

    def over(self):
        """Over a narrator as loud, whose sound is the second channel."""
        sound, *rest = self._in_turn(self._short + self._misses[::2], "over", gap=1.5)
        voice = self.quick[0]
        parts = [part for line in game_lines()[:25] for part in (self.voices.say(voice, line), silence(0.3))]
        played = np.resize(levelled(np.concatenate(parts)), len(sound))
        return np.column_stack([sound + echo_of(played, seed=len(self.part)), played]), *rest

    def poor(self):
        return self._poorly(self._in_turn(self._short[::2], "poor"))

    def other_wakes(self):
        phrases = list(lines.COMMANDS.items())
        clips = [*self._spoken("okay narrator", phrases[4:]), *self._spoken("narrator", phrases[:8])]
        for wake in ("okay narrator", "narrator"):
            clips += self._spoken(wake, phrases * 2 + self._sentences_asked[::3], self.strangers)
        return self._in_turn(clips, "other wakes")

    def strangers_quiet(self):
        return self._in_turn(self._strange, "strangers")

    def strangers_loud(self):
        return self._crowded(self._in_turn(self._strange[::-1], "strangers loud"))

    def strangers_others(self):
        """A third of it under the crowd."""
        clips = self._spoken(WAKE, [(text, "none") for text in lines.STRANGERS_OTHERS], self.strangers)
        clips = [
            *clips,
            *self._spoken(WAKE, [(text, "none") for text in lines.STRANGERS_OTHERS[::2]], self.quick),
        ]
        return self._crowded(self._in_turn(clips, "strangers others"), share=1 / 3)

    def chosen(self, wake):
        """A wake phrase of the host's own, and talk that has its words or sounds like it."""
        rng, phrases = self._rng(wake), list(lines.COMMANDS.items())
        clips = list(self._spoken(wake, phrases * 2 + self._sentences_asked[len(wake) :: 12], self.strangers))
        voices = cycle(self.strangers)
        for opening in lines.CHOSEN[wake].split("|") * 5:
            text = f"{opening} {rng.choice(list(lines.COMMANDS))}."
            clips.append((self.voices.say(next(voices), text), {"command": None, "said": text}))
        scene = self._in_turn(clips + self._argument, wake, wake=wake, gap=1.5)
        return self._crowded(scene, share=1 / 3)

    def computer(self):
        """Another wake phrase, and a second person who finishes it."""
        rng, clips = self._rng("computer gaps"), []
        for turn, voice in enumerate(self.cast * 2):
            words = ("stop", "go")[turn // len(self.cast)]
            first = self.voices.say(voice, "Computer.")
            second = self.voices.say(self.cast[(turn * 3 + 1) % len(self.cast) // 2 * 2], f"{words}.")
            sound = np.concatenate([levelled(first), silence(rng.uniform(0.05, 0.5)), levelled(second)])
            clips.append((sound, {"command": lines.COMMANDS[words], "said": words, "voice": voice}))
        return self._in_turn(clips, "computer", wake="computer")

    def talk(self):
        """An argument in which one line in three is a near miss."""
        sound, truth = self._talk(self._argument + self._misses[::2], 300, "talk")
        return sound, "en", WAKE, truth

    def near_misses(self):
        """Each twice, with time after it to be obeyed."""
        clips = self._misses + self._chatter(lines.NEAR_MISSES, self.quick[::-1])
        return self._in_turn(clips, "near misses")

    def remarks(self):
        return self._in_turn(self._remarks[::2], "remarks", gap=0.7)

    def remarks_loud(self):
        return self._crowded(self._in_turn(self._remarks[1::4], "remarks loud", gap=0.7))

    def remarks_crosstalk(self):
        return self._between(self._remarks[3::8], "remarks crosstalk")

    def remarks_poor(self):
        return self._poorly(self._in_turn(self._remarks[7::8], "remarks poor", gap=0.7))

    def hour(self, number):
        """Talk in which no sentence comes twice."""
        rng, scene, at, said = self._rng(f"hour {number}"), silence(3600), 0.0, {}
        while at < 3600:
            first, second = (self._clause(rng) for _ in range(2))
            if (text := f"{first}, {second}." if rng.random() < 0.6 else f"{first}.") not in said:
                heard, seconds = self._placed(rng, self.voices.make(rng.choice(TALKERS), text))
                add(scene, heard, at)
                said[text] = {"command": None, "said": text, "start": at, "end": at + seconds}
                at += seconds + rng.uniform(0.1, 1.0)
        return scene, "en", WAKE, list(said.values())

    @cached_property
    def _short(self):
        return list(self._spoken(WAKE, list(lines.COMMANDS.items()) * 5))

    @cached_property
    def _asked(self):
        return list(self._spoken(WAKE, self._sentences_asked))

    @cached_property
    def _sentences_asked(self):
        return [line.split(" | ")[::-1] for line in lines.SENTENCES[self.part]]

    @cached_property
    def _strange(self):
        sentences = [line.split(" | ")[::-1] for line in lines.STRANGERS_SENTENCES]
        phrases = [*lines.COMMANDS.items()] * 4 + sentences
        order = self._rng("strange").permutation(len(phrases))
        return list(self._spoken(WAKE, [phrases[at] for at in order], self.strangers))

    @cached_property
    def _remarks(self):
        """Every line rhymes with a call or names the narrator, and goes on with a command."""
        rng, clips = self._rng("remark lines"), []
        for opening in rng.permutation((lines.RHYMES + lines.MENTIONS) * 20):
            words = rng.choice([*lines.COMMANDS, *lines.QUESTIONS])
            text = f"{opening.format(name=rng.choice(lines.RHYMING_NAMES))} {words}."
            clips.append((self.voices.say(rng.choice(self.strangers), text), {"command": None, "said": text}))
        return clips

    @cached_property
    def _others(self):
        return list(self._spoken(WAKE, [(text, "none") for text in lines.OTHERS[self.part]], self.cast[::-1]))

    @cached_property
    def _argument(self):
        return self._chatter(lines.TALK, self.quick)

    @cached_property
    def _sentences(self):
        return [clip for clip, _ in self._argument if len(clip) > 1.8 * RATE]

    @cached_property
    def _misses(self):
        return self._chatter(lines.NEAR_MISSES, self.cast)

    @cached_property
    def _seats(self):
        rng = self._rng("seats")
        return [seat(rng) for _ in range(30)]

    def _rng(self, name):
        return np.random.default_rng(list(f"{self.part} {name}".encode()))

    def _clause(self, rng):
        name, other = rng.choice(lines.NAMES, 2, replace=False)
        text = f"{rng.choice(lines.OPENINGS)} {rng.choice(lines.CLAUSES)}"
        return text.format(name=name, other=other, role=rng.choice(lines.ROLES), number=rng.integers(2, 6))

    def _spoken(self, wake, phrases, cast=None, apart=2 / 7, gaps=(0.1, 0.9)):
        """The share `apart` have a gap after the wake phrase, which ends `after` so many seconds."""
        rng, say = self._rng(f"gaps {wake}"), self.voices.say
        for turn, ((words, meaning), voice) in enumerate(zip(phrases, cycle(cast or self.cast))):
            if rng.random() < apart:
                call = np.concatenate([say(voice, f"{wake.capitalize()}."), silence(rng.uniform(*gaps))])
                sound, after = np.concatenate([call, say(voice, f"{words}.")]), len(call) / RATE
            else:
                after = 0
                sound = say(voice, f"{wake.capitalize()}{',' if turn % 4 else ''} {words}.")
            yield sound, label(meaning) | {"said": words, "voice": voice, "wake": wake, "after": after}

    def _unprompted(self, phrases, name):
        """With no wake phrase."""
        talk = [text for text in lines.TALK[self.part] if name == "answers" or len(text) > 30]
        phrases = phrases + [(text, "none") for text in talk if text not in ("No!", "No.", "Yes.")][:30]
        voices = cycle(self.quick + self.strangers)
        clips = [
            (self.voices.say(next(voices), f"{text}."), label(meaning) | {"said": text, "wake": ""})
            for text, meaning in phrases
        ]
        return self._in_turn(clips, name)

    def _chatter(self, sentences, cast):
        """Those that open with the wake phrase are labelled, though they ask for nothing."""
        called = re.compile(rf"{WAKE}\b", re.IGNORECASE)
        return [
            (self.voices.say(voice, text), {"command": "none" if called.match(text) else None, "said": text})
            for text, voice in zip(sentences[self.part], cycle(cast))
        ]

    def _placed(self, rng, sound):
        """As a somewhat different person would say it, from some seat."""
        sound = soxr.resample(sound, RATE, RATE * rng.uniform(0.95, 1.05))
        heard = through(sound, self._seats[rng.integers(len(self._seats))])
        level = SPEECH * 10 ** (rng.uniform(-2, 2) / 20)
        return heard * level / heard[: len(sound)].std(), len(sound) / RATE

    def _in_turn(self, clips, name, lang="en", wake=WAKE, gap=2.5):
        rng, truth, at = self._rng(name), [], 2.0
        scene = silence(sum(len(sound) / RATE * 1.1 + gap for sound, _ in clips) + at)
        for index in rng.permutation(len(clips)):
            sound, said = clips[index]
            heard, seconds = self._placed(rng, sound)
            add(scene, heard, at)
            truth.append(said | {"start": at, "end": at + seconds})
            at += seconds + gap
        return scene[: int(at * RATE)], lang, wake, truth

    def _between(self, clips, name):
        """One neighbour talks until just before each clip, and another starts just after it."""
        rng, truth, at = self._rng(name), [], 1.0
        scene = silence(12 * len(clips))
        for sound, said in clips:
            for turn in range(3):
                clip = sound if turn == 1 else self._sentences[rng.integers(len(self._sentences))]
                clip = clip if turn == 1 else clip[:28000] if turn else clip[-24000:]
                heard, seconds = self._placed(rng, clip)
                add(scene, heard * (1 if turn == 1 else 10 ** (rng.uniform(-8, 0) / 20)), at)
                if turn == 1:
                    truth.append(said | {"start": at, "end": at + seconds})
                at += seconds + rng.uniform(0.05, 0.3)
            at += 0.8
        return scene[: int(at * RATE)], "en", WAKE, truth

    def _poorly(self, scene):
        """Half through a telephone's band, and half with the gain far too high."""
        sound, *rest = scene
        half = len(sound) // 4 * 2
        narrow = soxr.resample(soxr.resample(sound[:half], RATE, 8000), 8000, RATE)
        clipped = (sound[half:] + hiss(self._rng("poor"), len(sound) - half)) * 25
        return np.concatenate([narrow, clipped]), *rest

    def _crowded(self, scene, share=1):
        """Under five stretches of talk at once, together 10 dB below the commands."""
        sound, *rest = scene
        crowd = sum(self._talk(self._argument, len(sound) / RATE, f"crowd {n}")[0] for n in range(5))
        crowd = levelled(crowd, SPEECH * 10 ** (-10 / 20))
        crowd[int(share * len(crowd)) :] = 0
        return sound + crowd, *rest

    def _talk(self, clips, length, name):
        rng, scene, truth, at = self._rng(name), silence(length), [], 0.0
        while at < length:
            for index in rng.permutation(len(clips)):
                sound, said = clips[index]
                heard, seconds = self._placed(rng, sound)
                add(scene, heard, at)
                truth.append(said | {"start": at, "end": at + seconds})
                at += seconds + rng.uniform(0.1, 1.0)
        return scene, truth


def main(folder, styles, part, *names):
    scenes = Scenes(Path(folder), Path(styles), part)
    Path(folder, part).mkdir(exist_ok=True)
    for name in names or (*SCENES.split(), *lines.CHOSEN):
        build = scenes.chosen if name in lines.CHOSEN else scenes.hour if name.startswith("hour") else None
        scene, lang, wake, said = build(name) if build else getattr(scenes, name)()
        microphone = scene if scene.ndim == 1 else scene[:, 0]
        microphone += hiss(np.random.default_rng(list(f"{part} {name}".encode())), len(scene))
        soundfile.write(Path(folder, part, f"{name}.flac"), np.clip(scene, -1, 1), RATE)
        commands = [each for each in said if each["command"] not in ("none", None)]
        others = [each for each in said if each["command"] in ("none", None)]
        truth = {
            "lang": lang,
            "wake": wake,
            "cards": name == "entries",
            "commands": commands,
            "others": others,
        }
        Path(folder, part, f"{name}.json").write_text(json.dumps(truth))
        print(f"{name}: {len(scene) / RATE:.0f} s, {len(commands)} commands", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
