"""What the narrator is to say: lines, and the beats that time them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from narrator.language.phrasebook import Digits, Line, Player, Seat, Value
from narrator.rules.roles import ROLES

__all__ = [
    "Beat",
    "Line",
    "Player",
    "Seat",
    "Value",
    "called",
    "line",
    "names_players",
    "notice",
    "people",
    "players",
    "say",
    "term",
]


@dataclass(frozen=True)
class Beat:
    line: Line | None = None
    sound: str | None = None  # Played as the beat starts.
    hold: float = 0.0  # Seconds of silence after the line.
    prompt: bool = False  # It asks for a decision, and is stale once that is answered.
    lang: str | None = None  # Where it is not the kiosk's, as in a bilingual night.
    speaker: int | None = None  # The seat of the bot that says it, in place of the narrator.


def line(key: str, take: int = 0, /, **values: Value) -> Line:
    return Line(key, tuple(sorted(values.items())), take)


def say(key: str, take: int = 0, *, sound: str | None = None, hold: float = 0.0, **values: Value) -> Beat:
    return Beat(line(key, take, **values), sound, hold)


def people(seats: Iterable[int]) -> tuple[Seat, ...]:
    return tuple(map(Seat, seats))


def players(seats: Iterable[int]) -> tuple[Player, ...]:
    return tuple(map(Player, seats))


def names_players(value: Value) -> bool:
    if isinstance(value, Line):
        return any(names_players(fact) for _, fact in value.values)
    return any(map(names_players, value)) if isinstance(value, tuple) else isinstance(value, Player)


def term(group: str, id: str, part: str = "name") -> Line:
    return Line(f"terms.{group}.{id}.{part}")


def called(id: str) -> Line:
    """A role or a module, as a sentence names it."""
    return term("roles", id, "called") if id in ROLES else term("modules", id)


def notice(key: str, **values: Any) -> Line:
    """A line of `lines/notices.ftl`, which are about the evening and not the game."""
    facts: dict[str, Value] = {}
    for name, value in values.items():
        match name:
            case "seat" | "to":
                facts[name] = Seat(value)
            case "seats":
                facts[name] = people(value)
            case "added" | "removed":
                facts[name] = tuple(map(called, value))
            case "digits" | "address" | "port":
                facts[name] = Digits(str(value))
            case _:
                facts[name] = value
    if key == "adapted" and not (facts["added"] and facts["removed"]):
        key = "added" if facts["added"] else "removed"
    return line(f"notices.{key}", **facts)
