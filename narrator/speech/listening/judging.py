"""Step 4: what a reading means, and how sure that is."""

import math
from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from narrator.speech.listening.meaning import EVERYDAY, NOTHING, Guess, Meaning, vocabulary
from narrator.speech.listening.meaning.interpreter import interpreter
from narrator.speech.listening.meaning.vocabulary import sentences
from narrator.speech.listening.meaning.words import words
from narrator.speech.listening.phrases import seconds_for
from narrator.speech.listening.reading import Reader, Reading, Stretch, Transcript
from narrator.speech.listening.weights import HOPELESS, Evidence, log_odds, odds, probability

SENTENCE = 0.75  # seconds after the wake phrase, beyond which it is no short command
BEYOND_DOUBT = 0.92  # for the larger model not to be asked
_ANSWERS = {True: Meaning("yes"), False: Meaning("no"), None: NOTHING}


class Setting(NamedTuple):
    """What is known of a stretch besides its words."""

    start: int
    end: int
    seconds: float  # of voice
    evidence: Evidence
    earlier: "Verdict | None" = None  # of a quicker reader


class Verdict(NamedTuple):
    addressed: float  # the probability that it was meant for the narrator
    guesses: list[Guess]  # likeliest first; each is the probability of that and of the meaning together


class Judge:
    def __init__(self, lang: str) -> None:
        self._interpreter, self._vocabulary = interpreter(lang), vocabulary(lang)
        self.listed = self._vocabulary.short | self._vocabulary.questions | self._vocabulary.entries
        for text in {*sentences(lang)} - {*self.listed}:
            self.listed[text] = self._interpreter.rank(text)[0].meaning
        self.answers = (*self._vocabulary.yes, *self._vocabulary.no)
        self._known = set(map(words, (*self.listed, *self.answers)))
        self.open: Container[str] = EVERYDAY

    @property
    def commands(self) -> tuple[str, ...]:
        """The short phrases to expect now."""
        entries = (text for text, meant in self._vocabulary.entries.items() if meant.command in self.open)
        return (*self._vocabulary.short, *entries)

    def settle(self, readers: list[Reader], stretch: Stretch, setting: Setting) -> Verdict | None:
        """By the quickest reader that can. A sentence is left to the last."""
        verdict, is_sentence = None, stretch.paused and setting.seconds > seconds_for(stretch.wake) + SENTENCE
        for reader in readers[-1 if is_sentence else 0 :]:
            if reading := reader.read(stretch):
                verdict = self.verdict(reader.name, reading, stretch, setting._replace(earlier=verdict))
                best = max((chance for meant, chance in verdict.guesses if meant != NOTHING), default=0)
                if (verdict.addressed if stretch.paused else best) < HOPELESS or best > BEYOND_DOUBT:
                    break
        return verdict

    def verdict(self, reader: str, reading: Reading, stretch: Stretch, setting: Setting) -> Verdict:
        addressed = probability(f"{reader}.wake", self.call(reading, setting)) if stretch.wake else 1
        if addressed < HOPELESS:
            return Verdict(addressed, [])  # so what was not said to the narrator is never written down
        found: dict[Meaning, float] = defaultdict(float)
        for meaning, evidence in self.candidates(reading, stretch, setting):
            found[meaning] += odds(f"{reader}.meaning", evidence)
        # The meanings are rivals of one another, and of "none of these".
        guesses = [Guess(each, addressed * found[each] / (1 + sum(found.values()))) for each in found]
        return Verdict(addressed, sorted(guesses, key=lambda guess: -guess.probability))

    def call(self, reading: Reading, setting: Setting) -> Evidence:
        chance = setting.earlier.addressed if setting.earlier else 1 / 2
        return reading.wake | setting.evidence | {"earlier": log_odds(chance)}

    def candidates(
        self, reading: Reading, stretch: Stretch, setting: Setting
    ) -> Iterator[tuple[Meaning, Evidence]]:
        for transcript in reading.transcripts:
            text, evidence, kind, _ = transcript
            # A voice that lasted much longer than these words, or much shorter, said something else.
            spare = math.log(setting.seconds / seconds_for(f"{stretch.wake} {text}"))
            around = {
                "paused": stretch.paused,
                "spare": max(spare, 0) * stretch.paused,
                "hurried": max(-spare - 0.3, 0),
                "contrast": setting.evidence["contrast"],
                "sunk": setting.evidence["sunk"],
                "pushed": not stretch.wake and stretch.listed != self.answers,
                "answer": stretch.listed == self.answers,
            }
            if stretch.paused or text in stretch.listed:
                for meaning, sense in self._meanings(transcript, stretch).items():
                    # One strange word is more often a command misheard.
                    sense["strange"] = 0 if words(text) in self._known else 1 / len(words(text) or " ")
                    known = evidence | around | sense | _seconded(meaning, setting.earlier)
                    if kind:
                        # Nothing stays nothing however its words are misheard, so it is weighed apart.
                        part = NOTHING.command if meaning == NOTHING else kind
                        known = {f"{part} {name}": value for name, value in known.items()} | {part: 1}
                    if not stretch.paused:  # a short command may yet turn out to open a sentence
                        known |= {f"early {name}": value for name, value in evidence.items()}
                    yield meaning, known

    def phrases(self, meant: Meaning) -> list[str]:
        return [text for text, meaning in self.listed.items() if meaning == meant and text in self.commands]

    def _meanings(self, transcript: Transcript, stretch: Stretch) -> dict[Meaning, Evidence]:
        text, is_answer = transcript.text, stretch.listed == self.answers
        if transcript.kind != "free":
            meaning = _ANSWERS[self._vocabulary.answer(text)] if is_answer else self.listed[text]
            return {meaning if is_answer or meaning.command in self.open else NOTHING: {}}
        found = {_ANSWERS[self._vocabulary.answer(text)]: _sense(1)} if is_answer else self._asked(transcript)
        # The words count for more where Whisper was sure of them, and their likeness for less.
        clear = math.exp(transcript.evidence["mean"])
        return {
            meaning: evidence | {f"clear {name}": clear * value for name, value in evidence.items()}
            for meaning, evidence in found.items()
        }

    def _asked(self, transcript: Transcript) -> dict[Meaning, Evidence]:
        ranked = dict(self._interpreter.rank(transcript.text, self.open))
        found = {meaning: _sense(ranked[meaning]) for meaning in list(ranked)[:2]}
        for near, evidence in transcript.alike:
            # Only what was written can give a number. A command that is not open is not among those ranked.
            written = next((each for each in ranked if each.command == near.command), None)
            if meaning := near if near.about and near.command in self.open else written:
                found[meaning] = _sense(ranked.get(meaning, 0)) | evidence
        return found


def _sense(chance: float) -> Evidence:
    return {"sense": log_odds(chance), "sure sense": chance}


def _seconded(meaning: Meaning, earlier: Verdict | None) -> Evidence:
    if not earlier:
        return {"first reading": 1}
    chances = {each: chance / max(earlier.addressed, 1e-9) for each, chance in earlier.guesses}
    return {"seconded": math.sqrt(chances.pop(meaning, 0)), "opposed": max(chances.values(), default=0)}
