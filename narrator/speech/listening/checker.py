"""Steps 2 and 3 with the speller and Whisper, which writes freely and weighs the short phrases too."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import regex

from narrator.language.profile import ENGLISH, profile, texts
from narrator.speech.listening.meaning.likeness import likeness
from narrator.speech.listening.meaning.words import letters, words
from narrator.speech.listening.phrases import plain, seconds_for
from narrator.speech.listening.reading import Reading, Spot, Stretch, Transcript, UnknownWords
from narrator.speech.listening.sound import RATE, Sound
from narrator.speech.listening.speller import Speller
from narrator.speech.listening.spelling import STEP, STRAY, Spelling
from narrator.speech.listening.weights import Evidence, log
from narrator.speech.listening.whisper import Audio, Tokens, Whisper

TOKENS_A_SECOND = 6  # at most, so that it stops soon when it starts to repeat itself
HABIT = 0.8  # the share of Whisper's liking for a phrase, when it hears nothing, that is taken off
UNSEEN = 0.2  # the chance of a phrase's further words, where Whisper wrote others

_Written = tuple[str, Evidence]


class _Draft(NamedTuple):
    """What Whisper wrote freely after `start`, with every token's chance at each step."""

    audio: Audio
    prompt: Tokens
    start: Tokens
    written: Tokens
    rows: np.ndarray


class Checker:
    def __init__(
        self, name: str, whisper: Whisper, speller: Speller, lang: str, wakes: tuple[str, ...]
    ) -> None:
        self._whisper, self._speller, self._profile = whisper, speller, profile(lang)
        self._likeness, data = likeness(lang), texts(lang, "listening")
        self._pace = data.get("tokens_a_second", TOKENS_A_SECOND)
        self._gap = " " if self._profile.spaced else ""
        self._written = {plain(wake): wake for wake in self._profile.wakes}  # capitals change the tokens
        # The speller has practised the usual wake phrases, and English most of all.
        self.name = "foreign " * (lang != ENGLISH) + "chosen " * (wakes[0] not in self._written) + name
        self._usual = wakes[0]
        self._wakes = {wake: whisper.tokens(self._opened(wake)) for wake in wakes}
        self._primer = " ".join(data["primer"].split())
        self._is_phonetic: bool = data.get("written_as_it_sounds", True)
        # Neither a digit nor a kanji shows its sound.
        silent = r"\p{N}" if self._is_phonetic else r"[\p{N}\p{Han}]"
        if unknown := [word for word in wakes[0].split() if regex.search(silent, word) or not letters(word)]:
            raise UnknownWords(unknown)
        determiners = {*data.get("determiners", "").split()} - {wakes[0].split()[0]}
        self._determiners = [
            token
            for word in sorted(determiners)
            for token in whisper.alike(whisper.tokens(self._gap + word)[0])
        ]
        self._habits: dict[Tokens, np.ndarray] = {}

    def spot(self, sound: Sound) -> Iterator[Spot]:
        spelling = self._speller.spell(sound)
        return (spelling.spot(wake, self._usual) for wake in self._wakes)

    def read(self, stretch: Stretch) -> Reading:
        audio, spelling = self._whisper.encode(stretch.sound), self._speller.spell(stretch.sound)
        woken = {}
        if wake := stretch.wake:
            opening = spelling[: round(seconds_for(wake) * 1.3 * RATE) // STEP]
            spot = opening.spot(wake, self._usual)
            # Having read the wake phrase, Whisper hears it in whatever rhymes. So it listens without, too.
            unprimed = self._woken(audio, self._prompt(), wake)
            woken = spot.evidence | self._woken(audio, self._prompt(wake), wake)
            woken |= {f"unprimed {name}": value for name, value in unprimed.items()}
            spelling = spelling.after(spot.end // STEP)
            if "bare" in woken:  # "narrator said so" is no call, as it would be with only a command after it
                matches = spelling.match([*map(letters, stretch.listed)], STRAY)
                woken["bare unlisted"] = math.log1p(min(match.cost + match.strays for match in matches))
        return Reading(woken, self._transcripts(audio, spelling, stretch))

    def _transcripts(self, audio: Audio, spelling: Spelling, stretch: Stretch) -> Iterator[Transcript]:
        whisper, wake = self._whisper, stretch.wake
        prompt = self._prompt(wake, self._primer, *stretch.listed)
        start = (*self._wakes[wake], *whisper.tokens(",")) if wake else ()
        more = round(self._pace * len(stretch.sound) / RATE) - len(start)
        written, rows = whisper.write(audio, prompt, start, max(more, self._pace))
        shared = {"alone": float(rows[len(start) - 1][whisper.stops].sum())} if wake else {}
        draft = _Draft(audio, prompt, start, written[len(start) :], rows[len(start) :])
        sounds = str(spelling) if self._is_phonetic else ""
        for text, evidence in self._sentences(draft):
            alike = self._likeness.nearest(text, sounds)
            evidence |= spelling.bears_out(text) if self._is_phonetic else {"unspelled": 1}
            yield Transcript(text, shared | evidence, "free", tuple(alike.items()))
        for text, evidence in self._nearest(stretch.listed, draft, spelling):
            yield Transcript(text, shared | evidence, "listed")

    def _sentences(self, draft: _Draft) -> Iterator[_Written]:
        """The first sentence, since a neighbour may have said the next; and the first two."""
        whisper, (*_, start, written, rows) = self._whisper, draft
        ends = [at for at, token in enumerate(written) if token in whisper.stops]
        for number, end in enumerate(ends[:2]):
            if end == 0 or written[end - 1] in whisper.stops:
                return
            if number and written[ends[0] + 1] in (*start[:1], *whisper.alike(written[0])):
                return  # on so short a window, it often repeats itself where it should end
            evidence = self._spelled(written[:end], rows) | {"second": number, "length": log(end)}
            yield whisper.text(written[:end]), evidence

    def _nearest(self, listed: tuple[str, ...], draft: _Draft, spelling: Spelling) -> Iterator[_Written]:
        """Whisper makes any word out of one short one, so it is asked which two of ours are the nearest."""
        whisper, (audio, prompt, start, written, rows) = self._whisper, draft
        spelled = {
            text: whisper.tokens(self._gap + (text if start else text.capitalize())) for text in listed
        }
        habit = self._habit(prompt, start)

        def agreed(tokens: Tokens) -> int:
            """How many of these tokens the draft begins with."""
            alike = (
                chosen in whisper.alike(token) for token, chosen in zip(tokens, written[:-1], strict=False)
            )
            return [*alike, False].index(False)

        def score(text: str) -> float:
            """So far as the draft shows it."""
            tokens, seen = spelled[text], agreed(spelled[text]) + 1
            steps = zip([*map(whisper.alike, tokens), whisper.marks][:seen], rows, strict=False)
            unseen = log(UNSEEN) if seen < len(tokens) and len(words(text)) > 1 else 0
            liking = log(habit[whisper.alike(tokens[0])].sum())
            return sum(log(row[wanted].sum()) for wanted, row in steps) + unseen - HABIT * liking

        scores = {text: score(text) for text in listed}
        fits = spelling.fits(listed) if self._is_phonetic else {text: {"unspelled": 1.0} for text in listed}
        best, second = sorted(listed, key=lambda text: fits[text].get("behind", 0) - scores[text])[:2]
        clause = next((at for at, token in enumerate(written) if token in whisper.marks), len(written))
        is_empty = clause == 0 or written[0] in (whisper.alike(start[0]) if start else ())
        for text, rival in ((best, second), (second, best)):
            tokens, lead = spelled[text], float(np.clip(scores[text] - scores[rival], -4, 4))
            is_as_long = not is_empty and clause <= len(tokens) + 2
            if agrees := agreed(tokens) == len(tokens):
                evidence = self._spelled(tokens, rows)
            elif len(tokens) == 1:
                evidence = self._spelled(tokens, rows[[0, 0]]) | {"mark": 0, "stop": 0}
            elif text == best:
                evidence = self._spelled(
                    tokens, whisper.write(audio, prompt, start + tokens, 1)[1][len(start) :]
                )
            else:
                continue
            evidence |= fits[text] | {
                "agrees": agrees,
                "score": scores[text],
                "empty": is_empty,
                "lead": lead,
                "lead if as long": lead * is_as_long,
                "score if as long": scores[text] * is_as_long,
                "longer": float(np.log1p(max(clause - len(tokens), 0))),
            }
            yield text, evidence

    def _habit(self, prompt: Tokens, start: Tokens) -> np.ndarray:
        """What Whisper would write next if it heard nothing at all."""
        if prompt not in self._habits:
            silence = self._whisper.encode(np.zeros(RATE, np.float32))
            self._habits[prompt] = self._whisper.write(silence, prompt, start, 1)[1][len(start)]
        return self._habits[prompt]

    def _spelled(self, tokens: Tokens, rows: np.ndarray) -> Evidence:
        whisper, after = self._whisper, rows[len(tokens)]
        chances = [log(row[whisper.alike(token)].sum()) for token, row in zip(tokens, rows, strict=False)]
        return {
            "mean": sum(chances) / len(chances),
            "least": min(chances),
            "mark": log(after[whisper.marks].sum()),
            "stop": log(after[whisper.stops].sum()),
        }

    def _woken(self, audio: Audio, prompt: Tokens, wake: str) -> Evidence:
        """How likely the wake phrase's tokens were, and how clearly something else was heard instead."""
        whisper, chances, rivals = self._whisper, [], []
        rows = whisper.write(audio, prompt, self._wakes[wake][:-1], 1)[1]
        for token, row in zip(self._wakes[wake], rows, strict=False):
            spoken = row.copy()
            spoken[whisper.unspoken] = 0
            spoken /= spoken.sum() + 1e-9
            chances.append(log(spoken[whisper.alike(token)].sum()))
            spoken[whisper.alike(token)] = 0
            rivals.append(log(spoken.max() + 1e-3))
        return {
            "first": chances[0],
            "rest": min(chances[1:], default=0),
            "least": min(chances),
            "first rival": rivals[0],
            "rival": max(rivals[1:] or rivals),
            "determiner": float(np.log1p(1e3 * rows[0][self._determiners].sum())),
        }

    def _prompt(self, *sentences: str) -> Tokens:
        stop = "." if self._profile.spaced else "。"
        earlier = "".join(self._opened(each) + stop for each in sentences if each)
        return self._whisper.prompt(self._profile.whisper, earlier)

    def _opened(self, text: str) -> str:
        """As it is written at the start of a sentence."""
        text = self._written.get(text, text)
        return self._gap + text[0].upper() + text[1:]
