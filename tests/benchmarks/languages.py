"""How well each language but English is heard: commands in a quiet room, and five minutes of talk.

python -m tests.benchmarks.languages FOLDER KOKORO_VOICES held_out|fitting [TAG…]

`held_out` speaks each short command, thirty typed sentences of `tests/speech/meaning` and the talk of
`lines/TAG.toml`, and is only ever reported. In `fitting`, other voices speak that file's commands and rhymes
of the wake phrase, for `listening_fit`. Scenes and what the models said are kept in FOLDER.

It needs the checker for any of these languages, and what `listening_scenes` needs. Chinese and Japanese need
misaki[zh], fugashi, unidic-lite, jaconv and mojimoji.
From Debian, some non-free: libttspico-utils, rhvoice with its russian and
brazilian-portuguese, open-jtalk with its dictionary and voice, and the mbrola voices of `CASTS`.
"""

import json
import random
import sys
import tomllib
from collections import defaultdict
from pathlib import Path

import soundfile

from narrator.language.profile import profile, texts
from narrator.speech.listening.meaning.vocabulary import vocabulary
from tests.benchmarks.listening_kept import kept_hearing
from tests.benchmarks.listening_scenes import Scenes
from tests.benchmarks.listening_voices import CASTS
from tests.benchmarks.meanings import held_out
from tests.speech.listening.acoustics import RATE, hiss
from tests.speech.listening.scenes import listen, recorded, score

LINES = Path(__file__).with_name("lines")


def lines(lang):
    return tomllib.loads((LINES / f"{lang}.toml").read_text(encoding="utf-8"))


class Language(Scenes):
    def __init__(self, folder, styles, part, lang):
        super().__init__(folder, styles, part)
        self.lang, self.wake, self.cast = lang, profile(lang).wakes[0], CASTS[lang][part]
        self.short = [(text, meant.command) for text, meant in vocabulary(lang).short.items()]
        # Kokoro is slow. It talks only where no other voice can, and then has fewer lines.
        self.quick = [voice for voice in self.cast if not voice.startswith("kokoro")]

    def commands(self):
        if self.part == "held_out":
            asked = [(text, meant) for meant, text in held_out(self.lang) if meant != "nothing"]
            phrases = self.short + random.Random(0).sample(asked, 30)
            clips = list(self._spoken(self.wake, phrases))
        else:
            data = lines(self.lang)
            phrases = [
                (text, " ".join(map(str, (meant, *detail)))) for meant, text, *detail in data["commands"]
            ]
            phrases += [(text, "none") for text in data["others"]]
            clips = list(
                self._spoken(self.wake, phrases + self.short if self.quick else phrases[::3] + phrases[1::3])
            )
            for wake in profile(self.lang).wakes[1:]:
                clips += self._spoken(wake, phrases[len(wake) % 7 :: 7 if self.quick else 14], self.quick)
        sound, *_, said = self._in_turn(clips, self.lang)
        return sound, said

    def talk(self):
        if self.part == "held_out":
            talk = lines(lines(self.lang).get("talk_of", self.lang))["talk"]
            talk = talk if self.quick else talk[:20] + talk[-15:]
            return self._talk(
                self._chatter({self.part: talk}, self.quick or self.cast), 300, f"{self.lang} talk"
            )
        rng, data, wakes = random.Random(0), texts(self.lang, "listening"), profile(self.lang).wakes
        gap = " " if profile(self.lang).spaced else ""
        name = self.wake.split()[-1] if gap else wakes[-1]
        openings = [self.wake.removesuffix(name) + rhyme for rhyme in data["near_misses"].split()]
        openings += [f"{word}{gap}{name}" for word in data["determiners"].split()]
        talk = [f"{each}, {rng.choice(self.short)[0]}." for each in openings * (5 if self.quick else 1)]
        sound, *_, said = self._in_turn(
            self._chatter({self.part: talk}, self.quick or self.cast), "remarks", gap=0.7
        )
        return sound, said

    def scene(self, name):
        path = self.folder / self.part / f"{self.lang} {name}.flac"
        path.parent.mkdir(exist_ok=True)
        sound, said = getattr(self, name)()
        soundfile.write(path, sound + hiss(self._rng("hiss"), len(sound)), RATE)
        truth = {"lang": self.lang, "wake": self.wake, "commands": [], "others": []}
        for each in said:
            truth["others" if each["command"] in ("none", None) else "commands"].append(each)
        path.with_suffix(".json").write_text(json.dumps(truth))
        return path


def heard_in(scene):
    with kept_hearing(scene) as hearing:
        heard = listen(hearing, *recorded(hearing, scene))
    return heard, json.loads(scene.with_suffix(".json").read_bytes())["commands"]


def report(lang, commands, talk):
    (heard, commands), groups = heard_in(commands), defaultdict(list)
    right, wrong, invented, _ = score(heard, commands)
    asked = sum(bool(each.doubts) for _, each in heard)
    for each in commands:
        groups[each["voice"]].append(each)
        groups["short" if each["said"] in vocabulary(lang).short else "sentences"].append(each)
    invented += score(*heard_in(talk))[2]
    print(
        f"{lang}: {right} right and {wrong} wrong of {len(commands)}, {asked} questions, {invented} false;",
        ", ".join(f"{name} {score(heard, own)[0]} of {len(own)}" for name, own in sorted(groups.items())),
        flush=True,
    )


def main(folder, styles, part, *tags):
    for tag in tags or CASTS:
        language = Language(Path(folder), Path(styles), part, tag)
        scenes = language.scene("commands"), language.scene("talk")
        if part == "held_out":
            report(tag, *scenes)


if __name__ == "__main__":
    main(*sys.argv[1:])
