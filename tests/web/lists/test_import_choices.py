"""The preview's grid and choices, and the same choices in the API."""

import base64
import json
import random
import re
import zlib
from io import BytesIO

import pytest

from app.rules import RuleError
from app.spreadsheets.cells import FileLine
from app.spreadsheets.limits import FOR_A_GROUP, FOR_A_LIST
from app.spreadsheets.reading import Choices, Question, Reading, Sheet
from app.web.lists.forms.importing import carrying
from app.web.lists.forms.importing.choices import choices_sent
from app.web.lists.forms.importing.uploads import sheets_sent
from app.web.lists.views.importing.sheet import sheet_view, sheet_views
from tests.spreadsheets.samples import BY_PLAYER, EVENING, NAMES, as_csv, as_xlsx, exported
from tests.web.previews import Preview

FOUR = [
    ["Skat im Löwen"],
    [],
    ["Nr.", "Lena", "Tom", "Mia", "Udo"],
    [1, "", 30, "", ""],
    [2, "", "", -54, ""],
    [3, "", "", "", 96],
    [4, 23, "", "", ""],
]
TOTALS = {"Lena": 23, "Tom": 30, "Mia": -54, "Udo": 96}
# Read as running totals, each row is a game too.
AMBIGUOUS = [
    NAMES,
    *(row for n in (1, 2, 3) for row in ([18 * n, "", ""], ["", 20 * n, ""], ["", "", 24 * n])),
]
TWO_EVENINGS = [
    ["Datum", "Spieler", "Spielwert", "Gewonnen"],
    *(["08.01.2026", name, 24, "ja"] for name in NAMES),
    *(["15.01.2026", name, 36, "ja"] for name in NAMES),
]


def stored(store, answer):
    assert answer.status == 303
    return store.open(answer.response.location.rpartition("/")[2]).result


def totals(result):
    return {player.name: player.total for player in result.players}


def through_api(client, data, query=""):
    return client.post(f"/api/v1/import?{query}", data={"file": (BytesIO(data), "Skat")})


def test_the_grid_has_the_spreadsheets_numbers_and_letters_and_says_what_counts(client):
    preview = Preview.of(client, as_csv([*FOUR, ["Summe", *TOTALS.values()]]))
    assert preview.totals == TOTALS
    assert "A zählt nicht B Spieler C Spieler D Spieler E Spieler" in preview.words
    assert "1 zählt nicht Skat im Löwen 3 Kopfzeile Nr. Lena Tom Mia Udo 4 1 30" in preview.words
    assert "8 zählt nicht Summe" in preview.words
    assert "stimmen mit unserer Rechnung überein" in preview.words


def test_sums_that_differ_are_said_plainly(client):
    file = as_csv([*FOUR, ["Summe", 23, 30, -54, 69]])
    preview = Preview.of(client, file)
    assert preview.totals == TOTALS
    assert re.search("weichen von unserer Rechnung ab.*69.*Liste anlegen", preview.words)
    assert "69" in " ".join(through_api(client, file, "explain=true").json["assumptions"])


def test_a_choice_changes_the_totals_lasts_and_can_be_taken_back(client, store):
    preview = Preview.of(client, as_csv(FOUR)).updated({"role-0-4": "other"})
    preview = preview.updated({"date-0": "2026-03-12"})
    assert preview.totals == {"Lena": 23, "Tom": 30, "Mia": -54}
    assert preview.confirmed({"reset": "0"}).totals == TOTALS
    result = stored(store, preview.confirmed())
    assert (totals(result), str(result.list.date)) == (preview.totals, "2026-03-12")


def test_only_what_was_changed_counts_as_a_choice(app, client):
    def choices(fields):
        with app.test_request_context(method="POST", data=fields):
            return choices_sent(sheets_sent(FOR_A_LIST))

    preview = Preview.of(client, as_csv([["Am 12.03.2026"], *FOUR[1:]]))
    assert choices(preview.fields) == {0: Choices()}
    changed = preview.updated({"role-0-4": "other", "counting-0": "points"}).fields
    assert choices(changed) == {0: Choices(roles={4: "other"}, counting="points")}
    assert choices(changed | {"header-0": "4"}) == {0: Choices(header=4, counting="points")}


def test_a_choice_that_was_not_shown_is_not_stored(client, store):
    preview = Preview.of(client, as_csv(FOUR))
    again = preview.confirmed({"role-0-4": "other"})
    assert (again.status, "Udo" in again.totals) == (200, False)
    assert "Noch nicht gespeichert" in again.words
    assert totals(stored(store, again.confirmed())) == again.totals
    # Back to the first preview.
    assert totals(stored(store, preview.confirmed())) == TOTALS


@pytest.mark.parametrize(("answer", "lena"), [("entries", 108), ("running", 54)])
def test_either_answer_settles_a_question_which_keeps_its_place(client, answer, lena):
    preview = Preview.of(client, as_csv(AMBIGUOUS))
    assert "Bitte beantworten" in preview.updated({"date-0": "2026-03-12"}).words
    answered = preview.updated({"numbers-0": answer}).updated({})
    assert answered.totals["Lena"] == lena
    assert "Bitte beantworten" not in answered.words
    assert "Beantwortet" in answered.words


def test_the_proposed_columns_can_be_agreed_to(app):
    sheet = Sheet(lines=(FileLine(1, ("Nr.", *NAMES)),))
    roles, question = ("other", "player", "player", "player"), Question(about="roles", text="So?")
    reading = Reading(sheet=sheet, header=1, roles=roles, questions=(question,))
    with app.test_request_context():
        [asked] = sheet_view(reading, 0, Choices()).questions
    with app.test_request_context(method="POST", data={"agreed-roles-0": asked.agreement}):
        assert choices_sent([sheet]) == {0: Choices(roles={1: "player"})}


def test_one_of_several_evenings_is_chosen(client, store):
    preview = Preview.of(client, as_csv(TWO_EVENINGS))
    assert "Bitte beantworten" in preview.words
    assert "einzeln zählen? Das geht in einer Runde" in preview.words
    result = stored(store, preview.updated({"evening-0": "2"}).confirmed())
    assert (totals(result), str(result.list.date)) == (dict.fromkeys(NAMES, 36), "2026-01-15")
    assert preview.updated({"evening-0": "0"}).totals == dict.fromkeys(NAMES, 60)


def test_another_sheet_is_chosen(client):
    file = as_xlsx(BY_PLAYER, FOUR)
    assert Preview.of(client, file).updated({"sheet": "1"}).totals == TOTALS
    for sheet in ("2", "tabelle2"):
        assert through_api(client, file, f"sheet={sheet}").json["players"] == list(TOTALS)


@pytest.mark.parametrize("date", ["2026-12-26", None])
def test_a_list_of_ours_offers_only_the_date_that_it_lacks(client, date):
    document = EVENING | {"date": date}
    for file in (as_csv(exported(document)), json.dumps(document).encode()):
        fields = Preview.of(client, file).fields
        assert ("date-0" in fields) == (date is None)
        assert not [name for name in fields if name.startswith(("role", "numbers", "header"))]


def test_a_refused_sheet_is_shown_and_can_be_mended(client):
    refused = Preview.of(client, as_csv([*FOUR, [5, "", "", "", "2x4"]]))
    assert (refused.status, refused.totals) == (422, {})
    assert re.search(r'id="file-error" role="alert">Zeile 8', refused.html)
    assert "8 prüfen 5 2x4" in refused.words
    assert "Vorschau zeigen" in refused.words
    assert "Liste anlegen" not in refused.words
    assert refused.updated({"role-0-4": "other"}).totals == {"Lena": 23, "Tom": 30, "Mia": -54}


def test_points_rows_show_their_numbers(client):
    preview = Preview.of(client, as_csv([*BY_PLAYER, [-7, 5, ""]]))
    assert "Lena −7, Jürgen +5 freie Punkte" in preview.words


def test_of_a_large_sheet_the_ends_and_the_faulty_row_are_shown(app):
    lines = tuple(FileLine(row, ("x" * 200,) * 500) for row in range(1, 2001))
    reading = Reading(sheet=Sheet(lines=lines), header=1, error=lines[776].refusal("Unklar."))
    with app.test_request_context():
        view = sheet_view(reading, 0, Choices())
        short = Reading(sheet=Sheet(lines=lines[:2]))
        fields = sum(len(each.roles) for each in sheet_views([short] * 40, {}))
    assert [row.number for row in view.rows] == [*range(1, 14), 777, *range(1995, 2001)]
    assert [row.number for row in view.rows if row.is_named] == [777]
    assert (len(view.columns), view.columns[-1].letter, view.columns_left_out) == (100, "SF", 400)
    assert max(len(cell) for row in view.rows for cell in row.cells) == 30
    assert fields <= 400


def test_cells_stay_text(client):
    preview = Preview.of(client, as_csv([["<i>Titel"], ["<i>A", "B", "C"], [18, "", ""]]))
    assert "<i>" not in preview.html + preview.updated({"asked-numbers-0": "<i>"}).html


def test_several_files_are_carried_as_they_were_read(app):
    files = [(BytesIO(as_xlsx(FOUR, BY_PLAYER)), "a.xlsx"), (BytesIO(as_csv(FOUR)), "b.csv")]
    with app.test_request_context(method="POST", data={"file": files}):
        sheets = sheets_sent(FOR_A_GROUP)
    assert [sheet.file for sheet in sheets] == ["a.xlsx", "a.xlsx", "b.csv"]
    with app.test_request_context(method="POST", data={"sheets": carrying.carried(sheets)}):
        assert sheets_sent(FOR_A_GROUP) == sheets


def test_what_no_request_could_carry_is_refused():
    text = base64.b64encode(random.Random(1).randbytes(1_500_000)).decode()
    with pytest.raises(RuleError, match="zu viel für eine Vorschau"):
        carrying.carried([Sheet(document=text)])


def test_a_list_whose_sheets_cannot_be_carried_is_still_offered(client, monkeypatch):
    monkeypatch.setattr(carrying, "MOST_CARRIED", 10)
    preview = Preview.of(client, as_csv(FOUR))
    assert "zu groß, um hier etwas zu ändern" in preview.words
    assert "<select" not in preview.html
    assert 'name="sheets"' not in preview.html
    assert 'name="list"' in preview.html


def packed(lines):
    text = json.dumps([["", "", "", "", lines]]).encode()
    return base64.urlsafe_b64encode(zlib.compress(text)).decode()


BAD_FIELDS = {
    "no base64": ({"sheets": "ä"}, "unvollständig"),
    "cut off": ({"sheets": packed([[1, "a"]])[:-8]}, "unvollständig"),
    "huge once unpacked": ({"sheets": packed([[1, "a" * 9_000_000]])}, "unvollständig"),
    "too many rows": ({"sheets": packed([[n, "a"] for n in range(1, 1502)])}, "unvollständig"),
    "too many columns": ({"sheets": packed([[1, "a\t" * 100]])}, "unvollständig"),
    "rows out of order": ({"sheets": packed([[2, "a"], [1, "a"]])}, "unvollständig"),
    "role": ({"role-0-1": "chef"}, "Spalte: Möglich sind"),
    "empty header": ({"header-0": "2"}, "In Zeile 2 steht nichts"),
    "date": ({"date-0": "2026-02-30"}, "Datum: Diesen Tag gibt es im Kalender nicht"),
}


@pytest.mark.parametrize("case", BAD_FIELDS)
def test_a_field_that_no_page_sends_is_refused(client, case):
    fields, cause = BAD_FIELDS[case]
    answer = Preview.of(client, as_csv(FOUR)).confirmed(fields)
    assert (answer.status, cause in answer.words) == (422, True)


def test_the_api_refuses_an_open_question_unless_it_may_explain(client):
    file = as_csv(TWO_EVENINGS)
    refused, explained = through_api(client, file), through_api(client, file, "explain=true").json
    assert refused.status_code == 422
    assert set(explained) == {"list", "assumptions"}
    assert refused.json["error"]["message"] in explained["assumptions"]
    assert through_api(client, file, "evening=2").json["date"] == "2026-01-15"


def test_the_api_takes_the_simple_choices(client):
    file = as_csv(AMBIGUOUS)
    running = through_api(client, file, "numbers=running&date=2026-03-12").json
    assert (running["date"], running["deals"][3]["value"]) == ("2026-03-12", 18)
    points = through_api(client, file, "numbers=entries&scoring=points").json
    assert {deal["kind"] for deal in points["deals"]} == {"points"}


@pytest.mark.parametrize(
    "query", ["sheet=3", "numbers=x", "scoring=x", "date=x", "evening=x", "explain=x"]
)
def test_the_api_names_a_bad_parameter_and_describes_each(client, query):
    name, answer = query.partition("=")[0], through_api(client, as_csv(FOUR), query)
    assert answer.status_code == 422
    assert f"„{name}“ in der Adresse" in answer.json["error"]["message"]
    route = client.get("/api/v1/openapi.json").json["paths"]["/api/v1/import"]["post"]
    assert name in [parameter["name"] for parameter in route["parameters"]]


def test_no_list_is_made_while_a_question_is_open(client):
    rows = b"Datum;Lena;Tom;Mia\n2026-03-05;30;;\n2026-03-05;;24;\n2026-03-12;;;48\n2026-03-12;18;;"
    refused = Preview.of(client, rows).confirmed()
    assert (refused.status, "Bitte erst beantworten" in refused.words) == (200, True)
    assert "<td>12.03.2026</td>" in refused.html
    assert refused.confirmed({"evening-0": "2"}).status == 303


def test_the_sheet_is_chosen_above_its_totals(client):
    files = [(BytesIO(b"Lena;Tom;Mia\n30;;\n;-54;"), name) for name in ("a.csv", "b.csv")]
    html = client.post("/import", data={"file": files}).text
    assert html.index("Blatt (eines von 2)") < html.index('aria-label="Ergebnis"')
