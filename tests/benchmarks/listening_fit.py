"""Fits the listener's weights to the `fitting` scenes of `listening_scenes` and `languages`.

python -m tests.benchmarks.listening_fit FOLDER [quick|careful|sphinx…]

It needs the checker, for English and for any other language. A reader hears the scenes, all its evidence is
labelled from the truth, and a logistic regression is fitted to each question. What the models said is kept in
FOLDER/kept, so a second run is quick; delete it after teaching the speller or changing a recogniser.
"""

import json
import pickle
import sys
from collections import defaultdict
from multiprocessing import Pool
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from narrator.speech.listening import weights
from narrator.speech.listening.judging import Verdict
from narrator.speech.listening.meaning import NOTHING, Guess
from narrator.speech.listening.sound import RATE
from narrator.speech.listening.waking import LEAD
from tests.benchmarks.listening_kept import kept_hearing
from tests.speech.listening.scenes import asked_for, listen, recorded

# pocketsphinx is deaf in a crowd, and takes only its fixed phrases.
FOR_SPHINX = """
room crosstalk over talk computer near_misses poor others waiting answers pushed questions entries remarks
"""
SHRINKAGE = 0.5
UNCLEAR = {"command": None}  # too near a call to count either way


class Scene:
    def __init__(self, path, reader):
        self.path, self.reader = path, reader
        self.truth = json.loads(path.with_suffix(".json").read_bytes())
        self.calls = [each for each in self.truth["commands"] + self.truth["others"] if each["command"]]
        self.quotes = [each for each in self.truth["others"] if f" {self.truth['wake']} " in each["said"]]
        engine = "sphinx" if reader == "sphinx" else "checker"
        self.stretches = path.parents[1] / "kept" / f"{engine} stretches {path.stem}"

    def call_at(self, start, wake):
        offset, number = min(
            ((abs(start / RATE - each["start"]), n) for n, each in enumerate(self.calls)), default=(9, 0)
        )
        if offset > 1.2:
            return (
                UNCLEAR if any(each["start"] < start / RATE < each["end"] for each in self.quotes) else None
            )
        said = self.calls[number].get("wake", self.truth["wake"])
        return self.calls[number] if offset < 0.35 and wake == said.lower() else UNCLEAR

    def spots(self):
        """It also keeps each stretch that a listener would read, if it made no mistake."""
        found, true, stretches = [], defaultdict(list), []
        with kept_hearing(self.path, self.reader) as hearing:
            weigh, feed = hearing.waking.weigh, hearing.feed
            unprompted = sorted(each["start"] for each in self.calls if each.get("wake") == "")

            def fed(frame, at):
                if unprompted and at > unprompted[0] - 0.6:
                    del unprompted[0]
                    hearing.expect_answer(3) if self.path.stem == "answers" else hearing.push()
                return feed(frame, at)

            def weighed(name, spot):
                call, chance = self.call_at(spot.start, spot.wake), weigh(name, spot)
                if not call:
                    found.append((f"{name}.spot", [(spot.evidence, False)]))
                elif call is not UNCLEAR:
                    true[call["start"]].append((chance, (f"{name}.spot", [(spot.evidence, True)])))
                return chance

            def settled(_, stretch, setting):
                call = self.call_at(setting.start + LEAD, stretch.wake)
                stretches.append((stretch, setting, call))
                if not call or call is UNCLEAR:
                    return Verdict(0, [])
                is_whole = setting.end / RATE > call["end"] - 0.1
                is_obeyed = is_whole and (stretch.paused or call["said"] in stretch.listed)
                return Verdict(1, [Guess(_meant(call), 1)] * is_obeyed)

            with (
                patch.object(hearing.waking, "weigh", weighed),
                patch.object(hearing.judge, "settle", settled),
                patch.object(hearing, "feed", fed),
            ):
                listen(hearing, *recorded(hearing, self.path))
        self.stretches.write_bytes(pickle.dumps([each for each in stretches if each[2] is not UNCLEAR]))
        # Other searches of the same call cut it short.
        return found + [max(each, key=lambda pair: pair[0])[1] for each in true.values()]

    def readings(self):
        found = []
        with kept_hearing(self.path, self.reader) as hearing:
            recorded(hearing, self.path)
            judge, verdict = hearing.judge, hearing.judge.verdict

            def judged(name, reading, stretch, setting):
                # Without its greeting the phrase is worth hearing only before a short command.
                is_unheard = call and "bare" in reading.wake and call["said"] not in stretch.listed
                if name.endswith(self.reader) and not is_unheard:
                    found.append((f"{name}.wake", [(judge.call(reading, setting), bool(call))]))
                if name.endswith(self.reader) and call:
                    reading = reading._replace(transcripts=list(reading.transcripts))
                    # So far only the wake phrase may have been said.
                    has_begun = setting.end / RATE > call["start"] + call.get("after", 0) + 0.2
                    rivals = [
                        (evidence, has_begun and asked_for(meaning.fields()) == _meant(call))
                        for meaning, evidence in judge.candidates(reading, stretch, setting)
                    ]
                    found.extend([(f"{name}.meaning", rivals)] if rivals else [])
                return verdict(name, reading, stretch, setting)

            with patch.object(judge, "verdict", judged):
                for stretch, setting, call in pickle.loads(self.stretches.read_bytes()):  # noqa: B007
                    judge.settle(hearing.readers, stretch, setting)
        return found


def _meant(call):
    return NOTHING if call["command"] == "none" else asked_for(call)


def regression(examples):
    """An example is a question, and rival answers' evidence with whether each is right. Perhaps none is.

    The weights are drawn towards zero, so those of a variant differ only where they must.
    """
    rows = [
        {
            f"{' '.join((*variant, question.split()[-1]))}:{name}": float(value)
            for variant in ((), *zip(question.split()[:-1]))
            for name, value in (evidence | {"bias": 1}).items()
        }
        for question, rivals in examples
        for evidence, _ in rivals
    ]
    table = (columns := DictVectorizer()).fit_transform(rows)
    owner = np.array([number for number, (_, rivals) in enumerate(examples) for _ in rivals])
    is_right = np.array([is_right for _, rivals in examples for _, is_right in rivals], bool)
    none_is = np.bincount(owner, is_right) == 0
    # Each weight is scaled by the spread of its evidence, where there is any.
    counts = np.maximum(np.ravel((table != 0).sum(axis=0)), 1)
    means, squares = (np.ravel(table.power(power).sum(axis=0)) / counts for power in (1, 2))
    spreads = np.sqrt(np.maximum(squares - means**2, 0.3**2))
    pull = SHRINKAGE * np.array(
        [3 if " " in name.partition(":")[0] else 1 for name in columns.feature_names_]
    )

    def surprise(scaled):
        odds = np.exp(np.minimum(table @ (scaled / spreads), 60))
        every, right = 1 + np.bincount(owner, odds), none_is + np.bincount(owner, odds * is_right)
        slope = table.T @ (odds / every[owner] - odds * is_right / right[owner]) / spreads
        return np.log(every / right).sum() + pull @ scaled**2 / 2, slope + pull * scaled

    best = minimize(surprise, np.zeros(len(spreads)), jac=True, method="L-BFGS-B").x / spreads
    found = defaultdict(dict)
    for column, weight in zip(columns.feature_names_, best.round(3).tolist(), strict=True):
        question, name = column.split(":")
        found[question] |= {name: weight} if weight else {}
    return found


def calibration(examples):
    """The mean surprise at the truth, and how often the answers of each probability were right."""
    chances, answers, surprise = [], [], 0
    for question, rivals in examples:
        odds = np.array([weights.odds(question, evidence) for evidence, _ in rivals])
        is_right = np.array([is_right for _, is_right in rivals], bool)
        chances += [*odds / (1 + odds.sum())]
        answers += [*is_right] if is_right.sum() < 2 else [*is_right * odds / odds[is_right].sum()]
        surprise -= np.log((odds[is_right].sum() or 1) / (1 + odds.sum()))
    chances, answers, bands = (
        np.array(chances),
        np.array(answers),
        np.digitize(chances, (0.03, 0.3, 0.8, 0.95)),
    )
    return f"{surprise / len(examples):.3f} nats; " + ", ".join(
        f"{chances[bands == band].mean():.0%} said and {answers[bands == band].mean():.0%} of {count} were"
        for band in range(5)
        if (count := (bands == band).sum())
    )


def fit(scenes, step):
    found = defaultdict(list)
    with Pool() as pool:
        for examples in pool.imap(step, scenes):
            for example in examples:
                found[example[0].split()[-1]].append(example)
    for question, examples in found.items():
        weights.fitted().update(regression(examples))
        print(f"{question}: {calibration(examples)}", flush=True)
    weights.FILE.write_text(json.dumps(weights.fitted(), indent=1, sort_keys=True) + "\n")


def main(folder, *readers):
    paths = sorted(Path(folder, "fitting").glob("*.flac"))
    for reader in readers or ("quick", "careful", "sphinx"):
        scenes = [
            Scene(path, reader) for path in paths if reader != "sphinx" or path.stem in FOR_SPHINX.split()
        ]
        # The spots choose what is read, so the scenes are heard again with their new weights.
        for step in (Scene.spots, Scene.spots, Scene.readings)[-1 if reader == "careful" else 0 :]:
            fit(scenes, step)


if __name__ == "__main__":
    main(*sys.argv[1:])
