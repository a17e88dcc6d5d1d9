"""With the German deck no French card is named anywhere, and a player called Herz stays Herz."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import expect_saved, open_list, tap, visit

FRENCH = re.compile(r"\b(Karo|Pik|Kreuz|Buben?|Dame)\b")
EVENING = {
    "players": ["Lena", "Herz", "Mia"],
    "rules": {"jacks_only": True},
    "deals": [
        {"id": "a", "declarer": 1, "game": "kreuz", "spitzen": 3, "won": True},
        {"id": "b", "declarer": 0, "game": "karo", "spitzen": 1, "bid": 30, "won": False},
        {"id": "c", "declarer": 1, "game": "pik", "spitzen": 1, "won": True},
    ],
}


@pytest.fixture
def page(phone):
    page = phone()
    page.add_init_script("localStorage.setItem('skatliste.deck', 'german')")
    return page


def french_words(page):
    """With the words around them, from all that is shown, folded away or read aloud."""
    said = page.evaluate(
        """() => {
          for (const fold of document.querySelectorAll("details")) fold.open = true;
          const labelled = [...document.querySelectorAll("[aria-label]")];
          return [document.body.innerText, ...labelled.map((one) => one.ariaLabel)].join("\\n");
        }"""
    )
    return [line for line in said.splitlines() if FRENCH.search(line)]


@pytest.mark.parametrize("link", ["edit", "view"])
def test_every_screen_of_a_list(page, new_list, link):
    links = new_list(**EVENING)["links"]
    screens = ["spiel=a", "spiel=b", "ansicht=liste", "ansicht=einstellungen", "ansicht=statistik"]
    addresses = {
        "edit": [f"{links['edit']}?{screen}" for screen in ["", *screens, "ansicht=anzeige"]],
        "view": [links["view"] + path for path in ("", "/anzeige", "/statistik")],
    }[link]
    found = {}
    for address in addresses:
        assert visit(page, address).ok
        assert "Herz" in page.content()
        found[address] = french_words(page)
    assert {address: words for address, words in found.items() if words} == {}


def test_the_pages_beside_the_lists(page):
    found = {}
    for address in [
        "/",
        "/regeln",
        "/hilfe",
        "/turnier",
        "/rechner?game=karo&spitzen=1&bid=30&jacks_only=y",
        "/rechner?game=null&null=23&bid=30",
        "/reizen?cards=DJ&bid=30&jacks_only=y",
    ]:
        visit(page, address)
        found[address] = french_words(page)
    assert {address: words for address, words in found.items() if words} == {}


def test_the_log(page, server, new_list):
    state = new_list(players=EVENING["players"])
    open_list(page, state)
    server.json("PATCH", state["links"]["api"], {"rules": EVENING["rules"]})
    page.get_by_role("radio", name="Herz").check()
    tap(page, "Rot", "mit 1", "Gewonnen")
    expect_saved(page)
    tap(page, "Menü", "Änderungen")
    for _ in ("drawn on the phone", "sent by the server"):
        expect(page.get_by_text("Herz Rot mit 1 +20")).to_be_visible()
        expect(page.get_by_text("Nur Unter zählen als Spitzen")).to_be_visible()
        page.reload()


def test_the_question_about_two_entries_of_one_row(page, server, new_list):
    state = new_list(players=EVENING["players"])
    open_list(page, state)
    page.context.set_offline(True)
    tap(page, "Mia", "Rot", "mit 1", "Gewonnen")
    server.json("POST", state["links"]["api"] + "/deals", EVENING["deals"][2])
    page.context.set_offline(False)
    question = page.get_by_role("alert").filter(has_text="Was soll gelten?")
    expect(question).to_contain_text("Hier: Mia Rot mit 1 +20")
    expect(question).to_contain_text("Dort: Herz Grün mit 1 +22")
