from app.rules import score
from app.sheets.lines import sheet_lines
from app.sheets.reckoning import notes, sums
from tests.sheets.pdfs import NAMES, evening, kreuz, sheet_of

PASSED = {"kind": "passed"}


def lines(*deals, **head):
    return sheet_lines(score(sheet_of(*deals, **head).skat_list))


def test_a_won_game_fills_its_levels_and_its_declarers_column():
    deal = kreuz(1, game="grand", spitzen=1, ohne=True, hand=True, schneider=True)
    assert lines(deal)[0].cells == {
        "number": "1",
        "base": "24",
        "ohne": "1",
        "hand": "×",
        "schneider": "×",
        "plus": "96",
        "points1": "96",
        "won1": "1",
    }


def test_running_totals_hold_no_bonuses():
    second = lines(kreuz(2), kreuz(2, won=False), scoring="seeger_fabian")[1].cells
    assert (second["minus"], second["points2"], second["lost2"]) == ("72", "−36", "1")
    assert "points0" not in second


def test_a_null_has_its_fixed_value_and_no_spitzen():
    cells = lines({"declarer": 1, "game": "null", "ouvert": True, "won": True})[0].cells
    assert (cells["base"], cells["ouvert"]) == ("46", "×")
    assert "mit" not in cells


def test_bierlachs_writes_a_won_game_to_the_opponents():
    cells = lines(kreuz(1), scoring="bierlachs")[0].cells
    assert (cells["points2"], cells["points3"], cells["won1"]) == ("−36", "−36", "1")
    assert not {"points0", "points1"} & set(cells)


def test_a_loss_that_counts_once_in_bierlachs_is_written_once():
    rules = {"bierlachs_double_loss": False}
    cells = lines(kreuz(1, won=False), scoring="bierlachs", rules=rules)[0].cells
    assert (cells["minus"], cells["points1"]) == ("36", "−36")


def test_a_tied_ramsch_is_named_and_written_to_both():
    ramsch = {"kind": "ramsch", "players": [1, 2], "augen": 45, "doublings": 1, "bock": True}
    line = lines(ramsch)[0]
    assert line.caption == "Ramsch, 45 Augen"
    assert line.cells == {
        "number": "1",
        "Kontra": "×",
        "Bock": "×",
        "Ramsch": "×",
        "minus": "180",
        "points1": "−180",
        "points2": "−180",
    }


def test_rows_to_come_go_on_with_dealer_and_rounds():
    found = lines(*evening(2), length=8)
    assert [line.dealer for line in found] == [0, 1, 2, 3] * 2
    assert [line.ends_round for line in found] == [False, False, False, True] * 2
    assert found[2].cells == {"number": "3"}


def test_rows_to_come_are_marked_only_for_the_bock_round_that_is_due():
    found = lines(PASSED, length=12, rules={"bock_triggers": ["all_passed"]})
    assert [line.cells["number"] for line in found if "Bock" in line.cells] == ["2", "3", "4", "5"]


def test_a_grand_hand_in_a_ramsch_round_adds_a_row():
    assert len(lines(kreuz(1, game="grand", hand=True, ramsch_slot=True), length=8)) == 9


def test_an_open_ended_list_fills_its_last_page():
    assert [len(lines(*evening(count))) for count in (0, 5, 48, 49)] == [48, 48, 48, 96]
    assert len(lines(players=[*NAMES, "Özlem"])) == 45


def test_a_lost_bierlachs_has_no_rows_to_come():
    assert len(lines(kreuz(1), scoring="bierlachs", rules={"bierlachs_limit": 30})) == 1


def test_an_overbid_null_is_named_with_the_game_that_it_is_lost_as():
    lost_as = {"game": "karo", "spitzen": 1}
    null = {"declarer": 1, "game": "null", "hand": True, "won": False, "bid": 36}
    line = lines({**null, "lost_as": lost_as})[0]
    assert (line.caption, line.overbid) == ("Null Hand, als Karo 4\u00a0×\u00a09", True)
    assert "base" not in line.cells


def test_rows_are_numbered_as_on_the_screen():
    grand = kreuz(2, game="grand", hand=True, ramsch_slot=True, note="mutig")
    result = score(sheet_of(PASSED, grand, length=3).skat_list)
    assert [line.cells["number"] for line in sheet_lines(result)] == ["1", "2a", "2", "3"]
    assert notes(result) == ["Spiel\u00a02a: mutig"]
    assert sums(result, by_pen=True)[0].label.endswith("nach Spiel 2a")
