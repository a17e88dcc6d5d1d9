"""Phones that are narrow, turned, or set to large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    expect_list,
    expect_totals,
    open_list,
    overflow,
    tap,
    visit,
)

NAMES = ["Heinz", "Günther", "Özlem", "Renate"]
LOST = {"declarer": 1, "game": "grand", "spitzen": 4, "won": False}
BROKEN_WORDS = """() => {
  const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".unseen, .whole")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\d−+]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""


def sized(phone, width, height, text=16):
    page = phone(viewport={"width": width, "height": height})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    return page


@pytest.mark.parametrize(("width", "text"), [(320, 16), (360, 32)])
def test_no_word_or_number_breaks_and_nothing_scrolls_sideways(phone, new_list, width, text):
    links = new_list(players=NAMES, deals=[LOST], rules={"kontra": True})["links"]
    ended = new_list(players=NAMES, deals=[LOST], length=1, rules={"stake_cents": "1"})["links"]
    page = sized(phone, width, 560, text)
    for address, *taps in [
        (links["edit"], "Grand", "Mehr"),
        (links["edit"], "Reizwert"),
        (ended["edit"], "Wer zahlt an wen?", "Nachrechnen"),
        (ended["view"],),
        ("/rechner",),
        ("/import",),
    ]:
        visit(page, address)
        tap(page, *taps)
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
        assert (page.evaluate(BROKEN_WORDS), overflow(page)[0]) == ([], 0), (address, taps)


@pytest.mark.parametrize("size", [(360, 640, 32), (640, 320), (844, 390)])
def test_undo_is_in_reach_where_the_form_fills_the_screen(phone, new_list, size):
    page = sized(phone, *size)
    open_list(page, new_list(players=NAMES, rules={"kontra": True}))
    tap(page, "Günther", "Pik", "mit 1", "Gewonnen")
    undo = control(page, "Rückgängig")
    undo.scroll_into_view_if_needed()
    expect(undo).to_be_in_viewport(ratio=0.9)
    undo.click()
    expect_totals(page, 0, 0, 0, 0)


def test_what_is_typed_stays_in_sight_and_outlasts_turning_the_phone(page, new_list):
    open_list(page, new_list(deals=[LOST]))
    tap(page, "Menü", "Einstellungen")
    expect_list(page)
    tap(page, "Jemand kommt dazu")
    name = page.get_by_label("Name", exact=True)
    name.press_sequentially("Udo")
    box = name.bounding_box()
    assert box["y"] + box["height"] <= control(page, "Speichern").bounding_box()["y"]
    page.set_viewport_size({"width": 844, "height": 390})
    tap(page, "Speichern")
    expect_totals(page, 0, -240, 0, 0)

    tap(page, "Liste", "1", "Gewonnen")
    expect_totals(page, 0, 120, 0, 0)
    tap(page, "Liste", "1", "Hand")
    page.set_viewport_size({"width": 360, "height": 560})
    tap(page, "Gewonnen")
    expect_totals(page, 0, 144, 0, 0)


@pytest.mark.parametrize(("width", "text", "deck"), [(320, 16, "german"), (360, 21, "french")])
def test_games_and_spitzen_keep_their_three_rows(phone, new_list, width, text, deck):
    page = sized(phone, width, 560, text)
    page.add_init_script(f"localStorage.setItem('skatliste.deck', '{deck}')")
    open_list(page, new_list())
    tiles = page.locator(".games > *, .spitzen > *").all()
    assert len({tile.bounding_box()["y"] for tile in tiles}) == 3


def test_five_seats_keep_their_roles_whole_in_one_row_of_a_narrow_phone(phone, new_list):
    page = sized(phone, 320, 560)
    open_list(page, new_list(players=[*FOUR, "Udo"]))
    roles = page.get_by_role("group", name="Alleinspieler").locator("small")
    boxes = [role.bounding_box() for role in roles.all()]
    assert len(boxes) == 5
    assert len({(round(box["y"]), round(box["height"])) for box in boxes}) == 1
    assert page.evaluate(BROKEN_WORDS) == []
