"""How the serverless app's pages look, by themselves and in a club's website."""

import re

import pytest
from playwright.sync_api import expect

from app.documents import list_json
from app.web.common.colours import for_light_pages
from app.web.site.example import EXAMPLE
from tests.browser.tapping import control, expect_list, overflow, tap, visit
from tests.browser.test_look import FAULTS
from tests.browser.test_start import KREUZ
from tests.engines.playing import THREE
from tests.serverless.evening import list_link
from tests.serverless.webspace import exported, fragment

FINISHED = THREE | {"title": 'Skat "am" <See> & $&', "length": 1, "deals": [KREUZ]}


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1100, "dark")])
def test_every_page_keeps_the_rules_of_the_look(space, phone, axe, width, scheme):
    page = phone(viewport={"width": width, "height": 640}, color_scheme=scheme)
    example, faults = fragment(list_json(EXAMPLE)), {}

    def look(name):
        axe(page)
        faults[name] = page.evaluate(FAULTS) + ["scrolls sideways"] * (overflow(page)[0] > 0)

    for name in sorted(exported()):
        if name.endswith(".html") and not name.startswith(("geraet.", "stand.")):
            visit(page, space.url + name)
            look(name)
    visit(page, f"{space.url}stand.html#{example}")
    expect(page.get_by_role("region", name="Spielstand")).to_be_visible()
    look("stand")
    visit(page, f"{space.url}ansehen.html#{example}")
    for tab in ["Ergebnis", "Liste", "Statistik", "Menü"]:
        page.get_by_role("navigation", name="Diese Liste").get_by_role("link", name=tab).click()
        look(tab)
    tap(page, "Hier weiterschreiben")
    expect_list(page)
    list_link(page)
    look("Teilen")
    assert {name: found for name, found in faults.items() if found} == {}
    assert space.failures() == []


def test_the_policy_holds_without_a_header(space, page, page_faults):
    visit(page, space.url)
    page.evaluate(
        """() => document.body.append(
          Object.assign(document.createElement("script"), { text: "window.ran = true" }))"""
    )
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in page_faults.pop()


def snippet(page):
    return page.get_by_label("Code für die Website").input_value()


def test_the_calculator_takes_the_clubs_look_and_fits_its_frame(space, page):
    visit(page, space.url)
    tap(page, "In eine Website einbetten", "Dunkel", "Hell")
    expect(control(page, "Spielstand dieser Liste")).to_have_count(0)
    page.get_by_label("Farbe").fill("#cc0000")
    page.reload()
    expect(page.get_by_label("Code für die Website")).to_have_value(re.compile("farbe=cc0000"))
    page.goto(space.publish(snippet(page) + page.locator("#fitting").input_value()))
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("link", name="Startseite")).to_have_count(0)
    expect(page.locator("iframe")).to_have_attribute("style", re.compile(r"height: \d+px"))
    control(frame, "Kreuz").click()
    control(frame, "mit 2").click()
    expect(frame.get_by_text("Gewonnen +36")).to_be_visible()
    frame.get_by_role("link", name="Wie hoch darf ich reizen?").click()
    expect(frame.get_by_role("link", name="Spielwert ausrechnen")).to_be_visible()
    expect(frame.locator("html")).to_have_css("--deep", f"#{for_light_pages('cc0000')}")
    expect(frame.get_by_role("banner")).to_have_count(0)


def test_a_finished_list_is_embedded_and_opens_whole(space, page):
    visit(page, space.link(FINISHED))
    tap(page, "Hier speichern", "Teilen")
    expect(control(page, "In eine Website einbetten")).to_have_attribute("aria-disabled", "false")
    tap(page, "In eine Website einbetten")
    expect(page.get_by_label("Code für die Website")).to_have_value(re.compile("stand.html"))
    page.goto(space.publish(snippet(page)))
    frame = page.get_by_title(f"Spielstand: {FINISHED['title']}").content_frame
    expect(frame.get_by_role("region", name="Spielstand").locator("b")).to_have_text(
        ["36", "0", "0"]
    )
    assert overflow(page.frames[1]) == [0, 0]
    with page.expect_popup() as opening:
        frame.get_by_role("link", name="In eigenem Fenster öffnen").click()
    expect(opening.value.get_by_role("heading", name="Tom gewinnt")).to_be_visible()


def test_other_engines_show_the_embedded_list(space, engine):
    engine.goto(space.publish(f'<iframe src="{space.link(FINISHED, "stand")}"></iframe>'))
    engine.frame.expect_totals(36, 0, 0)


def test_the_whole_app_in_a_frame_leads_to_its_own_window(space, page):
    page.goto(space.publish(f'<iframe src="{space.url}" width="340" height="500"></iframe>'))
    frame = page.frame_locator("iframe")
    with page.expect_popup() as opening:
        frame.get_by_role("link", name="Skatliste öffnen").click()
    expect(frame.get_by_role("button", name="Liste starten")).to_have_count(0)
    expect(control(opening.value, "Liste starten")).to_be_visible()
