"""What the narrator says of a game with real cards. It knows no role, team or count of votes."""

from collections.abc import Iterator, Sequence

from narrator.narration import announcements, big_box, questions
from narrator.narration.facts import decided, score
from narrator.narration.lines import Beat, Line, Player, line, say
from narrator.rules import entries, events
from narrator.rules.cards import CARDS
from narrator.rules.roles import GOOD
from narrator.rules.scoresheet import CardEntry, Scoresheet
from narrator.rules.views import Board

# Of all that the modules do, what a table is apt to forget.
_CHORES = ("revealer_shown", "lady", "switches_dealt", "lancelot_card", "plots_drawn", "evil_revealed")


def said_back(entry: CardEntry) -> Line:
    """The entry, as a part of a sentence."""
    match entry.kind:
        case "cards" if entry.cards:
            counts = [(card, entry.cards.count(card)) for card in CARDS if card in entry.cards]
            return line(
                "cards.entry.cards", cards=tuple(line(f"words.cards.{c}", count=n) for c, n in counts)
            )
        case "cards":
            return line("cards.entry.no_fails")
        case "leader":
            return line("cards.entry.leader", seat=Player(entry.number or 0))
        case "target":
            return line("cards.entry.target", quest=(entry.number or 0) + 1)
    return line(f"cards.entry.{entry.kind}")


def results(entry: CardEntry, sheet: Scoresheet) -> Iterator[Beat]:
    """Of the entry that the sheet has just taken. They always say what it was."""
    board = sheet.board
    match entry.kind:
        case "approved" | "rejected":
            yield say(f"cards.{entry.kind}", len(board.proposals) - 1, sound=entry.kind)
        case "vetoed" | "recruited" | "not_recruited":
            yield say(f"cards.{entry.kind}")
    for event in sheet.told:
        match event:
            case events.QuestResult(quest, outcome):
                yield say(f"day.{outcome}", len(board.proposals), sound=f"card_{outcome}", quest=quest + 1)
                yield from announcements.cards_played(board.proposals[-1], board)
                if board.quests.count(None) < len(board.quests) - 1 and not decided(board):
                    yield score(board)
            case events.Rejected() | events.HuntBegan():
                yield from announcements.announce(event, board)
            case entries.RogueMarker() | entries.MessageMarker() if not decided(board):
                yield from big_box.announce(event, board)
    if sheet.ending:
        winner, reason = sheet.ending
        good_won = winner == GOOD or reason == "good_rogue"
        yield Beat(announcements.verdict(reason), "good_wins" if good_won else "evil_wins")


def chores(sheet: Scoresheet) -> Iterator[Beat]:
    return (say(f"cards.due.{kind}") for kind in _CHORES if kind in sheet.due)


def prompt(sheet: Scoresheet, names: Sequence[str]) -> Iterator[Beat]:
    """What the table is to do next."""
    board = sheet.board
    match sheet.stage:
        case "vote":
            yield from _turn(board, names)
        case "quest":
            yield say("cards.play", len(board.proposals) - 1)
            if board.fails_needed[board.quest or 0] > 1:
                yield say("prompts.two_fails")
        case "target" | "recruit":
            yield say(f"cards.{sheet.stage}")
        case "knife":
            yield say(
                "cards.assassin" if "assassin" in board.roles and not sheet.recruited else "cards.knife"
            )
            yield from (say(f"prompts.or_{quarry}") for quarry in board.quarries if quarry != "merlin")


def _turn(board: Board, names: Sequence[str]) -> Iterator[Beat]:
    first = not board.proposals and not board.leader
    leader = (
        Player(board.leader) if names[board.leader] else line(f"cards.{'first' if first else 'next'}_one")
    )
    if board.quest is None:
        yield say("cards.pick_quest", leader=leader)
        return
    size, take = board.sizes[board.quest], len(board.proposals)
    if board.rejections:
        yield say("cards.pick_again", take, leader=leader, count=size)
        return
    yield say("cards.pick", take, leader=leader, quest=board.quest + 1, count=size)
    if board.fails_needed[board.quest] > 1:
        yield say("prompts.two_fails")


def reply(
    question: str, about: str | None, quest: int | None, sheet: Scoresheet, names: Sequence[str]
) -> list[Beat]:
    board = sheet.board

    def usual(question: str) -> list[Beat]:
        return questions.reply(question, about, board, sheet.setup, quest=quest)

    def leading(key: str, seat: int) -> Beat:
        return say(f"cards.{key}", seat=Player(seat) if names[seat] else line("cards.place", number=seat + 1))

    if question in ("roles", *questions.EXPLAINED):
        return usual(question)
    if question == "quest_team":
        return [say("cards.teams_unknown")]
    if question == "quest_result":
        return [beat for beat in usual(question) if beat.line and beat.line.key != "questions.quest_team"]
    if sheet.ending:
        return [say("questions.over"), Beat(announcements.verdict(sheet.ending[1]))]
    if question in ("score", "team_size", "rejections") or (question == "next_leader" and decided(board)):
        return usual(question)
    if question == "next_leader":
        return [leading("leads_next", (board.leader + 1) % len(names))]
    beats = usual("score") if question == "status" and any(board.quests) else []
    if decided(board):
        return [*beats, *prompt(sheet, names)]
    if question == "status":
        beats += usual("team_size") + (usual("rejections") if board.rejections else [])
    return [*beats, leading("leads", board.leader), *(() if sheet.stage == "vote" else prompt(sheet, names))]
