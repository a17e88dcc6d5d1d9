import pytest
from werkzeug.datastructures import MultiDict

from app.documents import read_list
from app.rules import score
from app.web.competitions.forms.paper_rows import RowsForm
from tests.web.competitions.organiser.conftest import Fields

TOTALS, ROWS = "/serie/1/tisch/1/summen", "/serie/1/tisch/1/spiele"
KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
# Bernd wins 36, Carla loses 48, all pass, and Anna wins 23.
PLAYED = [("2", "36"), ("3", "-96"), ("0", ""), ("1", "23")]
FOOTER = [("23", "1", "0"), ("36", "1", "0"), ("−96", "0", "1"), ("0", "0", "0")]
RESULTS = [103, 116, -146, 30]


def rows(played):
    return {
        f"{field}-{number}": typed
        for number, row in enumerate(played, 1)
        for field, typed in zip(("player", "entry"), row, strict=True)
    }


def footer(lines):
    return {
        f"totals.{index}.{column}": typed
        for index, line in enumerate(lines)
        for column, typed in zip(("game_points", "won", "lost"), line, strict=True)
    }


def totals(organiser):
    return [player.total for player in organiser.result().players]


@pytest.fixture(autouse=True)
def seated(organiser):
    organiser.seat()


@pytest.mark.parametrize(("path", "typed"), [(TOTALS, footer(FOOTER)), (ROWS, rows(PLAYED))])
def test_a_list_is_reckoned_saved_once_and_leads_to_the_next_table(organiser, path, typed):
    form = organiser.form(path)
    checked = organiser.post(path, form, **typed, check="")
    assert all(f"<b>{total}</b>" in checked.text for total in ("103", "116", "−146", "30"))
    assert not organiser.table().summary.started
    onward = organiser.led_to(organiser.post(path, form, **typed))
    assert onward == path.replace("tisch/1", "tisch/2") + "?nach=1"
    assert "Anna 103 · Bernd 116 · Carla −146" in organiser.get(onward).text
    revision = organiser.table().revision
    organiser.led_to(organiser.post(path, form, **typed))
    assert (totals(organiser), organiser.table().revision) == (RESULTS, revision)
    assert organiser.stored.kitty_cents == 50
    organiser.led_to(organiser.post(path))
    assert totals(organiser) == RESULTS


def test_rows_as_people_type_them(organiser):
    typed = [(" bernd ", "+36"), ("C", "– 96"), ("-", "0"), ("Anna", "23 ")]
    organiser.led_to(organiser.post(ROWS, **rows(typed)))
    assert totals(organiser) == RESULTS


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("totals.0.won", "", "Anna, Gewonnen: Bitte eine ganze Zahl"),
        ("totals.0.game_points", "2,3", "Anna, Spielpunkte: Bitte eine ganze Zahl"),
        ("totals.0.game_points", "19", "Anna: 19 Spielpunkte sind mit 1 gewonnenen"),
        ("totals.3.won", "3", "zusammen 6 Spiele"),
        ("totals.3.lost", "-1", "Verlorene Spiele: Möglich sind 0 bis"),
        ("length", "0", "Anzahl der Spiele: Möglich sind 1 bis 1000"),
        ("player-1", "1", "Spiel 1: Alleinspieler: Anna setzt bei diesem Spiel aus"),
        ("player-2", "5", "Spiel 2: Bitte den Spieler als 1 bis 4"),
        ("player-3", "", "Spiel 3: Bitte den Spieler als 1 bis 4"),
        ("entry-1", "37", "Spiel 1: Kein Spiel zählt 37."),
        ("entry-2", "-23", "Verlorene Spiele bitte doppelt eintragen"),
        ("entry-3", "18", "Spiel 3: Ein eingepasstes Spiel hat keinen Spielwert"),
        ("entry-4", "", "Spiel 4: Bitte den Spielwert"),
        ("player-5", "0", "Anzahl der Spiele: Eingetragen sind 5"),
    ],
)
def test_a_fault_is_named_and_all_is_kept(organiser, field, typed, message):
    path, good = (ROWS, rows(PLAYED)) if "-" in field else (TOTALS, footer(FOOTER))
    response = organiser.post(path, **good | {field: typed})
    assert (response.status_code, organiser.table().summary.started) == (422, False)
    assert message in response.text
    assert (good | {field: typed}).items() <= Fields(response.text).sent.to_dict().items()


def test_a_row_that_is_half_typed_is_no_fault_yet(organiser):
    checked = organiser.post(ROWS, **rows([("2", "36"), ("3", "")]), check="").text
    assert "<span>Bernd</span> <b>36</b>" in checked
    assert "aria-invalid" not in checked


def test_a_table_that_dealt_out_of_turn_and_stopped_early(organiser):
    typed = rows([("1", "18"), ("1", "20")])
    organiser.led_to(organiser.post(ROWS, **typed, any_dealer="y", length="2"))
    assert (organiser.result().finished, totals(organiser)[0]) == (True, 138)


def test_an_entry_holds_its_doublings(organiser, store):
    rules = {"kontra": True, "bock_triggers": ["high_value"]}
    store.competitions.change_terms(organiser.token, {"rules": rules})
    typed = [("2", "120"), ("3", "118"), ("4", "-1.056"), ("1", "18")]
    organiser.led_to(organiser.post(ROWS, **rows(typed)))
    assert [row.outcome.entry for row in organiser.result().rows] == [120, 118, -1056, 18]


def test_paper_goes_on_where_a_phone_stopped(organiser):
    organiser.phone(KREUZ)
    organiser.phone({"kind": "ramsch", "players": [0, 2], "augen": 45})
    before = organiser.result().list.deals
    organiser.led_to(organiser.post(ROWS, **{"player-3": "0", "player-4": "1", "entry-4": "23"}))
    assert organiser.result().list.deals[:2] == before
    assert organiser.result().finished


@pytest.mark.parametrize(("path", "typed"), [(TOTALS, footer(FOOTER)), (ROWS, rows(PLAYED))])
def test_a_phones_rows_are_never_replaced_unseen(organiser, path, typed):
    form = organiser.form(path)
    organiser.phone(KREUZ | {"game": "grand"})
    asked = organiser.post(path, form, **typed)
    assert asked.status_code == 409
    assert "Bernd 122" in asked.text
    form, seen = Fields(asked.text).sent, str(organiser.table().revision)
    assert organiser.post(path, form).status_code == 409
    organiser.phone({"kind": "passed"})
    assert organiser.post(path, form, consent=seen).status_code == 409
    assert organiser.result().played == 2
    organiser.led_to(organiser.post(path, form, consent=str(organiser.table().revision)))
    assert totals(organiser) == RESULTS


def test_totals_replace_rows_only_with_a_tick(organiser):
    organiser.phone(KREUZ)
    assert "schon etwas eingetragen" in organiser.get(TOTALS).text
    assert organiser.post(TOTALS, **footer(FOOTER)).status_code == 409


def test_a_form_is_not_saved_for_a_table_that_was_seated_anew(organiser):
    form = organiser.form(TOTALS)
    organiser.led_to(organiser.post("/serie/1/setzen", seating="draw"))
    assert organiser.post(TOTALS, form, **footer(FOOTER)).status_code == 409


def test_a_bierlachs_with_single_losses_is_typed_as_its_sheet_has_it():
    head = {"scoring": "bierlachs", "length": 1, "rules": {"bierlachs_double_loss": False}}
    empty = score(read_list({"players": ["Lena", "Tom", "Mia"], **head}))
    typed = MultiDict({"length": "1", "player-1": "2", "entry-1": "-36"})
    result = RowsForm(empty, typed, saving=True).result
    assert [player.total for player in result.players] == [0, -36, 0]
    assert RowsForm.fields_of(result) == typed


@pytest.mark.parametrize(
    ("who", "entry", "rules", "expected"),
    [
        ("R2", "-64", {}, [0, -64, 0, 0]),
        ("r 2", "−180", {}, [0, -180, 0, 0]),
        ("Ramsch 2+4", "-45", {}, [0, -45, 0, -45]),
        ("R3", "240", {}, [0, 0, 240, 0]),
        ("R2", "-125", {"ramsch_cap": 125}, [0, -125, 0, 0]),
        ("R2", "-20", {"ramsch_skat": "subtracted"}, [0, -20, 0, 0]),
        ("R2", "-20", {}, "Kein Ramsch zählt −20."),
        ("R2", "-121", {}, "Kein Ramsch zählt −121."),
        ("R2", "-130", {"ramsch_cap": 125}, "Kein Ramsch zählt −130."),
        ("R2", "64", {}, "Wer ihn verliert, steht mit Minus da"),
        ("R23", "120", {}, "Nur einer kann alle Stiche machen"),
        ("R1", "-64", {}, "Anna setzt bei diesem Spiel aus"),
        ("R", "-64", {}, "Bitte die Nummer des Verlierers anfügen"),
    ],
)
def test_a_ramsch_is_typed_in_its_row(organiser, store, who, entry, rules, expected):
    store.competitions.change_terms(organiser.token, {"rules": {"ramsch": True, **rules}})
    response = organiser.post(ROWS, **rows([(who, entry)]))
    if isinstance(expected, str):
        assert (response.status_code, expected in response.text) == (422, True)
    else:
        organiser.led_to(organiser.post(ROWS, **rows([(organiser.form(ROWS)["player-1"], entry)])))
        assert (response.status_code, totals(organiser)) == (303, expected)


def test_a_footer_is_taken_back_once_and_only_as_it_was_seen(organiser):
    organiser.phone(KREUZ)
    organiser.led_to(organiser.post(TOTALS, **footer(FOOTER), consent="2"))
    stale = organiser.form("/serie/1/tisch/1")
    organiser.led_to(organiser.post(TOTALS, length="5"))
    assert organiser.post(f"{TOTALS}/zurueck", stale).status_code == 409
    form = organiser.form("/serie/1/tisch/1")
    for _ in range(2):
        organiser.led_to(organiser.post(f"{TOTALS}/zurueck", form))
        assert (totals(organiser), organiser.result().list.length) == ([0, 86, 0, 0], 4)


@pytest.mark.parametrize(
    ("path", "typed", "corrected"),
    [
        (TOTALS, footer(FOOTER), {"totals.0.game_points": "24"}),
        (ROWS, rows(PLAYED), {"entry-4": "24"}),
    ],
)
def test_a_new_clock_or_title_is_no_conflict_for_a_correction(organiser, path, typed, corrected):
    organiser.led_to(organiser.post(path, **typed))
    form = organiser.form(path)
    organiser.set_clock(30)
    organiser.store.competitions.change_terms(organiser.token, {"title": "Pokal"})
    assert "consent" not in organiser.post(path, form, check="").text
    organiser.led_to(organiser.post(path, form, **corrected))
    assert totals(organiser) == [104, 116, -146, 30]


def test_a_tick_and_the_way_back_outlast_a_change_of_the_clock(organiser):
    organiser.phone(KREUZ)
    ticked = footer(FOOTER) | {"consent": str(organiser.table().revision)}
    organiser.set_clock(30)
    assert "consent" in Fields(organiser.post(TOTALS, **ticked, check="").text).sent
    organiser.led_to(organiser.post(TOTALS, **ticked))
    back = organiser.form("/serie/1/tisch/1")
    organiser.set_clock(35)
    organiser.led_to(organiser.post(f"{TOTALS}/zurueck", back))
    assert totals(organiser) == [0, 86, 0, 0]
