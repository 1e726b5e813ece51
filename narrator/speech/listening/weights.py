"""Evidence becomes a probability. `tests/benchmarks/listening_fit.py` fits the weights."""

import json
import math
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_suffix(".json")

HOPELESS = 0.15  # a probability that is not worth the next, dearer step

Evidence = dict[str, float]


@cache
def fitted() -> dict[str, Evidence]:
    weights: dict[str, Evidence] = json.loads(FILE.read_bytes())
    return weights


def odds(question: str, evidence: Evidence) -> float:
    """Of a yes to a question such as "quick.wake", by logistic regression.

    Each word before that, as in "foreign quick.wake", may add weights of its own.
    """
    *variants, plain = question.split()
    total, evidence = 0.0, evidence | {"bias": 1}
    for weights in (fitted()[plain], *(fitted().get(f"{variant} {plain}", {}) for variant in variants)):
        total += sum(weights.get(name, 0) * value for name, value in evidence.items())
    return math.exp(min(total, 30))


def probability(question: str, evidence: Evidence) -> float:
    return 1 - 1 / (1 + odds(question, evidence))


def log(chance: float) -> float:
    """With a floor, so that one hopeless word cannot outweigh all else."""
    return math.log(chance + 1e-5)


def log_odds(chance: float) -> float:
    """How one step's probability counts as evidence for the next."""
    chance = min(chance, 0.995)
    return math.log(chance + 1e-3) - math.log(1 - chance)
