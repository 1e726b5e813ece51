"""What the narrator remembers of an evening's games, and says of them as each ends."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct

from narrator.narration.honours import Honour
from narrator.narration.lines import Line, Player, line, players
from narrator.rules.events import Winner
from narrator.rules.roles import EVIL, GOOD

STREAK = 3
MOST_NAMED = 3
MOST_SHOWN = 6
MOST_EACH = 2
# No line is heard the same way more than twice in this many games.
GAMES_IN_MIND = 5


class Finished(Struct):
    """Only what its ending made public."""

    id: str
    people: list[str | None]  # Name keys, by seat. None for a bot, or a name that was erased.
    winner: Winner
    winners: list[int]
    knife: int | None = None
    fallen: list[int] = []  # Whom the knife rightly named.
    honours: list[Honour] = []
    spoken: int = 0  # How many of them, from the first.

    def won(self, person: str | None) -> bool | None:
        """None if they did not play."""
        return self.people.index(person) in self.winners if person and person in self.people else None


def award(games: Sequence[Finished], earned: list[Honour]) -> None:
    """Gives the last game its honours. Those spoken are the best that have not been heard lately."""
    game = games[-1]
    heard = Counter(it.id for past in games[-GAMES_IN_MIND:-1] for it in past.honours[: past.spoken])
    spoken: list[Honour] = []
    for honour in sorted(earned, key=lambda it: heard[it.id]):
        if heard[honour.id] < 2 and not any(set(honour.seats) & set(it.seats) for it in spoken):
            spoken.append(honour)
    # The table wants to talk, so a remark on the evening takes the second one's place.
    spoken = spoken[: 1 if len(remarks(games)) > 1 else 2]
    shown = list(spoken)
    for honour in earned:
        held = Counter(seat for it in shown for seat in it.seats)
        if honour not in shown and all(held[seat] < MOST_EACH for seat in honour.seats):
            shown.append(honour)
    game.honours, game.spoken = shown[:MOST_SHOWN], len(spoken)


def closing(games: Sequence[Finished]) -> list[Line]:
    return [*(it.spoken for it in games[-1].honours[: games[-1].spoken]), *remarks(games)]


def remarks(games: Sequence[Finished]) -> list[Line]:
    """The tally, and the one thing that most stands out."""
    if len(games) < 2:
        return []
    wins = Counter(game.winner for game in games)
    tally = line("evening.tally", count=len(games), good=wins[GOOD], evil=wins[EVIL])
    return [tally, *list(_news(games))[:1]]


def _news(games: Sequence[Finished]) -> Iterator[Line]:
    game, before = games[-1], games[-2]
    if before.knife is not None and game.won(foe := before.people[before.knife]) is False:
        for person in (before.people[seat] for seat in before.fallen):
            if game.won(person):
                seat, other = (Player(game.people.index(it)) for it in (person, foe))
                yield line("evening.revenge", seat=seat, other=other)
    # By winning seat: whether they won each game that they played, the latest first.
    records = {
        seat: [won for past in reversed(games) if (won := past.won(game.people[seat])) is not None]
        for seat in game.winners
    }
    firsts = [seat for seat, record in records.items() if len(record) >= STREAK and sum(record) == 1]
    if 0 < len(firsts) <= MOST_NAMED:
        yield line("evening.first_win", seats=players(firsts))
    runs = {seat: len(list(takewhile(bool, record))) for seat, record in records.items()}
    longest = max(runs.values(), default=0)
    if longest >= STREAK and len(best := [it for it in runs if runs[it] == longest]) <= MOST_NAMED:
        yield line("evening.streak", seats=players(best), count=longest)
    run = len(list(takewhile(lambda past: past.winner == game.winner, reversed(games))))
    if game.winner in (GOOD, EVIL) and STREAK <= run < len(games):
        yield line(f"evening.{game.winner}_streak", count=run)
