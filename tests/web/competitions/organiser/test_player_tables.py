"""A table of registrations, pasted or uploaded."""

import html
import io
import re

import pytest
from openpyxl import Workbook
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from app.rules import RuleError
from app.web.competitions.forms.enrolment import enrolment
from app.web.competitions.forms.roster import NamesForm
from tests.web.competitions.organiser.conftest import NAMES, Fields
from tests.web.competitions.organiser.test_roster import NEW, created

CLEAN = (
    "Nr\tName\tVerein\tTandem\tbezahlt\n"
    "1\tEva Lang\t1. SC Kiel\tAsse\tx\n"
    "2\tTom Kurz\t\tAsse\tnein\n"
)
TWO = {
    "Eva Lang": {"number": 1, "club": "1. SC Kiel", "tandem": "Asse", "paid": True},
    "Tom Kurz": {"number": 2, "tandem": "Asse", "paid": False},
}


def read(text):
    typed = MultiDict({"players": text})
    found = enrolment(NamesForm(typed).entries(typed))
    return dict(zip(found.names, found.details, strict=True))


def column(title, *cells):
    rows = (f"{name}\t{cell}" for name, cell in zip(NAMES, cells, strict=False))
    return "\n".join([f"Name\t{title}", *rows])


def player(organiser, name):
    return organiser.stored.player(organiser.ids[name])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\t", ";").replace("\n", "\r\n"),
        CLEAN.replace("\t", ", "),
        CLEAN.replace("\t", ",").replace(",x", ",10,00 €"),
        f"Herbstfest\t\t\nStartgeld:\t10 €\n\n{CLEAN}\t\t\t\t\n3\t\t\t\tnein\n\tSumme\t\t\t10 €",
        f"Herbstfest\n\n{CLEAN}",
        f"Preisskat 2027\n{CLEAN}",
        f"Teilnehmer\t2\n{CLEAN}Gesamt\t2\t\t\t1\n\nStand: 3.1.2027",
        (
            "BEZAHLT?\tTelefon\tnachname\tVorname\tStart-Nr.\tTandem\tClub\tlfd. Nr.\n"
            "WAHR\t0171 1234567\tLang\tEva\t1.\tAsse\t1. SC Kiel\t7\n"
            "FALSCH\t\tKurz\tTom\t002\tAsse\t\t8"
        ),
        (
            "\tNr.\tName\tVorname\tVerein\tTandem\tStartgeld bezahlt\n"
            "\t1\tLang\tEva\t1. SC Kiel\tAsse\t✓\n\t2\tKurz 0171 1234567\tTom\t\tAsse\toffen"
        ),
        CLEAN.replace("2\tTom", "Nr\tName\tVerein\tTandem\tbezahlt\n2\tTom"),
    ],
)
def test_a_table_as_people_keep_it_reads_like_a_clean_one(text):
    assert read(text) == TWO


def test_what_counts_as_paid():
    yes = ("X", "Ja", "✔️", "10,00 €", "10,-", "bez.", "bar", "12.03.2027", "True", "1", "ü")
    no = ("Nein", "offen", "noch nicht", "nicht bezahlt", "0,00 €", "–", "- €", "0", "False")
    assert [read(column("bezahlt", cell))["Anna"]["paid"] for cell in yes] == [True] * len(yes)
    assert [read(column("bezahlt", cell))["Anna"]["paid"] for cell in no] == [False] * len(no)


def test_categories_by_word_or_by_cross():
    found = read(column("Kategorie", "D", "Seniorin, Dame", "Ü70 / Jugend", "-"))
    assert [one["categories"] for one in found.values()] == [
        ("Damen",),
        ("Senioren", "Damen"),
        ("Ü70", "Jugend"),
        (),
    ]
    assert read(column("Damen\tJugend\tSenioren", "x\t\tX", "\t\t")) == {
        "Anna": {"categories": ("Damen", "Senioren")},
        "Bernd": {},
    }


def test_a_club_that_begins_with_a_quote_or_like_a_sum_stays():
    found = read(column("Verein", '"Gut Blatt" Kiel', "Total egal"))
    assert [one["club"] for one in found.values()] == ['"Gut Blatt" Kiel', "Total egal"]


def test_a_partners_name_pairs_the_two():
    found = read(
        "Name\tTandem\nEva Müller\tKurz, Tom\nTom Kurz\teva mueller\nUdo Alt\tIna\nIna Neu\t\n"
        "Jan Meier\tMeier\nUte Meier\tMeier\nLea Ost\t1\nMax West\t1"
    )
    tandems = [one["tandem"] for one in found.values()]
    assert tandems == ["Tandem 2"] * 2 + ["Tandem 3"] * 2 + ["Meier"] * 2 + ["1"] * 2


def test_a_row_may_hold_a_whole_tandem():
    found = read("Nr\tTandem\tSpieler 1\tSpieler 2\n1\tAsse\tEva\tTom")
    assert found == {"Eva": {"tandem": "Asse"}, "Tom": {"tandem": "Asse"}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            column("bezahlt", "x", "morgen"),
            "Zeile 3 (Bernd), Spalte „bezahlt“: „morgen“ ist unklar",
        ),
        (column("bezahlt", "bar, noch nicht"), "„bar, noch nicht“ ist unklar"),
        (column("Startgeld", "10 €"), "kann bezahlt oder erst fällig sein"),
        (column("Nr", "7a"), "Zeile 2 (Anna), Spalte „Nr“: „7a“ ist keine ganze Zahl"),
        (column("Nr", "10000"), "Zeile 2 (Anna), Startnummer: Möglich sind 1 bis 9999"),
        (column("Nr", "7", "7"), "Zeile 3 (Bernd), Startnummer: Die 7 hat schon Anna"),
        (column("Verein", "x" * 101), "Zeile 2 (Anna), Verein: Höchstens 100 Zeichen"),
        (column("Damen", "12"), "Spalte „Damen“: „12“ ist unklar"),
        (column("Tandem", "ja", "ja"), "„ja“ sagt nicht, mit wem"),
        (
            column("Tandem", "Bernd", "Carla", ""),
            "Zeile 3 (Bernd), Tandem: Bernd spielt schon mit Anna",
        ),
        (column("Tandem", "Bernt", "Anna"), "Hier steht „Bernt“, aber Bernd nennt"),
        ("Name;Tandem\nEva;Tom\nTom Alt;\nTom Neu;", "„Tom“ passt zu Tom Alt und zu Tom Neu"),
        ("Nr;Name;Verein\n1;Eva;\n2;;SC Kiel", "Zeile 3: Der Name fehlt"),
        ("Nr;Name;Nr;Name\n1;Eva;2;Tom", "Zeile 1: Die Spalten „Nr“ und „Nr“ meinen dasselbe"),
        ("Nr;Wer;Verein\n1;Eva;Kiel", "Zeile 1: In der Kopfzeile fehlt eine Spalte „Name“"),
        ("Nr,Name,Verein\n1,Lang, Eva,Kiel", "Zeile 2: Hier stehen mehr Kommas"),
        ("Nr\tName\tVerein", "steht kein Name"),
        pytest.param("Nr;Name\n" + "1;a\n" * 1001, "höchstens 1000", id="many"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row(text, message):
    with pytest.raises(RuleError, match=re.escape(message)) as refusal:
        read(text)
    assert refusal.value.field == "players"


def test_a_table_starts_a_competition_with_one_tap(client, store):
    roster = created(store, client.post("/turnier", data=NEW | {"players": CLEAN})).roster
    assert [(p.number, p.name, p.club, p.tandem, p.paid) for p in roster] == [
        (1, "Eva Lang", "1. SC Kiel", "Asse", True),
        (2, "Tom Kurz", "", "Asse", False),
    ]


def test_names_around_a_table_are_asked_about(organiser):
    text = f"Hilde\n{CLEAN}Udo Neu\nViele Grüße"
    asked = organiser.post("/teilnehmer", players=text)
    form = Fields(asked.text).sent
    lines = [field for field in form if field.startswith("line ")]
    assert lines == ["line 0 Hilde", "line 1 Udo Neu", "line 2 Viele Grüße"]
    organiser.led_to(organiser.post("/teilnehmer", form, players=text, **{lines[1]: "Udo Neu"}))
    assert list(organiser.ids)[len(NAMES) :] == ["Eva Lang", "Tom Kurz", "Udo Neu"]


def test_a_line_that_may_be_a_footnote_is_asked_about(organiser):
    asked = organiser.post("/teilnehmer", players="Name;Verein\nEva;Kiel\nTom: kommt später")
    assert "line 0 Tom: kommt später" in Fields(asked.text).sent


def test_namesakes_in_a_table_keep_their_rows(organiser):
    text = "Name\tVerein\nEva\tKiel\nEva\tUlm"
    form = Fields(organiser.post("/teilnehmer", players=text).text).sent
    organiser.led_to(organiser.post("/teilnehmer", form, players=text, **{"name 1 Eva": "Eva U."}))
    assert [player(organiser, name).club for name in ("Eva", "Eva U.")] == ["Kiel", "Ulm"]


def test_a_table_pasted_again_updates_and_never_takes_back_a_payment(organiser):
    first = "Name;Nr;Verein;Mannschaft;Kategorie;bezahlt\nAnna;1;Kiel;A;Ü70;x\nBernd;2;Ulm;A;;\n"
    organiser.led_to(organiser.post("/teilnehmer", players=first))
    again = "Name;Nr;Verein;Damen;bezahlt\nanna;2;;x;nein\nBernd;3;-;;ja\nCarla;;;;\nHilde;1;;;"
    form = organiser.form("/teilnehmer")
    address, repeated = (
        organiser.led_to(organiser.post("/teilnehmer", form, players=again)) for _ in range(2)
    )
    shown = [player(organiser, name) for name in ("Anna", "Bernd", "Hilde")]
    assert [(p.number, p.club, p.team, p.categories, p.paid) for p in shown] == [
        (2, "Kiel", "A", ("Ü70", "Damen"), True),
        (3, "", "A", (), True),
        (1, "", "", (), False),
    ]
    told = organiser.get(address).text
    assert "(Hilde). 3 standen schon darauf. Bei 2 Spielern sind Angaben" in told
    assert "1 bleibt als bezahlt abgehakt" in told
    assert "1 neu auf der Liste" in organiser.get(repeated).text
    refused = organiser.post(
        "/teilnehmer", players="Nr;Name\n9;Carla\n3;Udo", **{"same Udo": "neu"}
    )
    assert "Zeile 3 (Udo), Startnummer: Die 3 hat schon Bernd" in refused.text
    assert player(organiser, "Carla").number is None


def test_partners_who_are_pasted_again_keep_their_tandem(organiser):
    for _ in range(2):
        organiser.led_to(organiser.post("/teilnehmer", players="Name;Partner\nHilde;Anna"))
        assert [player(organiser, name).tandem for name in ("Anna", "Hilde")] == ["Tandem 1"] * 2


def test_a_group_takes_only_the_names_of_a_table(client, store):
    form = {"title": "Runde", "scoring": "plain", "players": CLEAN.replace("nein", "morgen")}
    token = client.post("/runde", data=form).location.split("/")[2]
    assert [one.name for one in store.groups.open(token).roster] == ["Eva Lang", "Tom Kurz"]


def workbook():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Preise", 50])
    sheet = book.create_sheet("Meldungen")
    sheet["B1"] = "Preisskat 2027"
    sheet.append([])
    sheet.append([None, "Nr", "Name", "Telefon", "Verein", "Tandem", "bezahlt"])
    sheet.append([None, 1, "Eva Lang", "0171 7654321", "1. SC Kiel", "Asse", True])
    sheet.append([None, 2.0, "Tom Kurz", None, None, "Asse", False])
    book.save(file)
    return file.getvalue()


def upload(client, path, data, **fields):
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(data), "liste"), **fields})
    return client.post(path, data=body, content_type=f"multipart/form-data; boundary={boundary}")


def field_of_names(response):
    found = re.search(r"<textarea[^>]*>\r?\n(.*)</textarea>", response.text, re.DOTALL)
    return html.unescape(found[1])


def test_a_workbook_fills_the_field_without_its_other_columns(client):
    shown = upload(client, "/turnier/import", workbook(), title="Herbstskat")
    assert read(field_of_names(shown)) == TWO
    assert "7654321" not in shown.text
    for words in ('value="Herbstskat"', "2 Spieler gelesen", "Weggelassen: Telefon", "„Meldungen“"):
        assert words in shown.text


def test_a_csv_file_keeps_its_row_numbers_and_the_typed_names(organiser):
    data = "Name;bezahlt\n\nJörg;10,00 €\n".encode("cp1252")
    path = f"/turnier/{organiser.token}/teilnehmer/import"
    shown = upload(organiser.client, path, data, players="Hilde")
    assert field_of_names(shown) == "Name\tbezahlt\n\nJörg\t10,00 €\nHilde"
    assert len(organiser.stored.roster) == len(NAMES)
    reading = f"/turnier/{organiser.stored.view_token}/teilnehmer/import"
    assert upload(organiser.client, reading, data).status_code == 403


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        (b"", 422, "Die Datei ist leer"),
        (b"1;2\n3;4", 422, "In dieser Datei steht kein Name"),
        (b"PK\x03\x04 broken", 422, "lässt sich nicht lesen"),
        pytest.param(b"Name\n" + b"a\n" * 5000, 422, "höchstens 1000", id="many"),
        pytest.param(b"a" * 3_000_000, 413, "Die Datei ist zu groß", id="large"),
    ],
)
def test_a_bad_file_is_refused_at_its_field(organiser, data, status, message):
    for path in ("/turnier/import", f"/turnier/{organiser.token}/teilnehmer/import"):
        refused = upload(organiser.client, path, data)
        assert refused.status_code == status
        assert re.search(f'id="file-error"[^>]*>[^<]*{message}', refused.text)


def test_a_file_that_was_chosen_but_not_read_is_not_lost_in_silence(client):
    refused = client.post("/turnier", data=NEW | {"file": "liste.xlsx"})
    assert refused.status_code == 422
    assert "Die Datei ist noch nicht eingelesen" in refused.text
