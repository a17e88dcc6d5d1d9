"""The cash book's pages and files, by plain form posts."""

import csv
import datetime
import re
from io import BytesIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from app.clock import today
from app.store.groups import cash, members, settings
from app.web.groups.views import printed_statement
from tests.store.groups.samples import THREE, Circle
from tests.web.generated.pages import Page
from tests.web.generated.request import Request
from tests.web.visiting import fetched, words

START = {"Lena": 96, "Tom": -48, "Mia": -48}


@pytest.fixture
def circle(app, store):
    circle = Circle(store, stake_cents=1)
    circle.play("2026-03-05", THREE, (0, 48))
    return circle


class Phone:
    """Holds one page of the group, and posts its forms as often as it is told."""

    def __init__(self, client, token, path):
        self.client, self.token = client, token
        self.show(client.get(f"/runde/{token}/{path}"))

    def show(self, response):
        self.response, self.words = response, words(response)
        self.forms = Page(Request.to("GET", response.request.url), response).forms()
        return self

    def form(self, **pressed):
        """The first form or button that sends values which begin like these."""
        return next(
            one
            for one in self.forms
            if all(any(n == k and s.startswith(v) for n, s in one.form) for k, v in pressed.items())
        )

    def post(self, form, **typed):
        sent = {"query_string": dict(form.query), "data": dict(form.form) | typed}
        return self.show(self.client.post(form.path, **sent, follow_redirects=True))

    def tap(self, **pressed):
        return self.post(self.form(**pressed))


@pytest.fixture
def at(client, circle):
    return lambda path, token=circle.token: Phone(client, token, path)


def valid(circle):
    return [(one.kind, one.cents) for one in circle.open().cash.valid]


def test_one_tap_settles_and_can_be_taken_back_and_made_again(circle, at):
    phone = at("kasse")
    assert "Lena bekommt 0,96 € Auszahlen" in phone.words
    order = re.findall(r"kasse/konto/\w+", phone.response.text)
    phone.tap(mitglied=circle.id_of("Tom"))
    assert "Gebucht: Tom hat eingezahlt, 0,48 € Rückgängig" in phone.words
    assert "In der Kasse 0,48 €" in phone.words
    assert re.findall(r"kasse/konto/\w+", phone.response.text) == order
    assert "Storniert: Tom hat eingezahlt" in phone.tap(nr="1").words
    assert "storniert am" in phone.words
    assert circle.balances() == START
    other = at("kasse/buchung/1")
    phone.tap(nr="1")
    assert "schon gebucht" in other.tap(nr="1").words
    assert valid(circle) == [("deposit", 48)]


def test_a_repeat_and_a_second_phone_book_once(circle, at):
    first, second = at("kasse"), at("kasse")
    form = first.form(mitglied=circle.id_of("Tom"))
    first.post(form)
    assert "schon gebucht" in second.tap(mitglied=circle.id_of("Tom")).words
    assert "Rückgängig" not in second.words
    circle.play("2026-03-12", THREE, (0, 48))
    assert "nicht noch einmal gebucht" in first.post(form).words
    assert valid(circle) == [("deposit", 48)]


@pytest.mark.parametrize("kind_and_cents", [("charge", 10), ("deposit", 96)])
def test_a_balance_that_changed_even_only_in_sign_is_not_booked(circle, at, kind_and_cents):
    phone = at("kasse")
    circle.book(*kind_and_cents, "Tom")
    assert "Nicht gebucht" in phone.tap(mitglied=circle.id_of("Tom")).words
    assert valid(circle) == [kind_and_cents]


def test_guests_and_the_retired_stand_there_while_open_and_on_the_day_they_settle(circle, at):
    circle.play("2026-03-12", ["Lena", "Tom", "Ole"], (0, 20))
    for name in ("Mia", "Udo"):
        circle.change(members.change_member, circle.id_of(name), left=True)
    phone = at("kasse").tap(mitglied=circle.id_of("Ole"))
    assert "Mia (abgemeldet) schuldet" in phone.words
    assert "Ole (Gast) ausgeglichen" in phone.words
    assert "Udo" not in phone.words
    circle.book("deposit", 48, "Mia", date="2026-03-05")
    assert "Mia (abgemeldet)" not in at("kasse").words


def test_one_form_books_once_and_two_forms_twice(circle, at):
    typed = {"cents": "1.200,00 €", "note": "<b>Fahrt</b>", "date": "2026-05-01"}
    phone = at("kasse/neu/ausgabe")
    form = phone.form()
    phone.post(form, **typed)
    assert "<b>Fahrt</b>" in phone.post(form, **typed).words
    assert valid(circle) == [("expense", 120_000)]
    again = at("kasse/neu/ausgabe")
    again.post(again.form(), **typed)
    assert valid(circle) == [("expense", 120_000)] * 2


def test_a_part_of_a_debt_is_booked_once_by_two_phones_unless_they_insist(circle, at):
    first, second = (at(f"kasse/neu/einzahlung?konto={circle.id_of('Tom')}") for _ in range(2))
    first.post(first.form(), cents="0,2")
    second.post(second.form(), cents="0,2")
    assert second.response.status_code == 409
    assert "Tom: schuldet 0,28 €" in second.words
    assert circle.balances()["Tom"] == -28
    second.post(second.form())
    assert circle.balances()["Tom"] == -8


def test_dues_for_all_leave_out_guests_and_are_taken_back_together(circle, at):
    circle.play("2026-03-12", ["Lena", "Tom", "Ole"], (0, 20))
    phone = at("kasse/neu/beitrag")
    phone.post(phone.form(), cents="12", members=["alle", circle.id_of("Tom")])
    assert "Gebucht: je 12,00 € für 4 Mitglieder" in phone.words
    assert valid(circle) == [("charge", 1200)] * 4
    assert "Alle 4 stornieren" in at("kasse/buchung/2").words
    phone.tap(nr="1-4")
    assert valid(circle) == []


@pytest.mark.parametrize(
    ("what", "typed", "field"),
    [
        ("ausgabe", {"cents": "zwölf"}, "cents"),
        ("ausgabe", {"cents": "0"}, "cents"),
        ("ausgabe", {"cents": "1.000.000,01"}, "cents"),
        ("ausgabe", {"date": "2026-02-30"}, "date"),
        ("ausgabe", {"date": f"{today() + datetime.timedelta(400)}"}, "date"),
        ("ausgabe", {"note": "x" * 201}, "note"),
        ("ausgabe", {"kind": "deposit"}, "kind"),
        ("einzahlung", {}, "member"),
        ("zahlung", {"member": "Tom", "to": "Tom"}, "to"),
        ("beitrag", {}, "members"),
        ("beitrag", {"members": ["alle", "gone"]}, "members"),
    ],
)
def test_bad_input_is_named_at_its_field_and_kept(circle, at, what, typed, field):
    ids = {name: circle.id_of(typed[name]) for name in ("member", "to") if name in typed}
    typed = {"cents": "12,5", "note": "Karten"} | typed | ids
    phone = at(f"kasse/neu/{what}")
    phone.post(phone.form(), **typed)
    assert phone.response.status_code == 422
    assert re.findall(r'data-error="(\w*)" role="alert">', phone.response.text) == [field]
    kept = dict(phone.form().form)
    assert all(kept[name] == typed[name] for name in ("cents", "note", *ids))
    assert valid(circle) == []


def test_an_evening_is_paid_on_its_page_or_among_the_open_ones(circle, at):
    circle.play("2026-03-12", THREE, (1, 20))
    live, listing = at("abend/2026-03-05"), at("kasse/abende")
    assert "Tom an Lena 0,48 €" in live.words
    assert "Bezahlt am" in live.tap(abend="2026-03-05").words
    assert "schon gebucht" in listing.tap(abend="2026-03-05").words
    assert re.findall(r"Abend am (\S+)", listing.words) == ["12.03.2026", "05.03.2026"]
    circle.play("2026-03-12", THREE, (0, 20))
    assert "Nicht gebucht" in listing.tap(abend="2026-03-12").words
    listing.tap(abend="2026-03-12")
    assert circle.balances() == {}
    assert "Abend bezahlt" in live.tap(nr="1").words
    assert circle.balances() == START


def test_the_proposal_is_paid_one_by_one_or_all_at_once(circle, at):
    first, second, third = (at("kasse/ausgleich") for _ in range(3))
    first.tap(zahlung=circle.id_of("Tom"))
    assert "Tom an Lena 0,48 € gebucht" in first.words
    assert "schon gebucht" in second.tap(zahlung=circle.id_of("Tom")).words
    assert "Nicht gebucht" in third.tap(alle="").words
    assert "Alle Konten sind ausgeglichen" in first.tap(alle="").words
    assert (circle.balances(), valid(circle)) == ({}, [("paid", 48)] * 2)


def test_an_account_explains_its_balance(circle, at):
    circle.book("paid", 30, "Tom", "Lena", date="2026-03-06", note="bar")
    shown = at(f"kasse/konto/{circle.id_of('Lena')}").words
    assert "Lena bekommt 0,66 €" in shown
    assert "Tom hat an Lena gezahlt bar −0,30 € Stand +0,66 €" in shown
    assert "Abend Spielgeld +0,96 € +0,96 € Stand +0,96 €" in shown


def test_the_book_is_paged_by_year(circle, at):
    for cents in range(1, 53):
        circle.book("income", cents, date="2025-06-01" if cents > 1 else "2024-06-01")
    assert at("kasse/buch?jahr=2025").words.count("Einnahme +") == 50
    last = at("kasse/buch?jahr=2025&seite=2").words
    assert "Anfangsbestand 0,01 €" in last
    assert re.findall(r"Einnahme (\S+)", last) == ["+0,02"]


def test_a_reader_is_refused_or_sees_all_without_a_button(circle, client, at):
    circle.book("deposit", 10, "Tom")
    reader, tom = circle.open().view_token, circle.id_of("Tom")
    parts = [
        "?erledigt=gebucht&nr=1",
        "/buch",
        "/buchung/1",
        "/abende",
        "/ausgleich",
        f"/konto/{tom}",
    ]
    pages = [f"kasse{part}" for part in parts]
    for path in (*pages, "abrechnung.pdf", "abrechnung.csv", "abrechnung.xlsx"):
        assert client.get(f"/runde/{reader}/{path}").status_code == 403
    assert "€" not in at("abend/2026-03-05", reader).words
    circle.change(settings.change_terms, {"public_money": True})
    for path in (*pages, "abend/2026-03-05"):
        shown = at(path, reader)
        assert "€" in shown.words
        assert not re.search(f"<button|<form|kasse/neu|{circle.token}", shown.response.text)
    assert client.get(f"/runde/{reader}/kasse/neu/ausgabe").status_code == 403
    for path in ("bezahlt", "ausgleichen", "stornieren", "wieder", "neu/ausgabe"):
        assert client.post(f"/runde/{reader}/kasse/{path}", data={"nr": 1}).status_code == 403


def test_the_spreadsheets_carry_the_closing_figures_into_the_next_year(circle, client):
    circle.book("income", 5000, date="2025-12-31", note="=1+1")
    circle.book("deposit", 200, "Tom", date="2026-03-05")
    circle.book("expense", 999, date="2026-12-31")
    circle.change(cash.cancel, [3])

    def lines(year):
        text = client.get(f"/runde/{circle.token}/abrechnung.csv?jahr={year}").text
        return {line[0]: line[1:] for line in csv.reader(text.splitlines(), delimiter=";")}

    this, following = lines(2026), lines(2027)
    assert this["Tom"][:8] == ["0,00", "-0,48", "0,00", "0,00", "2,00", "0,00", "0,00", "1,52"]
    assert this["31.12.2026"][5:] == ["9,99", "", "52,00", f"{today():%d.%m.%Y}"]
    assert this["Endbestand"][0] == following["Anfangsbestand"][0] == "52,00"
    assert following["Tom"][0] == "1,52"
    file = client.get(f"/runde/{circle.token}/abrechnung.xlsx?jahr=2025").data
    cells = [cell for row in load_workbook(BytesIO(file)).active for cell in row]
    assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s"]
    assert any(cell.value == 50 for cell in cells)


def test_the_pdf_has_every_booking_on_numbered_pages_and_no_link(store, client, monkeypatch):
    names = [f"{number:02} Maximiliane Wolkenstein-Wildenfels" for number in range(30)]
    circle = Circle(store, names, {"title": "Wilde Wenzel " * 7})
    for number, name in enumerate(names):
        circle.book("deposit", 100_000_000, name, date="2026-01-08", note="Wo " * number)
    address = f"/runde/{circle.token}/abrechnung.pdf?jahr=2026"
    response, content = fetched(client, address)
    count = len(PdfReader(BytesIO(response.data)).pages)
    assert re.findall(r"Seite (\d) von (\d)", content) == [
        (f"{number + 1}", f"{count}") for number in range(count)
    ]
    assert content.count("08.01.2026") == 30
    assert "30000000,00" in content
    assert circle.token not in content
    monkeypatch.setattr(printed_statement, "MOST_PRINTED", 29)
    assert "höchstens 29 Buchungen" in words(client.get(address))
