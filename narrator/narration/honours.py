"""The honours of a finished game. They rest on its board and the season, both public, and on nothing else."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from narrator.narration.lines import Line, line, players
from narrator.rules import entries
from narrator.rules.cards import FAIL, FAILING, SUCCESS
from narrator.rules.events import Result
from narrator.rules.roles import EVIL, GOOD, PLAIN, ROLES
from narrator.rules.setup import QUESTS_TO_WIN, REJECTIONS_TO_LOSE
from narrator.rules.views import Attempt, Board

# The best first: what is rare, and makes a table shout.
HONOURS = (
    *("first_win", "friendly_fire", "lone_voice", "sleeper", "hot_streak", "drought", "milestone"),
    *("true_compass", "silver_tongue", "puppeteer", "marksman", "plain_sight", "turncoat", "saboteur"),
    *("wolf", "brink", "fooled", "after_you", "wrecker", "new_role", "decoy", "unheeded", "dead_eye"),
    *("bad_company", "good_judge", "pillar", "bench"),
)
MOST_SHARING = 2  # What more have done is no distinction.
MILESTONES = (10, 25)  # And every fiftieth game.
LONG_RUN = 5


class Career(NamedTuple):
    """One person's season before this game."""

    games: int = 0
    wins: int = 0
    run: int = 0  # Wins in a row, or losses if below zero.
    hits: int = 0  # With the knife.
    luckless: tuple[str, ...] = ()  # Roles that they have played more than once, and never won with.


class Honour(Struct, frozen=True):
    id: str
    seats: tuple[int, ...]
    count: int = 0

    @property
    def name(self) -> Line:
        return line(f"honours.{self.id}.name")

    @property
    def why(self) -> Line:
        return line(f"honours.{self.id}.why", count=self.count)

    @property
    def spoken(self) -> Line:
        return line("honours.award", name=self.name, seats=players(self.seats), why=self.why)


# An honour, a seat that has a claim to it, and how strong a one.
Claims = Iterator[tuple[str, int, int]]


def honours(board: Board, careers: Sequence[Career | None] = ()) -> list[Honour]:
    """All that were earned, the best first. `careers` is by seat."""
    if not (result := board.result):
        return []
    return _awarded(
        *_ending(result),
        *_miss(board, result),
        *_quests(board, result),
        *_leading(board, result),
        *_votes(board, result),
        *_cards(board),
        *_season(result, careers),
    )


def card_honours(result: Result, careers: Sequence[Career | None]) -> list[Honour]:
    """With real cards no team or vote is known."""
    return _awarded(*_ending(result), *_season(result, careers))


def quarry_hit(result: Result) -> str | None:
    quarry, hit, _ = result.reason.partition("_assassinated")
    return quarry if hit else None


def _awarded(*made: tuple[str, int, int]) -> list[Honour]:
    claims: dict[str, dict[int, int]] = {}
    for id, seat, count in made:
        claims.setdefault(id, {})[seat] = count
    earned = []
    for id in sorted(claims, key=HONOURS.index):
        most = max(claims[id].values())
        seats = tuple(sorted(seat for seat, count in claims[id].items() if count == most))
        if len(seats) <= MOST_SHARING:
            earned.append(Honour(id, seats, most))
    return earned


def spies(attempt: Attempt) -> list[int]:
    """Those of the team who were then Evil."""
    return [seat for seat in attempt.team if attempt.sides and attempt.sides[seat] == EVIL]


def _went(board: Board, *outcomes: str) -> Counter[int]:
    return Counter(seat for it in board.proposals if it.outcome in outcomes for seat in it.team)


def _always(board: Board, result: Result, side: str) -> list[int]:
    sides = [result.sides, *(attempt.sides for attempt in board.proposals if attempt.sides)]
    return [seat for seat in range(len(result.roles)) if all(then[seat] == side for then in sides)]


def _ending(result: Result) -> Claims:
    if quarry_hit(result):
        yield "dead_eye", result.knife, 0
    for seat in result.winners:
        if result.sides[seat] != ROLES[result.roles[seat]].side:
            yield "turncoat", seat, 0


def _miss(board: Board, result: Result) -> Claims:
    for stab in board.logged(entries.Assassination):
        if stab.hit:
            continue
        for seat in stab.targets:
            if result.sides[seat] == EVIL:
                yield "friendly_fire", result.knife, 0
            elif result.roles[seat] not in (*stab.quarry, "merlin"):
                yield "decoy", seat, 0
        merlin = result.roles.index("merlin")
        if stab.quarry == ["merlin"] and (count := _went(board, SUCCESS, FAIL)[merlin]) >= QUESTS_TO_WIN:
            yield "plain_sight", merlin, count


def _quests(board: Board, result: Result) -> Claims:
    won, lost = _went(board, SUCCESS), _went(board, FAIL)
    for seat in _always(board, result, EVIL):
        if won[seat] >= 2:
            yield "wolf", seat, won[seat]
        if lost[seat] == QUESTS_TO_WIN:
            yield "wrecker", seat, 0
    for seat in _always(board, result, GOOD):
        if won[seat] == QUESTS_TO_WIN:
            yield "pillar", seat, 0
        if lost[seat] >= 2:
            yield "bad_company", seat, lost[seat]
    for seat in range(len(result.roles)):
        if not won[seat] + lost[seat] and sum(map(bool, board.quests)) >= QUESTS_TO_WIN:
            yield "bench", seat, 0
    for attempt in board.proposals:
        if attempt.outcome == SUCCESS and not attempt.fails and len(evil := spies(attempt)) > 1:
            yield from (("after_you", seat, attempt.quest + 1) for seat in evil)


def _leading(board: Board, result: Result) -> Claims:
    tries: Counter[int] = Counter()
    for attempt in board.proposals:
        leader, evil = attempt.leader, spies(attempt)
        aboard = {result.roles[seat] for seat in attempt.team}
        tries[attempt.round] += 1
        if attempt.outcome == SUCCESS and tries[attempt.round] == REJECTIONS_TO_LOSE:
            yield "brink", leader, 0
        if attempt.sides and attempt.sides[leader] == EVIL:
            if attempt.outcome == FAIL and attempt.approvals == len(result.roles):
                yield "silver_tongue", leader, 0
            if attempt.outcome == FAIL and leader not in attempt.team:
                yield "puppeteer", leader, 0
        elif result.roles[leader] == "percival" and "morgana" in aboard and "merlin" not in aboard:
            yield "fooled", leader, 0
        elif attempt.team and not evil and attempt.approved is False:
            yield "unheeded", leader, 0
        elif not evil and attempt.outcome and len(attempt.team) > 2 and result.roles[leader] != "merlin":
            yield "good_judge", leader, len(attempt.team)


def _votes(board: Board, result: Result) -> Claims:
    """The board has them only where they were open, or all is told."""
    known = [(attempt, attempt.votes) for attempt in board.proposals if attempt.votes]
    for seat in _always(board, result, GOOD):
        right = all(votes[seat] != bool(spies(attempt)) for attempt, votes in known)
        if right and len(known) > QUESTS_TO_WIN and result.roles[seat] != "merlin":
            yield "true_compass", seat, len(known)
        if any(it.outcome == FAIL and votes.count(False) == 1 and not votes[seat] for it, votes in known):
            yield "lone_voice", seat, 0


def _cards(board: Board) -> Claims:
    """The board has them only where all is told."""
    failed: dict[int, list[bool]] = {}
    for attempt in board.proposals:
        for seat, card in played(attempt):
            failed.setdefault(seat, []).append(card in FAILING)
    for seat, fails in failed.items():
        if any(fails) and fails.index(True) >= 2:
            yield "sleeper", seat, fails.index(True)
        if sum(fails) >= QUESTS_TO_WIN:
            yield "saboteur", seat, sum(fails)


def played(attempt: Attempt) -> Iterable[tuple[int, str]]:
    return zip(attempt.team, attempt.played or (), strict=False)


def _season(result: Result, careers: Sequence[Career | None]) -> Claims:
    for seat, career in enumerate(careers):
        if career is None:
            continue
        if (games := career.games + 1) in MILESTONES or games % 50 == 0:
            yield "milestone", seat, games
        if quarry_hit(result) and seat == result.knife and career.hits >= 2:
            yield "marksman", seat, career.hits + 1
        if seat not in result.winners:
            continue
        # In a group's first game, everybody is new.
        if not career.wins and any(other and other.wins for other in careers):
            yield "first_win", seat, 0
        elif career.run <= -LONG_RUN:
            yield "drought", seat, -career.run
        elif career.run + 1 >= LONG_RUN:
            yield "hot_streak", seat, career.run + 1
        if result.roles[seat] in set(career.luckless) - set(PLAIN.values()):
            yield "new_role", seat, 0
