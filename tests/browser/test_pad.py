"""The entry form and the totals show what is counted, with scripts and without."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    entries,
    expect_saved,
    expect_totals,
    next_frame,
    open_list,
    overflow,
    tap,
    visit,
)

PASSED = {"kind": "passed"}
HERZ = {"id": "a", "declarer": 1, "game": "herz", "spitzen": 2, "won": True}
LOST_GRAND = {"kind": "value", "value": 264, "won": False, "doublings": 1}
# Tom plays alone among three; then Jürgen joins between Tom and Mia.
NEWCOMER = {
    "players": FOUR,
    "table": [0, 1, 3, 2],
    "scoring": "seeger_fabian",
    "deals": [{**HERZ, "table": [0, 1, 2]}, {**PASSED, "id": "b"}],
}
PLACES = """() => [
  ...document.querySelectorAll(".scoreboard, .pad, .said, .save, .levels, .pad > div > .seats > *")]
  .map((element) => element.getBoundingClientRect())
  .filter(({ width }) => width)
  .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round))"""


@pytest.fixture(params=["scripts", "plain"])
def opened(request, phone, new_list):
    """Stores a list document and returns its writing page and its state."""

    def start(**document):
        page, state = phone(java_script_enabled=request.param == "scripts"), new_list(**document)
        visit(page, state["links"]["edit"])
        return page, state

    return start


@pytest.mark.parametrize(("played", "length"), [(9, 10), (7, 9)])
def test_the_last_round_never_lengthens_the_list(opened, played, length):
    page, _ = opened(length=10, deals=[PASSED] * played)
    tap(page, "Menü", "Letzte Runde")
    expect(page.get_by_text("Eingepasst", exact=True)).to_be_visible()
    expect(page.get_by_text(f"Spiel {played + 1} von {length}")).to_be_visible()


def edit(page, state, query):
    visit(page, f"{state['links']['edit']}?{query}")


def deals(server, state):
    return server.json("GET", state["links"]["api"])["list"]["deals"]


def test_an_inserted_deal_has_the_table_of_the_row_before(opened):
    page, state = opened(**NEWCOMER)
    edit(page, state, "vor=b")
    tap(page, "Mia", "Herz", "mit 2", "Verloren")
    expect_totals(page, 40, 120, 0, -110)


def test_who_sat_at_a_row_can_be_corrected(opened, server):
    page, state = opened(**NEWCOMER)
    edit(page, state, "spiel=a")
    tap(page, "Mehr", "Am Tisch: Jürgen", "Verloren")
    expect_totals(page, 30, -110, 30, 30)
    expect_saved(page)
    assert deals(server, state)[0]["table"] == [0, 1, 3, 2]


def test_too_few_at_a_row_are_refused_and_stay_ticked(opened):
    page, state = opened(**NEWCOMER)
    edit(page, state, "spiel=a")
    tap(page, "Mehr", "Am Tisch: Mia", "Gewonnen")
    expect(page.get_by_role("alert").filter(has_text="3 bis 5 Spieler")).to_be_visible()
    expect(page.locator("[name=table]:checked")).to_have_count(2)


@pytest.mark.parametrize(("players", "query"), [(FOUR, ""), (FOUR[:3], "spiel=a")])
def test_the_seats_are_out_of_sight_where_they_cannot_be_wrong(opened, players, query):
    page, state = opened(players=players, deals=[HERZ])
    edit(page, state, query)
    tap(page, "Mehr")
    expect(control(page, "Geber: Lena")).to_be_visible()
    expect(control(page, "Am Tisch")).to_have_count(0)


@pytest.mark.parametrize(("taps", "value"), [(["23"], 23), (["46"], 46), (["Hand"], 23), ([], 35)])
def test_null_hand_is_corrected_by_either_of_its_tiles(opened, taps, value):
    page, state = opened(
        deals=[{"id": "a", "declarer": 1, "game": "null", "hand": True, "won": False}]
    )
    edit(page, state, "spiel=a")
    tap(page, *taps, "Gewonnen")
    expect_totals(page, 0, value, 0)


@pytest.mark.parametrize(
    ("facts", "taps", "value"),
    [
        ({"game": "null", "ouvert": True}, ["Herz", "mit 1"], 20),
        ({"game": "null", "ouvert": True}, ["Hand"], 59),
        ({"game": "herz", "spitzen": 1, "hand": True}, ["Null", "46"], 46),
        ({"game": "herz", "spitzen": 1, "hand": True}, ["Null"], 35),
        ({"game": "grand", "spitzen": 1, "ouvert": True}, ["Null", "23"], 23),
        ({"game": "herz", "spitzen": 1, "doublings": 2}, ["Kontra"], 20),
        ({"game": "herz", "spitzen": 1, "schwarz": True}, ["Schneider"], 20),
        ({"game": "herz", "spitzen": 1, "schneider_announced": True}, ["Hand"], 20),
    ],
)
def test_a_tap_overrules_the_ticks_that_a_deal_was_saved_with(opened, facts, taps, value):
    page, state = opened(deals=[{"id": "a", "declarer": 1, "won": True, **facts}])
    edit(page, state, "spiel=a")
    tap(page, *taps, "Gewonnen")
    expect_totals(page, 0, value, 0)


@pytest.mark.parametrize(
    "taps", [["Null", "23", "Nachrechnen", "Herz"], ["Hand", "Re", "Nachrechnen", "Kontra"]]
)
def test_without_scripts_the_form_shows_every_tick_that_counts(phone, new_list, taps):
    state = new_list(rules={"kontra": True}, deals=[{**HERZ, "schneider_announced": True}])
    page = phone(java_script_enabled=False)
    edit(page, state, "spiel=a")
    tap(page, *taps, "Gewonnen")
    expect_totals(page, 0, 30, 0)


def test_without_scripts_two_taps_that_disagree_about_a_null_are_refused(phone, new_list):
    page = phone(java_script_enabled=False)
    page.goto(new_list()["links"]["edit"])
    tap(page, "Tom", "Herz", "Hand", "Null", "23", "Gewonnen")
    expect(page.get_by_text("mit Hand oder Ouvert sind es aber 35")).to_be_visible()
    tap(page, "23", "Gewonnen")
    expect_totals(page, 0, 23, 0)


def test_the_form_refuses_a_ramsch_that_no_deal_can_give(opened, server):
    page, state = opened(deals=[{"id": "a", "kind": "ramsch", "players": [1], "augen": 70}])
    edit(page, state, "spiel=a")
    page.locator("[name=ramsch_augen]").fill("35")
    tap(page, "Jungfrau", "Ramsch eintragen")
    expect(page.get_by_role("alert").filter(has_text="Möglich sind 49 bis 120")).to_be_visible()
    assert deals(server, state)[0]["augen"] == 70


def test_a_ramsch_that_no_deal_can_give_still_opens_and_takes_a_note(opened, server):
    ramsch = {"id": "a", "kind": "ramsch", "players": [1], "augen": 120, "skat_augen": 22}
    page, state = opened(deals=[ramsch])
    edit(page, state, "spiel=a")
    tap(page, "Mehr")
    page.get_by_label("Notiz").fill("vom Papier")
    tap(page, "Ramsch eintragen")
    expect(page.get_by_text("Spiel 1 geändert")).to_be_visible()
    expect_saved(page)
    assert deals(server, state)[0]["note"] == "vom Papier"


def test_enter_in_the_note_neither_saves_nor_complains(opened, server):
    page, state = opened()
    tap(page, "Tom", "Herz", "mit 2", "Mehr")
    page.get_by_label("Notiz").fill("knapp")
    page.get_by_label("Notiz").press("Enter")
    expect(page.get_by_label("Notiz")).to_be_hidden()
    expect(page.locator(".pad").get_by_role("alert")).to_have_count(0)
    tap(page, "Gewonnen")
    expect_totals(page, 0, 30, 0)
    expect_saved(page)
    assert (entries(server, state), deals(server, state)[0]["note"]) == ([30], "knapp")


def test_a_bierlachs_shows_its_limit_and_a_single_loss_as_it_counts(page, new_list):
    rules = {"bierlachs_double_loss": False, "bierlachs_limit": 301}
    open_list(page, new_list(scoring="bierlachs", length=36, rules=rules))
    expect(page.get_by_text("Spiel 1 von 36, bis 301")).to_be_in_viewport(ratio=1)
    tap(page, "Tom", "Herz", "mit 2", "Verloren −30")
    expect_totals(page, 0, -30, 0)
    expect(page.get_by_role("link", name="Tom Herz mit 2 −30")).to_be_visible()


def test_a_saved_sixty_is_lit_and_can_be_taken_away(opened):
    deal = {**HERZ, "won": False, "augen": 60}
    page, state = opened(rules={"bock_triggers": ["sixty"]}, deals=[deal])
    edit(page, state, "spiel=a")
    expect(page.get_by_label("60:60")).to_be_checked()
    tap(page, "60:60", "Gewonnen")
    expect_totals(page, 0, 30, 0)


def test_a_saved_sixty_is_lit_until_other_augen_are_typed(page, new_list):
    state = new_list(
        rules={"bock_triggers": ["sixty"]}, deals=[{**HERZ, "won": False, "augen": 60}]
    )
    edit(page, state, "spiel=a")
    expect(page.get_by_label("60:60")).to_be_checked()
    tap(page, "Mehr")
    page.locator("[name=augen]").fill("61")
    expect(page.get_by_label("60:60")).not_to_be_checked()
    page.locator("[name=augen]").press("Enter")
    expect_totals(page, 0, 30, 0)


def test_gruen_is_green(page, new_list):
    page.add_init_script("localStorage.setItem('skatliste.deck', 'german')")
    open_list(page, new_list())
    expect(control(page, "Grün").locator("svg")).to_have_css("fill", "rgb(46, 139, 61)")


@pytest.mark.parametrize("width", [320, 360])
@pytest.mark.parametrize("seats", [3, 4, 5])
def test_no_key_moves_while_deals_arrive(phone, new_list, server, width, seats):
    names = ["Wolfgang-Amadeus", "Hannelore", "Mohammed", "Waldemar", "Emmanuelle"][:seats]
    rules = {"kontra": True, "bock_triggers": ["all_passed"], "bock_pattern": "alternating"}
    state = new_list(players=names, scoring="seeger_fabian", rules=rules)
    page = phone(viewport={"width": width, "height": 560})
    open_list(page, state)
    before = page.evaluate(PLACES)
    arriving = [PASSED, *({**LOST_GRAND, "declarer": seat % seats} for seat in range(2, seats + 2))]
    for number, deal in enumerate(arriving, 2):
        server.json("POST", f"{state['links']['api']}/deals", deal)
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#top").get_by_text(f"Spiel {number}")).to_be_visible()
        next_frame(page)
        assert (page.evaluate(PLACES), overflow(page)[0]) == (before, 0), number
    totals = page.get_by_role("region", name="Spielstand").locator("b").all()
    assert len({total.bounding_box()["y"] for total in totals}) == 1


def test_no_key_moves_under_a_long_sum_or_a_warning(page, new_list):
    open_list(page, new_list(rules={"kontra": True}))
    before = page.evaluate(PLACES)
    for taps in (
        ["Gewonnen"],
        ["Tom", "Karo", "mit 1", "Reizwert", "24"],
        ["Re", "Mehr", "Ouvert"],
    ):
        tap(page, *taps)
        assert page.evaluate(PLACES) == before, taps
