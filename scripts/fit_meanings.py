"""Fits voices/LANG/meanings.npz to the sentences of voices/LANG/meanings.toml.

Usage: .venv/bin/python scripts/fit_meanings.py LANG

Each template is drawn several times, with courtesies and a recogniser's slips. A linear SVM learns the words,
and a small network learns the sentence model's places. How far to trust each is fitted on templates that
they were not shown, which makes the result a probability.
"""

import hashlib
import json
import random
import re
import sys
import warnings
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from narrator.assets import VOICES
from narrator.speech.listening.meaning.evidence import SentenceModel, features
from narrator.speech.listening.meaning.meanings import CARD_ENTRIES, EVERYDAY, NOTHING, SURE
from narrator.speech.listening.meaning.slots import Slots, Span
from narrator.speech.listening.meaning.vocabulary import names, vocabulary, written
from narrator.speech.listening.meaning.words import letters, words
from narrator.speech.models import installed

# The templates of "role" serve for modules and plot cards too.
TAUGHT = (EVERYDAY | CARD_ENTRIES | {NOTHING.command}) - {"module", "plot"}
FOLDS = 5
DRAWS = range(8, 41)  # of a template: more, the more sentences it spells
SPELLINGS = 20  # draws of a template that are kept for `Likeness`
COURTEOUS, SLIPPED = 0.35, 0.2  # shares of the sentences
MOST_FEATURES = 12_000


class Example(NamedTuple):
    command: str
    template: int  # -1 for a listed phrase, which every fold is shown
    spans: list[Span]


def draw(template: str, lists: dict[str, str], rng: random.Random) -> str:
    """One sentence of a template: (this|that), [perhaps], <a list>."""
    while "<" in template:
        template = re.sub(r"<(\w+)>", lambda found: f"({lists[found[1]]})", template)
    template = template.replace("[", "(|(").replace("]", "))")
    while "(" in template:
        template, chosen = re.subn(r"\(([^()]*)\)", lambda found: rng.choice(found[1].split("|")), template)
        if not chosen:
            sys.exit(f"A bracket is not closed: {template}")
    return " ".join(template.split())


def slip(text: str, slips: list[list[str]], stray: list[str], rng: random.Random) -> str:
    """As a recogniser might write it: with a word that sounds alike, a neighbour's word or a wrong letter."""
    said = list(words(text))
    spaced = f" {' '.join(said)} "
    alike = [(word, group) for group in slips for word in group if f" {word} " in spaced]
    kind = rng.random()
    if alike and kind < 0.5:
        word, group = rng.choice(alike)
        return spaced.replace(f" {word} ", f" {rng.choice(group)} ", 1)
    if kind < 0.75 and len(said) > 2:
        said.insert(rng.choice((0, len(said))), rng.choice(stray))
    elif long := [place for place, word in enumerate(said) if len(word) > 4]:
        word = said[place := rng.choice(long)]
        at = rng.randrange(1, len(word))
        said[place] = word[:at] + rng.choice(("", rng.choice(word))) + word[at + 1 :]
    return " ".join(said)


def template_lists(lang: str) -> dict[str, str]:
    data = written(lang)
    lists = {name: text.strip().replace("\n", "|") for name, text in data["lists"].items()}
    for kind in data["names"]:
        lists[kind] = "|".join(name for name, meaning in names(lang).items() if meaning.command == kind)
    return lists


def templates(lang: str) -> list[tuple[str, str]]:
    sentences = written(lang)["sentences"]
    return [(command, line) for command, text in sentences.items() for line in text.split("\n") if line]


def spellings(lang: str) -> list[str]:
    """For `Likeness`. A question about a role would stand for one name only, so those are left out."""
    lists, found = template_lists(lang), set()
    for command, template in templates(lang):
        rng = random.Random(template)
        spelled = (letters(draw(template, lists, rng)) for _ in range(SPELLINGS))
        found |= {f"{command} {each}" for each in spelled if each and command != "role"}
    return sorted(found)


def examples(lang: str) -> list[Example]:
    data, slots, lists = written(lang), Slots(lang), template_lists(lang)
    slips = [[" ".join(words(word)) for word in group.split("|")] for group in data["slips"]]
    counts = Counter(command for command, _ in templates(lang))
    if few := sorted(command for command in TAUGHT if counts[command] < 2):
        sys.exit(f"One template is left out in turn, so these need at least two: {', '.join(few)}.")
    stray = [word for command, line in templates(lang) if command == NOTHING.command for word in words(line)]
    drawn = []
    for number, (command, template) in enumerate(templates(lang)):
        rng = random.Random(template)  # so that a new template changes no other's sentences
        texts = list(dict.fromkeys(draw(template, lists, rng) for _ in range(DRAWS[-1])))
        for text in (texts * DRAWS[0])[: max(len(texts), DRAWS[0])]:
            if rng.random() < COURTEOUS:
                text = draw(rng.choice(("<before> {}", "{} <after>")).format(text), lists, rng)
            if rng.random() < SLIPPED:
                text = slip(text, slips, stray, rng)
            drawn.append(Example(command, number, slots.read(text)))
    said, rng = vocabulary(lang), random.Random(0)
    for phrase, meaning in (said.short | said.questions).items():
        if not meaning.about:
            texts = [
                phrase,
                phrase,
                draw(f"<before> {phrase}", lists, rng),
                draw(f"{phrase} <after>", lists, rng),
            ]
            drawn += [Example(meaning.command, -1, slots.read(text)) for text in texts]
    for wording in data["about"]:
        texts = [wording.format(name=name) for name in rng.sample(list(names(lang)), DRAWS[-1])]
        drawn += [Example("role", -1, slots.read(text)) for text in texts]
    return drawn


def marks(example: Example) -> set[str]:
    return {mark for span in example.spans for mark in span.marks}


class Wording:
    """The SVM over words and letters."""

    def __init__(self, shown: list[Example]) -> None:
        rng = random.Random(0)
        used = Counter(mark for _, mark in {(e.template, mark) for e in shown for mark in marks(e)})
        self.known = {mark for e in shown for mark in marks(e)}
        # A word that only one template has stands, half the time, for the words that none has.
        common = {mark for mark, templates in used.items() if templates > 1}
        rows = [
            features(e.spans, self.known if e.template < 0 or rng.random() < 0.5 else common) for e in shown
        ]
        self.columns = DictVectorizer().fit(rows)
        commands = [example.command for example in shown]
        self.svm = LinearSVC(C=0.3, dual=True, tol=0.01, random_state=0).fit(self._table(rows), commands)
        strength = np.abs(self.svm.coef_).max(axis=0)
        self.columns.restrict(np.sort(np.argsort(-strength)[:MOST_FEATURES]), indices=True)
        self.svm.fit(self._table(rows), commands)

    def _table(self, rows: list[dict[str, float]]) -> object:
        table = self.columns.transform(rows)
        table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
        return table

    def scores(self, asked: list[Example]) -> np.ndarray:
        return self.svm.decision_function(self._table([features(e.spans, self.known) for e in asked]))


def network(places: np.ndarray, commands: np.ndarray) -> MLPClassifier:
    warnings.simplefilter("ignore", ConvergenceWarning)  # it is stopped early on purpose
    return MLPClassifier((192,), alpha=0.003, learning_rate_init=0.004, max_iter=14, random_state=0).fit(
        places, commands
    )


def trust(title: str, scores: list[np.ndarray], truth: np.ndarray, nothing: int) -> np.ndarray:
    """The weight of each kind of score, and a lean toward nothing, that make the truth likeliest."""
    stacked = np.stack(
        [*scores, np.broadcast_to(np.arange(scores[0].shape[1]) == nothing, scores[0].shape)], -1
    )

    def surprise(weights: np.ndarray) -> float:
        return -log_softmax(stacked @ weights, axis=1)[np.arange(len(truth)), truth].mean()

    best = minimize(surprise, np.ones(stacked.shape[-1]), method="L-BFGS-B")
    chances = np.exp(log_softmax(stacked @ best.x, axis=1))
    taken = np.where(chances.max(axis=1) >= SURE, chances.argmax(axis=1), nothing)
    asks, obeyed = truth != nothing, taken != nothing
    print(
        f"{title}, on templates left out: {(taken == truth)[asks].mean():.1%} right,"
        f" {(obeyed & (taken != truth))[asks].mean():.1%} wrong, {obeyed[~asks].mean():.1%} of others obeyed;"
        f" log loss {best.fun:.3f}"
    )
    return best.x


def fingerprint(lang: str) -> str:
    """Of what the weights were fitted to. A new name or wake phrase needs no new fit."""
    parts = [
        written(lang)[part]
        for part in ("about", "short", "questions", "timers", "slots", "slips", "lists", "sentences")
    ]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def packed(lines: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def fit(lang: str) -> dict[str, np.ndarray]:
    drawn = examples(lang)
    commands, truth = np.unique([example.command for example in drawn], return_inverse=True)
    nothing = list(commands).index(NOTHING.command)
    fold = np.array([-1 if example.template < 0 else example.template % FOLDS for example in drawn])
    print(f"{len(drawn)} sentences from {max(example.template for example in drawn) + 1} templates")

    by_words = np.zeros((len(drawn), len(commands)))
    for out in range(FOLDS):
        wording = Wording([drawn[row] for row in np.flatnonzero(fold != out)])
        by_words[fold == out] = wording.scores([drawn[row] for row in np.flatnonzero(fold == out)])
    wording = Wording(drawn)
    step = np.abs(wording.svm.coef_).max() / 127
    fitted = {
        "fingerprint": packed([fingerprint(lang)]),
        "commands": packed(list(commands)),
        "examples": packed(spellings(lang)),
        "known": packed(sorted(wording.known)),
        "features": packed(wording.columns.feature_names_),
        "weights": np.round(wording.svm.coef_.T / step).astype(np.int8),
        "step": step,
        "bias": wording.svm.intercept_,
        "alone": trust("Words alone", [by_words[fold >= 0]], truth[fold >= 0], nothing),
    }
    if not written(lang).get("sentence_model"):
        return fitted

    model = SentenceModel(installed("sentences", lang) or sys.exit("Run `narrator models get checker`."))
    places = np.array([model.place(example.spans) for example in drawn])
    by_model = np.zeros_like(by_words)
    for out in range(FOLDS):
        net = network(places[fold != out], truth[fold != out])
        hidden = np.maximum(places[fold == out] @ net.coefs_[0] + net.intercepts_[0], 0)
        by_model[fold == out] = hidden @ net.coefs_[1] + net.intercepts_[1]
    net = network(places, truth)
    both = [by_words[fold >= 0], by_model[fold >= 0]]
    return fitted | {
        "hidden": net.coefs_[0].astype(np.float16),
        "hidden_bias": net.intercepts_[0],
        "output": net.coefs_[1].astype(np.float16),
        "output_bias": net.intercepts_[1],
        "together": trust("With the sentence model", both, truth[fold >= 0], nothing),
    }


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (VOICES / sys.argv[1] / "meanings.toml").is_file():
        sys.exit(__doc__)
    np.savez_compressed(VOICES / sys.argv[1] / "meanings.npz", **fit(sys.argv[1]))
