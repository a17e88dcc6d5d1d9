"""A list from a file, put on a table."""

import json
import re
from io import BytesIO

import pytest

from app.rules import Totals
from app.rules.moves import Move
from tests.spreadsheets.samples import as_csv
from tests.web.competitions.organiser.conftest import Fields
from tests.web.previews import Preview
from tests.web.visiting import words

TABLE = "/serie/1/tisch/1"
# In another order and letter case than at the table.
ROWS = [
    ["DIETER", "carla", "Anna", "Bernd"],
    ["", "", 24, ""],
    ["", "", "", -54],
    ["", 48, "", ""],
    [23, "", "", ""],
]
TOTALS = {"Anna": 104, "Bernd": -104, "Carla": 128, "Dieter": 103}
FOOTER = [Totals(game_points=p, won=int(p > 0), lost=0) for p in (36, 0, 72, 0)]
GAME = {"declarer": 1, "game": "herz", "spitzen": 2, "won": True}


@pytest.fixture
def upload(organiser):
    organiser.seat()

    def preview(content, table=TABLE):
        data = json.dumps(content).encode() if isinstance(content, dict) else as_csv(content)
        return Preview.of(organiser.client, data, f"/turnier/{organiser.token}{table}/import")

    return preview


def totals(organiser, table=1):
    return {player.name: player.total for player in organiser.result(table).players}


def way_back(organiser, saved):
    """The form that the page after the saving offers."""
    page = organiser.get(organiser.led_to(saved.response))
    assert "Einlesen zurücknehmen" in words(page)
    return Fields(page.text).sent


def test_the_file_counts_by_the_competitions_scoring_and_is_stored_once(organiser, upload):
    assert f"{TABLE}/import" in organiser.get(TABLE).text
    preview = upload(ROWS)
    assert preview.totals == TOTALS
    assert "Die Datei allein ergäbe: DIETER 23, carla 48, Anna 24, Bernd −54." in preview.words
    assert not re.search("nach dem Anlegen|angenommen|Datum</label>", preview.html)
    assert not organiser.result().rows
    first, revision = preview.confirmed(), organiser.table().revision
    assert preview.confirmed().response.location == first.response.location
    assert (totals(organiser), organiser.table().revision) == (TOTALS, revision)
    assert organiser.result().finished


def test_other_names_are_asked_about(organiser, upload):
    preview, ids = upload([["Didi", "Karla", "Anna", "Bernd"], *ROWS[1:]]), organiser.ids
    assert "Wer ist „Didi“? Bitte wählen Carla Dieter Wer ist „Karla“?" in preview.words
    assert (preview.totals, preview.confirmed().status) == ({}, 422)
    twice = preview.updated({"seat-Didi": ids["Dieter"], "seat-Karla": ids["Dieter"]})
    assert "Dieter ist zweimal gewählt" in twice.words
    assert twice.updated({"seat-Karla": ids["Emil"]}).totals == {}
    unseen = twice.confirmed({"seat-Karla": ids["Carla"]})
    assert (unseen.totals, organiser.result().rows) == (TOTALS, ())
    assert unseen.confirmed().status == 303
    assert totals(organiser) == TOTALS


def test_more_players_than_the_table_has_are_refused(upload):
    preview = upload(ROWS, "/serie/1/tisch/2")
    assert (preview.status, "mehr Leute als an diesem Tisch" in preview.words) == (422, True)


@pytest.mark.parametrize("held", ["nothing", "rows", "footer"])
def test_what_the_table_holds_needs_a_tick_and_comes_back(organiser, upload, held):
    if held == "rows":
        organiser.phone(GAME)
    if held == "footer":
        organiser.store.competitions.set_totals(organiser.token, 1, 1, FOOTER, length=3)
    before, preview = organiser.result(), upload([*ROWS, [18, "", "", ""]])
    preview = preview.updated({"played": "5"})
    if held != "nothing":
        preview = preview.confirmed()
        assert (preview.status, organiser.result()) == (409, before)
        assert "schon etwas eingetragen" in preview.words
    consent = {"consent": str(organiser.table().revision)}
    saved = preview.confirmed(consent)
    assert (totals(organiser), organiser.result().list.length) == (preview.totals, 5)
    form = way_back(organiser, saved)
    for _ in range(2):
        assert organiser.post(f"{TABLE}/import/zurueck", form).status_code == 303
        assert organiser.result() == before
    # Back, and the same form once more: it must not claim to have saved.
    assert preview.confirmed(consent).status == 409


def test_a_deal_that_came_after_the_preview_is_not_replaced(organiser, upload):
    preview = upload(ROWS)
    organiser.phone(GAME)
    answer = preview.confirmed()
    assert (answer.status, len(organiser.result().rows)) == (409, 1)
    assert "inzwischen geändert" in answer.words


def test_a_deal_that_came_after_the_import_is_not_taken_back(organiser, upload):
    saved = upload(ROWS[:3]).confirmed()
    form = way_back(organiser, saved)
    assert organiser.phone(GAME | {"dealer": 0}).status_code == 201
    assert organiser.post(f"{TABLE}/import/zurueck", form).status_code == 409
    assert len(organiser.result().rows) == 3
    assert "zurücknehmen" not in words(organiser.get(organiser.led_to(saved.response)))


def test_the_way_back_is_offered_on_a_later_visit_too(organiser, upload):
    organiser.phone(GAME)
    before = organiser.result().list.deals
    assert "Einlesen zurücknehmen" not in words(organiser.get(TABLE))
    upload(ROWS).confirmed({"consent": str(organiser.table().revision)})
    api = f"/api/v1/competitions/{organiser.token}"
    assert organiser.client.patch(api, json={"title": "Pokal"}).status_code == 200
    page = organiser.get(TABLE)
    assert "Ja, Einlesen zurücknehmen" in words(page)
    assert organiser.post(f"{TABLE}/import/zurueck", Fields(page.text).sent).status_code == 303
    assert organiser.result().list.deals == before
    assert "Einlesen zurücknehmen" not in words(organiser.get(TABLE))


def test_an_open_question_holds_the_saving_up(organiser, upload):
    rows = [[day, *row] for day in ("05.03.2026", "12.03.2026") for row in ROWS[1:]]
    refused = upload([["Datum", *ROWS[0]], *rows]).confirmed()
    assert (refused.status, organiser.result().rows) == (422, ())
    assert refused.confirmed({"evening-0": "2"}).status == 303
    assert totals(organiser) == TOTALS


def test_a_file_that_is_too_large_leads_back_to_the_form(organiser):
    organiser.seat()

    def answer(path):
        kind, address = "multipart/form-data; boundary=x", f"/turnier/{organiser.token}{path}"
        return organiser.client.post(address, data=bytes(3_000_000), content_type=kind)

    page = answer(f"{TABLE}/import")
    assert page.status_code == answer("/serie/1/tisch/9/import").status_code == 413
    assert re.search('id="file-error".*höchstens 2 MB', page.text)


def test_another_number_of_deals_needs_a_tick_to_end_the_list(organiser, upload):
    longer = upload([*ROWS, [18, "", "", ""]])
    assert (longer.confirmed().status, "Alle 5 Spiele sollen zählen" in longer.words) == (422, True)
    assert ("Bitte beantworten" in longer.words, "hat nur" in longer.words) == (True, False)
    assert upload(ROWS[:3]).updated({"played": "2"}).confirmed().status == 303
    assert (organiser.result().played, organiser.result().finished) == (2, True)


def test_points_rows_and_a_ramsch_follow_their_players(organiser, upload):
    deals = [{"kind": "points", "points": [5, -7]}, {"kind": "ramsch", "players": [0], "augen": 70}]
    preview = upload({"players": ["Carla", "Dieter", "Spieler 3"], "deals": deals})
    assert "nicht vereinbart, aber mitgezählt: Ramsch" in preview.words
    assert "kein Spiel von „Anna“ und „Bernd“" in preview.words
    preview.confirmed()
    assert totals(organiser) == {"Anna": 0, "Bernd": 0, "Carla": -65, "Dieter": -7}


def test_a_footer_stays_a_footer(organiser, upload):
    lines = [{"game_points": p, "won": int(p > 0), "lost": 0} for p in (23, 48, 24, 0)]
    assert upload({"players": ROWS[0], "totals": lines}).confirmed().status == 303
    assert [line.game_points for line in organiser.result().list.totals] == [24, 0, 48, 23]


def test_the_tables_moves_give_the_seats(organiser, upload):
    competitions = organiser.store.competitions
    competitions.add_players(organiser.token, ["Hanna"])
    competitions.set_moves(organiser.token, 1, 1, [Move(after=2, leaves="Dieter", joins="Hanna")])
    assert "Spiel 4: Dieter sitzt da nicht am Tisch" in upload(ROWS).words
    assert upload([["Hanna", *ROWS[0][1:]], *ROWS[1:]]).confirmed().status == 303
    assert [row.table for row in organiser.result().rows] == [(0, 1, 2, 3)] * 2 + [(0, 1, 2, 4)] * 2


def test_a_file_that_cannot_be_opened_and_a_reading_link_are_refused(organiser, upload):
    assert "leer" in upload([]).words
    public = f"/turnier/{organiser.stored.view_token}{TABLE}/import"
    assert Preview.of(organiser.client, as_csv(ROWS), public).status == 403


def test_a_program_does_the_same_through_the_api(organiser):
    organiser.seat()
    read = organiser.client.post("/api/v1/import", data={"file": (BytesIO(as_csv(ROWS)), "a")}).json
    column = [list(TOTALS).index(name.title()) for name in read["players"]]
    deals = [
        {name: deal[name] for name in ("kind", "value", "won")}
        | {"declarer": column[deal["declarer"]], "dealer": column[deal["dealer"]]}
        for deal in read["deals"]
    ]
    address = f"/api/v1/competitions/{organiser.token}/series/1/tables/1/deals"
    assert organiser.client.put(address, json={"deals": deals}).status_code == 200
    assert totals(organiser) == TOTALS


@pytest.mark.parametrize("started", [False, True])
def test_a_change_of_the_clock_after_the_preview_is_no_conflict(organiser, upload, started):
    if started:
        organiser.phone(GAME)
    preview, consent = upload(ROWS), {"consent": str(organiser.table().revision)}
    organiser.set_clock(30)
    preview.confirmed(consent if started else {})
    assert totals(organiser) == TOTALS
