"""The sheet as the browser prints it, without the server's PDF."""

from playwright.sync_api import expect

from tests.browser.tapping import control, expect_all_screens, expect_totals, open_list, tap, visit
from tests.sheets.pdfs import pages
from tests.sheets.printed import FULL_EVENING, LONG_NIGHT, assert_full_evening, assert_long_night

# As on an iPhone, `afterprint` comes long before the dialog has laid the page out.
EARLY_AFTERPRINT = """print = () => {
  window.printed = (window.printed ?? 0) + 1;
  dispatchEvent(new Event("afterprint"));
}"""
# So that the paper shows what `Drucken` has left, as on a page without a print command of its own.
NO_BEFOREPRINT = "addEventListener('beforeprint', (event) => event.stopImmediatePropagation())"


def open_sharing(page, state):
    visit(page, f"{state['links']['edit']}?ansicht=teilen")


def paper(page):
    return " ".join(pages(page.pdf(prefer_css_page_size=True)))


def test_48_deals_and_the_footer_are_one_page_on_any_paper(phone, new_list):
    page = phone(color_scheme="dark")
    page.add_init_script(EARLY_AFTERPRINT)
    open_sharing(page, new_list(**FULL_EVENING))
    page.evaluate("document.documentElement.dataset.size = 'largest'")
    page.context.set_offline(True)
    tap(page, "Drucken", "Drucken")
    assert page.evaluate("printed") == 2
    expect(page.locator("#sheet")).to_be_hidden()
    wide = dict.fromkeys(["top", "right", "bottom", "left"], "25mm")
    assert_full_evening(page.pdf(prefer_css_page_size=True))
    assert_full_evening(page.pdf(format="A4", margin=wide))
    assert_full_evening(page.pdf(format="Letter"))
    assert_full_evening(page.pdf(format="A5", landscape=True))


def test_a_long_list_has_its_pages_and_its_notes(page, new_list):
    open_sharing(page, new_list(**LONG_NIGHT))
    assert_long_night(page.pdf(prefer_css_page_size=True))


def test_the_club_is_named_and_the_writing_link_is_not(page, new_list):
    state = new_list()
    secret = state["links"]["edit"].rpartition("/")[2]
    page.add_init_script("print = () => {}")
    open_sharing(page, state)
    page.evaluate("document.documentElement.dataset.club = 'Grün-Weiß 1920'")
    # The margins are too narrow for the browser's usual header and footer.
    assert secret not in pages(page.pdf(display_header_footer=True))[0]
    tap(page, "Drucken")
    footer = '<span class="url" style="font-size: 8px"></span>'
    [text] = pages(page.pdf(display_header_footer=True, footer_template=footer))
    assert "Grün-Weiß 1920" in text
    assert "offen" in text
    assert state["links"]["view"] in text
    assert secret not in text


def test_the_print_command_gives_the_list_as_it_stands_but_statistics_as_they_look(
    page, server, new_list
):
    state = new_list(scoring="plain")
    open_list(page, state)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_all_screens(page)
    assert "Zwischenstand nach Spiel 1 0 22 0" in paper(page)
    server.json(
        "POST",
        f"{state['links']['api']}/deals",
        {"kind": "value", "declarer": 2, "value": 18, "won": True},
    )
    expect_totals(page, 0, 22, 18)
    assert "Zwischenstand nach Spiel 2 0 22 18" in paper(page)
    tap(page, "Menü", "Statistik")
    assert "Unterschrift" not in (text := paper(page))
    assert "Tom" in text


def test_the_sheet_outlasts_the_dialog_and_a_double_tap_but_not_the_next_step(page, new_list):
    page.add_init_script(f"{EARLY_AFTERPRINT}; {NO_BEFOREPRINT}")
    open_sharing(page, new_list())
    control(page, "Drucken").scroll_into_view_if_needed()
    box = control(page, "Drucken").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert "Unterschrift" in paper(page)
    tap(page, "Menü", "Statistik")
    assert "Unterschrift" not in paper(page)


def test_the_address_comes_back_also_if_the_browser_never_prints(page, new_list):
    state = new_list()
    page.add_init_script("print = () => { window.printed = location.href }")
    open_sharing(page, state)
    tap(page, "Drucken")
    assert page.evaluate("printed").startswith(state["links"]["view"])
    page.keyboard.press("Escape")
    assert page.evaluate("location.href").startswith(state["links"]["edit"])
