"""Finds the names, numbers and lengths of time in a sentence, so that its other words can be judged alone."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import dropwhile, pairwise
from typing import Any

from unicode_rbnf import FormatPurpose, RbnfEngine

from narrator.speech.listening.meaning.meanings import Meaning
from narrator.speech.listening.meaning.vocabulary import names, written
from narrator.speech.listening.meaning.words import Words, sound, words

SPELLED = (*range(121), 150, 180, 240, 300)
# How much of a name's spelling a recogniser must get right.
ALIKE = 0.82


@dataclass(frozen=True)
class Span:
    """A word or a few, with every sense that they have: "second" is a number and a unit."""

    words: Words
    name: Meaning | None = None
    number: float | None = None
    unit: int | None = None  # in seconds
    one: bool = False  # before a unit or a Fail, or a unit that needs no number
    joins: bool = False  # the parts of a length of time
    fail: bool = False
    quest: bool = False
    latest: bool = False  # of the quests

    @property
    def marks(self) -> Words:
        """What stands for it when the sentence is judged."""
        if self.name:
            return ("<name>",)
        if self.unit:
            return (f"<{self.unit}s>",)
        if self.number is not None:
            return ("<one>" if self.number == 1 else "<number>",)
        return self.words


class Slots:
    def __init__(self, lang: str) -> None:
        articles = written(lang)["slots"]["articles"]
        # Pairs of letters, such as 两兩, where a recogniser may write either of two scripts.
        pairs = written(lang)["slots"].get("same_letters", "").split()
        self._same = {ord(other): own for other, own in pairs}
        self._names = {
            _run_together(tuple(dropwhile(articles.__contains__, words(name)))): meaning
            for name, meaning in names(lang).items()
        }
        self._spans: dict[Words, Span] = {}
        for phrase, sense in _senses(lang):
            said = words(phrase.translate(self._same))
            self._spans[said] = replace(self._spans.get(said, Span(said)), **sense)
        self._longest = max(map(len, [*self._spans, *map(words, names(lang))]))

    def read(self, text: str) -> list[Span]:
        said, spans = words(text.translate(self._same)), []
        while said:
            spans.append(self._opening(said))
            said = said[len(spans[-1].words) :]
        return spans

    def _opening(self, said: Words) -> Span:
        for length in range(min(len(said), self._longest), 0, -1):
            if name := self._names.get(_run_together(said[:length])):
                return Span(said[:length], name=name)
            if span := self._spans.get(said[:length]):
                return span
        if said[0][0].isdecimal():
            with suppress(ValueError):
                whole, _, sixtieths = said[0].replace(",", ".").partition(":")
                return Span(said[:1], number=float(whole) + float(sixtieths or 0) / 60)
        return Span(said[:1])

    def mend(self, spans: list[Span], known: Container[str]) -> list[Span]:
        """Takes a strange word that is spelled much like a name for that name."""

        def mended(span: Span) -> Span:
            if span == Span(span.words) and span.words[0] not in known:
                for name in get_close_matches(_run_together(span.words), self._names, 1, ALIKE):
                    return Span(span.words, name=self._names[name])
            return span

        return list(map(mended, spans))


def _run_together(said: Words) -> str:
    return sound(said).replace(" ", "")


def _senses(lang: str) -> Iterator[tuple[str, dict[str, Any]]]:
    data = written(lang)["slots"]
    speller = RbnfEngine.for_language(data["spelling"])
    for purpose, numbers in ((FormatPurpose.CARDINAL, SPELLED), (FormatPurpose.ORDINAL, range(1, 11))):
        for number in numbers:
            with suppress(ValueError):  # a language with no ordinals of its own
                for rules, spelled in speller.format_number(number, purpose).text_by_ruleset.items():
                    if "financial" not in rules:  # those of cheques are also parts of everyday words
                        yield spelled, {"number": number}
    for sense in ("number", "unit"):
        yield from ((phrase, {sense: value}) for phrase, value in data[sense].items())
    for sense in ("one", "joins", "fail", "quest", "latest"):
        yield from ((phrase, {sense: True}) for phrase in data[sense])


def filled(command: str, spans: list[Span]) -> Meaning:
    """The command with the details that the sentence gives it."""
    match command:
        case "role":
            return next((span.name for span in spans if span.name), Meaning("role"))
        case "timer":
            return Meaning(command, seconds=_seconds(spans))
        case "quest_result" | "quest_team" | "team_size":
            return Meaning(command, quest=_quest(spans))
        case "failed":
            return Meaning(command, fails=_fails(spans))
    return Meaning(command)


def _seconds(spans: list[Span]) -> int | None:
    """The last length of time: "two and a half minutes", "a minute and a half", "one minute thirty"."""
    total, amount, unit, joined = 0.0, 0.0, 0, False
    for before, span in zip([Span(()), *spans], [*spans, Span(())], strict=True):
        if span.unit and (amount or before.one or span.one):
            total = (total if joined and span.unit < unit else 0) + (amount or 1) * span.unit
            amount, unit, joined = 0, span.unit, True
        elif span.number is not None:
            adds = span.number < 1 or span.number < amount == 100
            amount = amount + span.number if adds else span.number
        elif not (span.joins or span.one):
            if joined:
                total += amount * (unit if amount < 1 else unit // 60)
            amount, joined = 0, False
    if not total:
        # "A timer for five" is in minutes. Where the word for "a" is also a number, it is no length.
        total = 60 * next((span.number for span in reversed(spans) if span.number and not span.one), 0)
    return round(min(total, 1e9)) or None


def _quest(spans: list[Span]) -> int | None:
    """The number that stands nearest to the word for a quest, or else the first."""
    nouns = [place for place, span in enumerate(spans) if span.quest] or [0]
    numbered = [place for place, span in enumerate(spans) if span.latest or span.number]
    if not numbered:
        return None
    nearest = min(numbered, key=lambda place: min(abs(place - noun) for noun in nouns))
    return round(min(spans[nearest].number or 0, SPELLED[-1])) or None


def _fails(spans: list[Span]) -> int | None:
    for count, noun in pairwise(spans):
        if noun.fail and (count.one or count.number):
            return round(min(count.number or 1, SPELLED[-1]))
    return None
