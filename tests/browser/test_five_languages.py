"""A whole game, in which each phone follows its own browser's language and fetches no other."""

import json

from playwright.sync_api import expect

from narrator.language.messages import Message
from narrator.language.phrasebook import Phrasebook
from narrator.narration.lines import term
from tests.browser.harness import assert_fits, screenshot
from tests.browser.player import address, as_http, choose, confirm, heading, holding, sit
from tests.browser.table import open_table
from tests.language.texts import texts

GUESTS = (
    ("de-AT", "de", "Jürgen"),
    ("es-419", "es", "Ximena"),
    ("zh-HK", "zh-TW", "嘉欣"),
    ("ru-RU", "ru", "Дмитрий"),
    ("ja-JP", "ja", "さくら"),
)
NAMES = [name for _, _, name in GUESTS]


def called(lang, group, id):
    return Phrasebook(lang).written(term(group, id)).casefold()


def test_five_phones_play_in_five_languages(pages, kiosk):
    pages.tolerate("409")
    kiosk.screen().call("/api/kiosk", {"lang": "fr"})
    table = open_table(pages, kiosk)
    phones = [pages.phone(address(kiosk), lang=tag) for tag, _, _ in GUESTS]
    langs = [lang for _, lang, _ in GUESTS]
    words = [texts(lang, "screen/phone") for lang in langs]
    for phone, lang, name, own in zip(phones, langs, NAMES, words, strict=True):
        if name != NAMES[0]:
            phone.get_by_label(own["door"]["name"]).first.fill(NAMES[0].upper())
            phone.locator("form .primary").tap()
            expect(phone.get_by_role("alert")).to_have_text(
                Message("table.name_taken", name=NAMES[0]).text(lang)
            )
        sit(phone, name, own["door"]["name"])
    seats = [as_http(phone, kiosk) for phone in phones]
    host = seats[0]
    host.command("configure", settings={"result_seconds": 0, "night": "phones"})
    for phone in phones:
        phone.locator(".action .primary").tap()

    roles = [seat.until(lambda view: view["you"]["role"])["you"]["role"] for seat in seats]
    for phone, lang, role in zip(phones, langs, roles, strict=True):
        expect(phone.locator(".confirm")).to_be_disabled()
        with holding(phone) as sheet:
            expect(sheet.locator("h2")).to_have_text(called(lang, "roles", role), ignore_case=True)
        confirm(phone)

    good = [seat for seat, role in enumerate(roles) if role not in ("assassin", "morgana")]
    for quest in range(3):
        board = host.until(lambda view, n=quest: view["phase"] == "team" and view["board"]["quest"] == n)[
            "board"
        ]
        team = good[: board["sizes"][quest]]
        choose(phones[board["leader"]], *(NAMES[seat] for seat in team))
        confirm(phones[board["leader"]])
        for phone, own in zip(phones, words, strict=True):
            choose(phone, own["game"]["approve"])
            confirm(phone)
        for seat in team:
            choose(phones[seat], texts(langs[seat], "terms")["cards"]["success"]["name"])
            confirm(phones[seat])

    knife = phones[roles.index("assassin")]
    knife.get_by_role("button", name=words[roles.index("assassin")]["huddle"]["pick"]).tap()
    choose(knife, NAMES[roles.index("percival")])
    confirm(knife)
    for phone, lang, own in zip(phones, langs, words, strict=True):
        heading(phone).to_have_text(own["over"]["good"])
        story = json.loads(host.raw("/api/view", Accept_Language=lang)[1])["story"][lang]
        expect(phone.get_by_text(story)).to_be_visible()
        assert_fits(phone)
        screenshot(phone, f"five-languages-{lang}")
        fetched = phone.evaluate("performance.getEntries().map(entry => entry.name.split('/text/')[1])")
        assert {path.split("/")[0] for path in fetched if path} == {GUESTS[langs.index(lang)][0], lang}
    expect(table.locator("html")).to_have_attribute("lang", "fr")
    expect(table.get_by_role("main")).to_contain_text(host.view()["story"]["fr"])
