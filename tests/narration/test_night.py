"""A table that only obeys the night's words must learn exactly what its phones would show."""

import re
from functools import cache
from itertools import product
from random import Random

import pytest

from narrator.language.catalogue import Choice, find
from narrator.language.phrasebook import Phrasebook
from narrator.narration.night import night_script, safeguard
from narrator.rules.game import Game, shuffled_by
from narrator.rules.presets import recommended
from narrator.rules.review import refusals
from narrator.rules.roles import ROLES
from narrator.rules.setup import Setup
from tests.narration.games import random_setup, words

# How a listener understands each language. The first order that fits a line is obeyed.
ORDERS = {
    "en": {
        "leader": r"^First leader:",
        "must": r"^Leader, if you are (.*), you must",
        "may": r"^Leader, if you are (.*), do either",
        "look": r"^(.*): open your eyes",
        "thumb": r"^(.*):.* (?:thumbs? up|you too)",
        "sleep_lower": r"(?i)shut.*(thumbs down|lower your hand)",
        "sleep": r"(?i)shut",
    },
    "zh": {
        "leader": r"^首任队长，",
        "must": r"^队长如果是(.*)，必须",
        "may": r"^队长如果是(.*)，可以",
        "look": r"^(.*?)请睁眼",
        "thumb": r"^(.*?)，.*竖起大拇指",
        "sleep_lower": r"闭眼.*(收起大拇指|放下)",
        "sleep": r"闭眼",
    },
    "zh-TW": {
        "leader": r"^首任隊長，",
        "must": r"^隊長如果是(.*)，必須",
        "may": r"^隊長如果是(.*)，可以",
        "look": r"^(.*?)請睜眼",
        "thumb": r"^(.*?)，.*豎起大拇指",
        "sleep_lower": r"閉眼.*(收起大拇指|放下)",
        "sleep": r"閉眼",
    },
    "ru": {
        "leader": r"^Первый лидер:",
        "must": r"^Лидер, если вы (.*), вы обязаны",
        "may": r"^Лидер, если вы (.*), покажите любой",
        "look": r"^(.*): откройте глаза",
        "thumb": r"^(.*):.* (?:поднимите большой палец|вы тоже)",
        "sleep_lower": r"(?i)закройте глаза.*опустите",
        "sleep": r"(?i)закройте глаза",
    },
    "ja": {
        "leader": r"^最初のリーダーは、",
        "must": r"^リーダーが(.*)なら、必ず親指を立て",
        "may": r"^リーダーが(.*)なら、どちらでも",
        "look": r"^(.*?)は、目を開けて",
        "thumb": r"^(.*?)[はも].*親指を立てて",
        "sleep_lower": r"目を閉じて.*(親指を戻して|手を下ろして)",
        "sleep": r"目を閉じて",
    },
}
ALL_EVIL = {
    "en": r"^All Evil$|^Evil, except ",
    "zh": r"^所有坏人$|^除了.*以外的坏人$",
    "zh-TW": r"^所有壞人$|^除了.*以外的壞人$",
    "ru": r"^Все силы Зла$|^Силы Зла, кроме ",
    "ja": r"^邪悪な人たち$|^邪悪な人のうち、.*以外の人$",
}
# What it means to see a thumb, a fist or open eyes in each step.
MEANING = {
    ("first_leader", "thumb"): "evil_leader",
    ("first_leader", "fist"): "good_leader",
    ("merlin", "thumb"): "evil",
    ("evil", "thumb"): "evil_lancelot",
    ("evil", "eyes"): "ally",
    ("percival", "thumb"): "merlin",
    ("lancelot", "eyes"): "lancelot",
    ("untrustworthy_servant", "thumb"): "assassin",
    ("senior_messenger", "thumb"): "junior_messenger",
    ("tristan", "eyes"): "lover",
}
LANCELOTS = ("good_lancelot", "evil_lancelot")
MESSENGERS = ("junior_messenger", "senior_messenger", "evil_messenger")


@cache
def names_of(role, lang):
    """In every grammatical form."""
    (name,), (called,) = (find(lang, "terms", f"roles.{role}.{it}") for it in ("name", "called"))
    return (
        [name, *(form for (form,) in called.variants.values())]
        if isinstance(called, Choice)
        else [name, called]
    )


def roles_named(text, lang):
    return {id for id in ROLES if any(name in text for name in names_of(id, lang))}


def addressed(who, lang):
    named = roles_named(who, lang)
    return (
        {id for id in ROLES if ROLES[id].side == "evil"} - named if re.search(ALL_EVIL[lang], who) else named
    )


@cache
def understood(line, lang, style):
    text = Phrasebook(lang, style).written(line, ())
    for order, pattern in ORDERS[lang].items():
        if found := re.search(pattern, text):
            return order, addressed(found[1], lang) if order in ("must", "may", "look", "thumb") else set()
    raise AssertionError(f"Nobody knows what to do on hearing: {text}")


def at_nightfall(setup, seed):
    chance = Random(seed)
    game = Game(setup, shuffled_by(chance))
    while game.views().board.round == 0:
        for seat, decision in list(game.pending.items()):
            game.answer(seat, decision.any_answer(chance))
        game.advance()
    return game


def learnt_by_ear(game, lang, style, cards):
    views = game.views()
    roles = [sheet.role for sheet in views.sheets]
    leader = game.events[0].leader
    learnt = [set() for _ in roles]
    raised = {"thumb": set(), "fist": set(), "eyes": set()}

    def leader_shows(evil):
        raised["thumb" if evil else "fist"].add(leader)
        raised["fist" if evil else "thumb"].discard(leader)

    for section in night_script(game.setup, 4, cards=cards)[1:-1]:
        for beat in section.beats:
            order, who = understood(beat.line, lang, style)
            seats = {seat for seat, role in enumerate(roles) if role in who}
            match order:
                case "leader" if cards:
                    leader_shows(ROLES[roles[leader]].side == "evil")
                case "leader":
                    leader_shows(next(n.up for n in views.sheets[leader].notes if n.kind == "thumb"))
                case "must" if leader in seats:
                    leader_shows(True)
                case "may" if leader in seats:
                    leader_shows(("evil",) in game.answered[leader])
                case "thumb":
                    raised["thumb"] |= seats
                case "look":
                    raised["eyes"] |= seats
                case "sleep":
                    raised["eyes"].clear()
                case "sleep_lower":
                    for group in raised.values():
                        group.clear()
            for seat, (sign, group) in product(raised["eyes"], raised.items()):
                learnt[seat] |= {(MEANING[section.id, sign], other) for other in group - {seat}}
    assert not any(raised.values())
    return learnt


def shown_on_phones(game):
    return [{(c.trait, seat) for c in sheet.clues for seat in c.seats} for sheet in game.views().sheets]


def mixes_that_change_the_night():
    """Every other role is, at night, a Servant or a Minion."""
    alone = ("percival", "untrustworthy_servant", "assassin", "morgana", "mordred", "oberon", "evil_rogue")
    choices = [[((), ()), ((role,), ())] for role in alone]
    choices.append([((), ()), *((LANCELOTS, m) for m in ((), ("lancelot_1",), ("lancelot_2",)))])
    choices.append([((), ()), (MESSENGERS, ()), (MESSENGERS, ("senior_sees_junior",))])
    liars = ((), ("troublemaker",), ("trickster",), ("troublemaker", "trickster"))
    choices.append([((), ()), *((("cleric", *some), ()) for some in liars)])
    setups = {}
    for picked in product(*choices):
        roles = ("merlin", *(role for roles, _ in picked for role in roles))
        modules = tuple(module for _, modules in picked for module in modules)
        # The largest table for each number of Evil seats: a smaller one only has fewer Servants.
        for setup in (Setup(players, roles, modules) for players in (6, 9, 10)):
            if len(setup.specials("evil")) <= setup.seats("evil") and not refusals(setup):
                setups[setup.cast(), modules] = setup
    return list(setups.values())


def test_every_mix_teaches_by_ear_what_the_phones_show():
    setups = mixes_that_change_the_night()
    assert len(setups) > 2000
    for seed, setup in enumerate(setups):
        game = at_nightfall(setup, seed)
        for lang, cards in (("en", seed % 2), ("zh", not seed % 2)):
            assert learnt_by_ear(game, lang, "terse", cards) == shown_on_phones(game), (setup, lang, cards)


@pytest.mark.parametrize(("lang", "style", "cards"), list(product(ORDERS, ("terse", "story"), (False, True))))
def test_so_does_any_table_in_any_style_and_it_names_only_its_own_roles(lang, style, cards):
    for seed in range(80):
        setup = random_setup(Random(seed))
        if setup.night == "phones":
            continue
        game = at_nightfall(setup, seed)
        assert learnt_by_ear(game, lang, style, cards) == shown_on_phones(game), setup
        beats = [beat for section in night_script(setup, 4, cards=cards) for beat in section.beats]
        assert roles_named(words(beats, lang, style), lang) <= set(setup.cast())


def test_only_open_eyes_get_the_hosts_pause():
    short, long = (night_script(Setup(7, recommended(7)), pause) for pause in (3, 9))
    assert [section.id for section in long] == ["dusk", "merlin", "evil", "percival", "dawn"]
    pairs = [pair for a, b in zip(short, long, strict=True) for pair in zip(a.beats, b.beats, strict=True)]
    longer = [(a.hold, b.hold, "open your eyes" in words([b])) for a, b in pairs if a != b]
    assert longer == [(3, 9, True)] * 3


def test_a_bilingual_step_waits_only_once_both_languages_have_spoken():
    percival = night_script(Setup(5, recommended(5)), 4, ("en", "zh"))[3]
    assert [(words([beat]), beat.hold) for beat in percival.beats[2:4]] == [
        ("Percival: open your eyes.", 0.3),
        ("派西维尔请睁眼。", 4),
    ]


def test_the_safeguard_shuts_eyes_lowers_thumbs_and_waits():
    beats = safeguard(("en", "zh"))
    assert [understood(beat.line, beat.lang or "en", "terse")[0] for beat in beats] == ["sleep_lower"] * 2
    assert beats[-1].hold >= 2
