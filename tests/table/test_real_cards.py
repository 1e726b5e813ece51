"""A whole game with real cards, over HTTP."""

import csv
import io
import json
from random import Random

import pytest
from msgspec import structs

from narrator.language.phrasebook import Phrasebook
from narrator.narration import real_cards
from narrator.narration.lines import Player, line, people, players
from narrator.rules.scoresheet import Scoresheet
from narrator.speech.listening.meaning.meanings import QUESTIONS
from tests.kiosk import seat
from tests.narration.games import random_setup

SEVEN = {"players": 7, "roles": ["merlin", "assassin", "oberon"]}
NAMES = ["Zoe", "Yan", "Xia", "Wim", "Val", "Uma", "Tom"]
ROLES = ["servant", "assassin", "merlin", "servant", "oberon", "servant", "minion"]


def by_day(desk, host=None, **cards):
    host = host or desk.screen()
    host.call(f"/api/rooms/{desk.code}/cards", SEVEN | cards)
    host.command("skip_night")
    return host


def enter(host, *entries):
    """A number is a quest with that many Fails."""
    for it in entries:
        host.command(
            "enter", entry={"kind": it} if isinstance(it, str) else {"kind": "cards", "cards": ["fail"] * it}
        )


def game(desk):
    return desk.public()["real_cards"]


def exported(desk):
    return json.loads(desk.screen().raw("/api/history/season.json")[1])["games"]


def test_each_entry_is_announced_with_what_comes_next(desk):
    host = by_day(desk)
    assert desk.caption == "Quest one: the first leader picks two."
    host.command("name_players", names=NAMES)
    enter(host, "rejected")
    assert desk.caption == "The team is rejected. Over to Yan. Pick two."
    enter(host, "approved", 0, 1, 0)
    assert desk.caption.endswith("Val picks four. It takes two Fails to sink.")
    enter(host, 1)
    assert "Only one Fail" in desk.caption
    assert desk.caption.endswith("Assassin, point at Merlin.")


def test_the_lesson_is_of_these_cards_and_sends_nobody_to_a_phone(desk):
    host = desk.screen()
    host.call(f"/api/rooms/{desk.code}/cards", SEVEN)
    host.command("teach")
    assert len(desk.public()["cast"]) == 7
    taught = " ".join(desk.captions(150))
    assert "Oberon" in taught
    assert "quest four takes two" in taught
    assert "phone" not in taught
    assert game(desk)["dealing"]
    assert desk.public()["lesson"] is None


def test_the_night_can_be_had_again_until_the_first_vote(desk):
    host = by_day(desk)
    host.command("night_again")
    assert desk.public()["phase"] == "night"
    assert host.refused_command("enter", entry={"kind": "approved"})[0] == 409
    assert desk.captions(90)[-1] == "Quest one: the first leader picks two."
    enter(host, "rejected")
    assert host.refused_command("night_again") == (409, "table.no_night_now")


def test_every_entry_can_be_undone_back_to_the_first(desk):
    host, boards = by_day(desk), []
    for entry in ("rejected", "approved", 1, 0, 0, "approved", 1, "missed"):
        boards.append(game(desk))
        enter(host, entry)
    assert game(desk)["winner"] == "good"
    while boards:
        host.command("undo")
        assert game(desk) == boards.pop()
    assert desk.caption.startswith("Taken back: team rejected.")
    assert host.refused_command("undo") == (409, "table.nothing_to_undo")


def test_two_people_who_enter_the_same_vote_enter_it_once(desk):
    host = by_day(desk)
    vote = {"entry": {"kind": "rejected"}, "after": 0}
    host.command("enter", **vote)
    assert host.refused_command("enter", **vote) == (409, "table.entered_already")


def test_a_restart_keeps_the_setup_the_entries_and_the_conductor(desk):
    phone = by_day(desk, desk.phone())
    enter(phone, 1, "rejected")
    before = game(desk)
    desk.restart()
    assert game(desk) == before
    phone.command("end")
    desk.restart()
    assert desk.public()["card_setup"]["roles"] == SEVEN["roles"]


def test_a_restart_in_the_night_waits_and_begins_it_again(desk):
    host = desk.screen()
    host.call(f"/api/rooms/{desk.code}/cards", SEVEN)
    host.command("start")
    desk.wait(15)
    desk.restart()
    assert (desk.public()["paused"], desk.public()["night"]["step"]) == (True, 0)


def test_a_damaged_record_costs_only_the_game(desk):
    by_day(desk)
    with desk.kiosk.database.writing() as link:
        link.execute("UPDATE rooms SET record = json_set(record, '$.card_game.setup.players', 4)")
    desk.restart()
    assert game(desk) is None
    assert desk.public()["kiosk"]["troubles"]


def test_phones_that_join_do_not_break_the_game_off(desk):
    host = by_day(desk)
    host.command("name_players", names=NAMES)
    enter(host, 1)
    assert desk.phone().refused(f"/api/rooms/{desk.code}/cards", SEVEN) == (403, "table.host_only")
    first, second, *_ = seat(desk)
    assert second.refused_command("undo") == (403, "table.host_only")
    assert first.refused_command("start") == (409, "table.cards_are_out")
    second.command("ask", question="turn")
    assert desk.caption == "Yan is the leader."
    host.command("pronounce", seat=1, say_as="")
    assert "Ben" in desk.caption
    desk.wait(16 * 60, step=5)
    desk.phone().call(f"/api/rooms/{desk.code}/new-evening", {"name": "Kim"})
    desk.wait(60)
    assert [it["name"] for it in desk.public()["seats"]] == ["Kim"]
    assert game(desk)["entries"] == 1


def test_the_house_timer_runs_for_each_leader(desk):
    desk.screen().command("configure", settings={"talk_seconds": 60})
    host = by_day(desk)
    desk.wait(50)
    enter(host, "rejected")
    assert desk.public()["timer"]["ends"] == pytest.approx(110, abs=1)
    enter(host, "approved")
    assert desk.public()["timer"] is None


def test_a_timer_on_demand_outlasts_a_rejection_but_not_an_approval_or_the_game(desk):
    host = by_day(desk)
    for entry, runs in (
        ("rejected", True),
        ("approved", False),
        (0, True),
        (0, False),
        (0, False),
        ("missed", False),
    ):
        host.command("timer", seconds=300)
        enter(host, entry)
        assert bool(desk.public()["timer"]) == runs, entry


def test_the_next_deal_is_announced(desk):
    host = by_day(desk)
    enter(host, 1, 1, 1)
    host.command("rematch")
    assert desk.caption == "Deal the role cards, then start the night."


def test_the_season_gets_the_roles_and_the_quests_and_no_teams(desk):
    host = by_day(desk)
    enter(host, "rejected", 0, "failed", 0, 1, "missed")
    assert exported(desk) == []
    host.command("join_season", names=NAMES, roles=ROLES)
    (played,) = exported(desk)
    assert (played["real_cards"], played["reason"], played["proposals"]) == (True, "assassin_missed", [])
    assert [it["name"] for it in played["seats"] if it["won"]] == ["Zoe", "Xia", "Wim", "Uma"]
    assert [it["name"] for it in played["seats"] if it["knife"]] == ["Yan"]
    assert [(it["outcome"], it["cards"] and it["cards"]["fail"]) for it in played["entered"]] == [
        *[(None, None), ("success", 0), ("fail", None), ("success", 0), ("success", 1)]
    ]
    rows = list(csv.DictReader(io.StringIO(host.raw("/api/history/season.csv")[1].decode("utf-8-sig"))))
    assert {row["real_cards"] for row in rows} == {"True"}
    recap = host.call(f"/api/history/games/{played['id']}")
    assert recap["board"]["quests"] == ["success", "fail", "success", "success", None]
    assert recap["story"]["en"].startswith("Good won three quests, and stumbled only in the second round. It")
    ratings = {it["name"]: it["rating"] for it in host.call("/api/history")["people"]}
    assert ratings["Zoe"] > 1000 > ratings["Yan"]
    assert desk.public()["regulars"] == NAMES


def test_wrong_roles_can_be_taken_out_of_the_season_and_given_again(desk):
    host = by_day(desk)
    enter(host, 1, 1, 1)
    host.command("join_season", names=NAMES, roles=ROLES)
    assert host.call("/api/history")["games"] == 1
    host.command("undo")
    host.command("join_season", names=NAMES, roles=ROLES[::-1])
    desk.restart()
    assert [[it["role"] for it in played["seats"]] for played in exported(desk)] == [ROLES[::-1]]
    host.command("rematch")
    assert (game(desk)["names"], game(desk)["entries"], len(exported(desk))) == (NAMES, 0, 1)


def test_the_season_that_was_counted_follows_a_correction(desk):
    host = by_day(desk)
    enter(host, 1, 1, 1)
    host.command("join_season", names=NAMES, roles=ROLES)
    host.call("/api/history")
    host.command("undo")
    host.command("join_season", names=["Ada", *NAMES[1:]], roles=ROLES)
    assert {it["name"] for it in host.call("/api/history")["people"]} == {"Ada", *NAMES[1:]}


@pytest.mark.parametrize(
    ("names", "roles", "code"),
    [
        (NAMES[1:], ROLES, "name_everyone"),
        ([" ", *NAMES[1:]], ROLES, "name_everyone"),
        (["yan ", *NAMES[1:]], ROLES, "named_twice"),
        (NAMES, ["merlin", *ROLES[1:]], "not_the_cast"),
    ],
)
def test_a_wrong_line_up_is_refused_with_its_cause(desk, names, roles, code):
    host = by_day(desk)
    enter(host, 1, 1, 1)
    assert host.refused_command("join_season", names=names, roles=roles) == (400, f"table.{code}")
    assert (exported(desk), game(desk)["names"]) == ([], [""] * 7)


def test_an_erased_name_leaves_the_table_too(desk):
    host = by_day(desk)
    enter(host, 1, 1, 1)
    host.command("join_season", names=NAMES, roles=ROLES)
    host.call("/api/history/delete-person", {"name": "Zoe"})
    assert "Zoe" not in json.dumps([desk.public(), exported(desk)])


def test_whatever_is_entered_or_asked_has_words_that_name_no_phone():
    for seed in range(25):
        chance = Random(seed)
        setup = structs.replace(random_setup(chance).without("lancelot_3"), first_leader=0)
        sheet, names = Scoresheet(setup), [""] * setup.players
        while not sheet.ending:
            entry = chance.choice(sheet.choices()[:2] if chance.random() < 0.8 else sheet.choices())
            sheet.enter(entry)
            beats = [
                *real_cards.results(entry, sheet),
                *real_cards.chores(sheet),
                *real_cards.prompt(sheet, names),
            ]
            assert beats
            beats += real_cards.reply(chance.choice(QUESTIONS), None, chance.choice([None, 2]), sheet, names)
            for said in (real_cards.said_back(entry), *(beat.line for beat in beats)):
                words = [
                    Phrasebook(lang, "story" if seed % 2 else "terse").written(said) for lang in ("en", "zh")
                ]
                assert "phone" not in " ".join(words)


def test_a_line_says_whether_it_names_the_players_or_the_phones(desk):
    by_day(desk).command("name_players", names=NAMES)
    seat(desk)
    lines = [
        line("day.merlin_was", seat=Player(1)),
        line("evening.again", line=line("day.evil_was", seats=players([1]))),
        line("evening.spies", seats=people([1])),
    ]
    wording = desk.kiosk.home.presenter.cues.wording()
    captions = [wording.caption([it], ["en"])["en"] for it in lines]
    assert [("Yan" in it, "Ben" in it) for it in captions] == [(True, False), (True, False), (False, True)]
