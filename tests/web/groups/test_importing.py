"""Files of results go into a group, through the API and on its pages."""

import datetime
import json
import re
from io import BytesIO
from pathlib import Path

import pytest

from app.web.groups.api.models import GroupImports, ImportedGroupState
from app.web.groups.views import table_sheet
from tests.store.groups.samples import THREE, Circle
from tests.web.groups.writer import Writer

FILES = Path(__file__).parents[2] / "spreadsheets" / "files"
EXPECTED = {
    name: wanted
    for name, wanted in json.loads((FILES / "expected.json").read_text()).items()
    if name.startswith("group-")
}
TWO = "Datum;Lena;Tom;Mia\n05.03.2026;310;-85;120\n12.03.2026;205;70;\n"


class Importer(Circle):
    def __init__(self, client, store, names=THREE):
        super().__init__(store, names)
        self.client, self.writer = client, Writer(client, self)
        self.api = f"/api/v1/groups/{self.token}"

    def post(self, *files, query="", **more):
        return self.client.post(f"{self.api}/import{query}", data=_upload(files), **more)

    def report(self, *files, **more):
        response = self.post(*files, **more)
        assert response.status_code == 200, response.text
        ImportedGroupState.model_validate_json(response.data)
        return response.json["import"]

    def preview(self, *files):
        return self.client.post(f"/runde/{self.token}/import", data=_upload(files))

    def totals(self):
        return {name: (total, count) for _, name, total, count in self.table() if count}

    def exported(self, ending):
        path = f"/runde/{self.open().view_token}/tabelle.{ending}?jahr=ewig"
        return self.client.get(path).data


def _upload(files):
    data = [file.encode() if isinstance(file, str) else file for file in files]
    return {"file": [(BytesIO(one), f"Datei {'abc'[at % 3]}") for at, one in enumerate(data)]}


def field_of(page, label):
    return re.search(rf'<label for="([^"]+)">{label}</label>', page.text)[1]


def words(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page.text).split())


@pytest.fixture
def circle(client, store):
    return Importer(client, store)


@pytest.mark.parametrize("members", [[], ["anke", "Udo"]])
@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_table_and_then_nothing_new(client, store, name, members):
    circle, file = Importer(client, store, members), (FILES / name).read_bytes()
    for is_first in (True, False):
        state = circle.post(file).json
        played = [one for one in state["standings"] if one["evenings"]]
        assert {x["name"].title(): x["total"] for x in played} == EXPECTED[name]["totals"]
        assert {x["name"].title(): x["evenings"] for x in played} == EXPECTED[name]["evenings"]
        assert bool(state["import"]["id"]) == bool(state["import"]["added"]) == is_first
        assert not state["import"]["differing"]
        assert not any(one["balance_cents"] for one in state["accounts"])


@pytest.mark.parametrize("by_years", [False, True])
@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_our_own_table_reads_back(circle, client, store, ending, by_years, monkeypatch):
    if by_years:
        monkeypatch.setattr(table_sheet, "MOST_CELLS", 0)
    circle.with_history().play("2026-03-05", THREE, (2, 24))
    file = circle.exported(ending)
    report = circle.report(file)
    assert (report["id"], report["added"], report["differing"]) == (None, [], [])
    empty = Importer(client, store, [])
    empty.report(file)
    # A column for a year does not tell how many evenings it had.
    kept = slice(3 if by_years else 4)
    assert [row[kept] for row in empty.table()] == [row[kept] for row in circle.table() if row[3]]


def test_deals_of_two_players_bring_no_third(client, store):
    circle = Importer(client, store, [])
    circle.report("Datum;Spieler;Spielwert;Gewonnen\n08.01.2026;Anke;36;ja\n08.01.2026;Cem;20;nein")
    assert circle.totals() == {"Anke": (36, 1), "Cem": (-40, 1)}
    assert ([one.name for one in circle.open().roster], len(circle.open().lists)) == (
        ["Anke", "Cem"],
        1,
    )


def test_the_report_says_what_was_added_skipped_and_assumed(circle):
    circle.type_in("2026-03-05", Lena=310, Tom=-85, Mia=120)
    circle.type_in("2026-03-12", Lena=200, Tom=70)
    files, before = [TWO, "Datum;Lenna;Tom;Mia\n19.03.2026;1;2;0\n"], circle.open().stamp
    dry = circle.report(*files, query="?dry_run=true")
    assert (dry["id"], circle.open().stamp) == (None, before)
    report = circle.report(*files)
    assert report | {"id": None} == dry
    assert report["added"] == [{"date": "2026-03-19", "totals": {"Lenna": 1, "Tom": 2, "Mia": 0}}]
    assert [one["date"] for one in report["skipped"]] == ["2026-03-05"]
    known, file = {"Lena": 200, "Tom": 70}, {"Lena": 205, "Tom": 70}
    assert report["differing"] == [
        {"date": "2026-03-12", "known": known, "file": file, "done": "keep"}
    ]
    assert report["new_members"] == ["Lenna"]
    assert "Lenna und Lena zählen als zwei Personen." in report["assumptions"]
    assert circle.report(TWO, query="?differing=replace")["differing"][0]["done"] == "replace"
    assert circle.totals()["Lena"] == (515, 2)


def test_a_repeated_request_gets_the_same_import(circle):
    first, again = (circle.report(TWO, headers={"Idempotency-Key": "a"}) for _ in range(2))
    assert (again["id"], again["added"]) == (first["id"], first["added"])
    assert circle.totals()["Lena"] == (515, 2)


@pytest.mark.parametrize(
    ("files", "query", "cause"),
    [
        ([], "", "Datei fehlt"),
        ([TWO, "Lena;Tom;Mia\n30;;\n;-54;\n"], "", "Datei b.*Datum"),
        ([TWO, "nur Worte"], "", "Datei b"),
        ([TWO], "?differing=vielleicht", "differing"),
        ([TWO.replace("310", "3100000")], "", "Zeile 2"),
    ],
)
def test_what_is_unclear_is_refused_and_changes_nothing(circle, files, query, cause):
    before, response = circle.open().stamp, circle.post(*files, query=query)
    assert (response.status_code, circle.open().stamp) == (422, before)
    assert re.search(cause, response.json["error"]["message"])


def test_a_reading_link_is_refused(circle, client):
    import_id, reader = circle.report(TWO)["id"], circle.open().view_token
    api, page = f"/api/v1/groups/{reader}", f"/runde/{reader}"
    answers = [
        *(client.post(f"{root}/import", data=_upload([TWO])) for root in (api, page)),
        *map(client.get, (f"{api}/imports", f"{page}/import", f"{page}/import/{import_id}")),
        client.delete(f"{api}/imports/{import_id}"),
        client.post(f"{page}/import/{import_id}"),
    ]
    assert {one.status_code for one in answers} == {403}
    assert "Rückgängig" not in client.get(f"{page}?eingelesen={import_id}").text


def test_the_api_takes_back_what_was_changed_only_by_force(circle, client):
    import_id = circle.report(TWO)["id"]
    (listed,) = GroupImports.model_validate_json(client.get(f"{circle.api}/imports").data).imports
    assert (listed.id, listed.files, len(listed.dates)) == (import_id, ("Datei a",), 2)
    corrected = {"date": "2026-03-05", "totals": {"Lena": 1}}
    client.put(f"{circle.api}/results/{circle.open().results[0].id}", json=corrected)
    path = f"{circle.api}/imports/{import_id}"
    assert [client.delete(path + x).status_code for x in ("", "?force=true", "")] == [409, 200, 404]
    assert circle.totals() == {}


def test_the_preview_stores_nothing_and_its_import_can_be_taken_back(circle):
    assert "Datei einlesen" in circle.writer.get("abende").text
    page = circle.preview(TWO.replace("Mia", "Udo") + "Gesamt;515;-15;120\n")
    assert "2 Abende vom 05.03.2026 bis 12.03.2026" in words(page)
    assert "Lena 2 515 Udo 1 120 Tom 2 −15" in words(page)
    assert "Die Summen in der Datei stimmen" in words(page)
    assert circle.totals() == {}
    table = circle.writer.send(page, "Abende speichern", times=2)
    assert "Eingelesen: 2 Abende" in words(table)
    assert circle.totals() == {"Lena": (515, 2), "Udo": (120, 1), "Tom": (-15, 2)}
    assert "Nichts Neues" in words(circle.preview(TWO.replace("Mia", "Udo")))

    path = re.search(r'href="[^"]*/(import/\w+)">.*?Rückgängig', table.text, re.DOTALL)[1]
    assert path in circle.writer.get("import").text
    assert "schon zurückgenommen" in circle.writer.send(path, "Zurücknehmen", times=2).text
    assert (circle.totals(), len(circle.open().roster)) == ({}, 3)
    assert "Eingelesen" not in circle.client.get(table.request.url).text


def test_an_answer_is_shown_before_it_is_stored_and_is_remembered(circle):
    file = TWO.replace("Lena", "Lena M.")
    page = circle.preview(file)
    assert "Ist vielleicht Lena gemeint?" in page.text
    field = field_of(page, "Lena M.")
    wrong = circle.writer.send(page, "Abende speichern", {field: circle.id_of("Tom")})
    assert (wrong.status_code, "zwei Personen" in wrong.text) == (422, True)
    again = circle.writer.send(page, "Abende speichern", {field: circle.id_of("Lena")})
    assert (again.status_code, circle.totals()) == (409, {})
    circle.writer.send(again, "Abende speichern")
    assert circle.totals()["Lena"] == (515, 2)
    assert field not in circle.preview(file).text


def test_a_near_miss_holds_the_import_up_until_it_is_answered(circle):
    page = circle.preview(TWO.replace("Lena", "Lena M."))
    page = circle.writer.send(page, "Abende speichern")
    assert (page.status_code, circle.totals()) == (422, {})
    assert "Bitte erst angeben, wer Lena M. ist." in words(page)
    circle.writer.send(page, "Abende speichern", {field_of(page, "Lena M."): "mitglied"})
    assert circle.totals()["Lena M."] == (515, 2)


def test_a_second_phone_that_confirms_the_same_file_learns_that_it_is_there(circle):
    first, second = circle.preview(TWO), circle.preview(TWO)
    circle.writer.send(first, "Abende speichern")
    said = words(circle.writer.send(second, "Abende speichern"))
    assert "inzwischen schon in der Runde" in said
    assert not re.search("Noch nicht gespeichert|Abende speichern", said)
    assert circle.totals()["Lena"] == (515, 2)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_member_without_an_evening_reads_back_too(circle, client, store, ending):
    circle.type_in("2026-03-05", Lena=310, Tom=-85)
    empty, file = Importer(client, store, []), circle.exported(ending)
    report = empty.report(file)
    assert (report["new_members"], empty.table()) == (["Lena", "Tom", "Mia"], circle.table())
    assert empty.report(file)["id"] is None
    client.delete(f"{empty.api}/imports/{report['id']}")
    assert empty.open().roster == ()


def test_a_sheet_without_a_date_shows_its_totals_and_each_note_once(circle):
    said = words(circle.preview("Lena;Tom;Mia\n30;;\n;-54;\n"))
    assert "Es fehlt noch das Datum Lena 30" in said
    assert said.count("Geber und Sitzordnung") == 1


def test_the_seats_of_each_of_several_sheets_are_told_beside_it(circle):
    files = [f"Skat am {day}.03.2026\nLena;Tom;{day}er\n30;;\n;-54;\n;;24" for day in (12, 19)]
    above, below = words(circle.preview(*files)).split("Die Blätter")
    assert "stehen unten bei den Blättern" in above
    assert (above.count("Sitzordnung"), below.count("Sitzordnung")) == (0, 2)


def test_a_change_to_the_group_brings_the_preview_back_with_both_numbers(circle):
    page = circle.preview(TWO)
    circle.type_in("2026-03-12", Lena=200, Tom=70)
    page = circle.writer.send(page, "Abende speichern")
    assert (page.status_code, "Lena 200 205 Tom 70 70" in words(page)) == (409, True)
    field = re.search(r'name="(differs-\w+)"', page.text)[1]
    page = circle.writer.send(page, "Antworten übernehmen", {field: "replace"})
    assert "Lena +315 durch die Datei 2 515" in words(page)
    circle.writer.send(page, "Abende speichern")
    assert circle.totals()["Lena"] == (515, 2)


def test_an_open_question_holds_the_import_up_until_it_is_answered_or_left_out(circle):
    page = circle.preview(TWO, "Lena;Tom;Mia\n30;;\n;-54;\n")
    assert (circle.writer.send(page, "Abende speichern").status_code, circle.totals()) == (422, {})
    without = circle.writer.send(page, "Vorschau aktualisieren", {"taken-1": "no"})
    circle.writer.send(without, "Abende speichern")
    assert circle.totals()["Lena"] == (515, 2)
    dated = circle.writer.send(page, "Antwort übernehmen", {"date-1": "2026-04-02"})
    circle.writer.send(dated, "Abende speichern")
    assert circle.totals()["Lena"] == (545, 3)


def test_taking_back_asks_again_about_a_change_that_its_page_did_not_know(circle):
    page = circle.writer.get(f"import/{circle.report(TWO)['id']}")
    corrected = {"date": "2026-03-05", "totals": {"Lena": 1}}
    circle.client.put(f"{circle.api}/results/{circle.open().results[0].id}", json=corrected)
    page = circle.writer.send(page, "Zurücknehmen")
    assert (page.status_code, "Seitdem geändert: 05.03.2026" in words(page)) == (409, True)
    circle.writer.send(page, "Zurücknehmen")
    assert circle.totals() == {}


def test_a_file_that_is_too_large_leads_back_to_the_form(circle):
    page = circle.client.post(
        f"/runde/{circle.token}/import",
        data=bytes(3_000_000),
        content_type="multipart/form-data; boundary=x",
    )
    assert page.status_code == 413
    assert re.search('id="file-error".*höchstens 2 MB', page.text)


def test_too_many_filled_cells_are_refused(circle):
    answer = circle.post(TWO + ("1;" * 200 + "\n") * 1500)
    assert answer.status_code == 422
    assert "mehr als 300.000 gefüllte Zellen" in answer.json["error"]["message"]


def test_the_preview_of_ten_years_and_a_thousand_names_is_bounded(client, store):
    def years(more):
        rows = (
            f"{datetime.date(2016, 1, 7) + datetime.timedelta(weeks=week)};"
            f"Gast {(week * 4 + seat) % 1000};{week * 37 % 201 - 50 * seat + more}"
            for week in range(500)
            for seat in range(4)
        )
        return "\n".join(["Datum;Name;Punkte", *rows])

    circle = Importer(client, store, [])
    page = circle.preview(years(0))
    circle.writer.send(page, "Abende speichern", {"strangers": "1"})
    assert len(circle.totals()) == 1000
    differing = circle.preview(years(1))
    assert "500 mit Abweichung" in words(differing)
    assert max(len(page.data), len(differing.data)) < 200_000


def test_the_preview_of_very_many_sheets_can_be_sent(circle):
    page = circle.preview(TWO)
    fields = dict(re.findall(r'name="(sheets|shown)" value="(.*?)"', page.text))
    fields |= {f"date-{sheet}-{field}": "" for sheet in range(200) for field in range(10)}
    path = f"/runde/{circle.token}/import"
    circle.client.post(path, data=fields | {"store": "1"}, content_type="multipart/form-data")
    assert circle.totals()["Lena"] == (515, 2)
