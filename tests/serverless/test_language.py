"""The serverless app in English."""

from playwright.sync_api import expect

from tests.browser.tapping import eventually, expect_installed, expect_list, follow, tap, visit
from tests.browser.test_language import expect_language
from tests.language.german import Markup, german_in
from tests.serverless.webspace import exported

LIST = {
    "players": ["Lena", "Tom", "Mia"],
    "deals": [{"declarer": 0, "game": "kreuz", "spitzen": 2, "won": True}],
}


def test_every_page_is_there_in_english():
    pages = {name: content for name, content in exported().items() if name.endswith(".en.html")}
    assert 2 * len(pages) == sum(name.endswith(".html") for name in exported())
    found = {
        name: german_in(Markup(page.decode()).text, ["Karo Ass"]) for name, page in pages.items()
    }
    assert b"Spielwert" not in pages["einbetten.en.html"]
    assert b"The frame stays in the language of this page." in pages["einbetten.en.html"]
    assert {name: words for name, words in found.items() if words} == {}


def test_an_english_browser_keeps_a_list_offline_and_passes_it_to_a_german_one(phone, space):
    page = phone(locale="en-US")
    page.goto(space.url)
    expect_language(page, "en")
    expect_installed(page)
    eventually(page, lambda: page.evaluate("async () => !!(await caches.match('./.en'))"))
    space.stop()

    page.goto(space.url)
    expect_language(page, "en")
    for number, name in enumerate(LIST["players"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    tap(page, "Start list")
    expect_list(page)
    tap(page, "Tom", "Clubs", "with 2", "Won", "Share")
    link = eventually(page, page.locator("#list-link").input_value)

    space.start()
    other = phone()
    other.goto(link)
    expect(other.get_by_role("button", name="Hier weiterschreiben")).to_be_visible()


def test_the_switch_and_the_address_choose_and_a_list_link_stays_whole(page, space):
    visit(page, space.url)
    follow(page, "English")
    expect_language(page, "en")
    page.goto(space.link(LIST))
    expect(page.get_by_role("button", name="Continue here")).to_be_visible()
    page.goto(f"{space.url}hilfe.en.html?lang=de")
    expect_language(page, "de")


def test_the_language_of_the_address_lasts_through_a_list_and_a_reload(phone, space):
    page = phone(locale="en-US")
    visit(page, f"{space.url}?lang=de")
    for number, name in enumerate(LIST["players"], 1):
        page.get_by_label(f"Spieler {number}").fill(name)
    tap(page, "Liste starten")
    expect_list(page)
    tap(page, "Teilen")
    page.reload()
    expect_language(page, "de")


def test_without_scripts_the_switch_leads_to_the_other_file(phone, space):
    page = phone(java_script_enabled=False)
    page.goto(f"{space.url}regeln.html")
    follow(page, "English")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_frame_stays_german_in_an_english_browser(phone, space):
    page = phone(locale="en-US")
    page.goto(space.publish(f'<iframe src="{space.url}rechner.html?rahmen=1"></iframe>'))
    expect(page.frame_locator("iframe").locator("html[data-scripts]")).to_have_attribute(
        "lang", "de"
    )
