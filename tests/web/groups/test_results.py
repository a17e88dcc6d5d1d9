"""An evening that is typed as totals alone."""

import pytest

from app.store.groups import members
from tests.store.groups.samples import THREE, Circle
from tests.web.groups.writer import Writer
from tests.web.visiting import words


@pytest.fixture
def circle(app, store):
    return Circle(store)


@pytest.fixture
def writer(client, circle):
    return Writer(client, circle)


def totals(circle, **typed):
    return {f"total-{circle.id_of(name)}": total for name, total in typed.items()}


def test_an_empty_field_is_absent_and_zero_is_a_result(circle, writer):
    guest = {"guest-1": "Ole", "guest-total-1": "7"}
    typed = totals(circle, Lena="1.200", Tom="−48", Mia="0") | guest | {"date": "2026-03-05"}
    page = writer.send("ergebnis", "Speichern", typed, times=2)
    assert "1 Lena 1200 2 Ole (Gast) 7 3 Mia 0 4 Tom −48" in words(page)
    assert len(circle.open().results) == 1


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"date": ""}, "Datum: Bitte den Tag"),
        ({"guest-1": "Ole"}, "Punkte von Ole: Bitte eine Zahl"),
        ({"guest-total-1": "5"}, "Gast 1: Der Name fehlt."),
        ({"guest-1": "lena", "guest-total-1": "5"}, "„lena“ steht schon da."),
        ({"guest-1": "Ole", "guest-total-1": "viel"}, "Bitte eine ganze Zahl"),
        ({"guest-1": "Ole", "guest-total-1": "2000000"}, "Punkte von Ole"),
        ({"total-gone": "5"}, "Die Mitglieder wurden inzwischen geändert."),
    ],
)
def test_a_refusal_keeps_what_was_typed(circle, writer, typed, message):
    page = writer.send("ergebnis", "Speichern", totals(circle, Lena="123") | typed)
    assert (page.status_code, circle.open().results) == (422, ())
    assert message in words(page)
    assert 'value="123"' in page.text


def test_a_further_guest_gets_a_row_and_nothing_is_saved(circle, writer):
    page = writer.send("ergebnis", "Noch ein Gast", {"guest-1": "Ole", "guest-total-1": "7"})
    assert not circle.open().results
    page = writer.send(page, "Speichern", {"guest-2": "Kai", "guest-total-2": "-7"})
    assert "1 Ole (Gast) 7 2 Kai (Gast) −7" in words(page)


@pytest.mark.parametrize(
    ("date", "doubt"), [("2026-03-05", "gibt es schon Ergebnisse"), ("2099-01-01", "Zukunft")]
)
def test_a_doubtful_date_is_saved_at_the_second_asking(circle, writer, date, doubt):
    circle.play("2026-03-05", THREE, (0, 48))
    page = writer.send("ergebnis", "Speichern", totals(circle, Udo="5") | {"date": date})
    assert doubt in words(page)
    assert not circle.open().results
    writer.send(page, "Speichern")
    assert (2, "Udo", 5, 1) in circle.table()


def test_two_phones_correct_different_totals(circle, writer):
    circle.type_in("2026-03-05", Lena=100, Tom=-20, Mia=0)
    path = f"ergebnis/{circle.open().results[0].id}"
    first, second = writer.get(path), writer.get(path)
    writer.send(first, "Speichern", totals(circle, Lena="110", Mia=""))
    page = writer.send(second, "Speichern", totals(circle, Tom="-30"))
    assert "Lena 110, Tom −30 " in words(page)
    assert "Mia" not in words(page)
    overtaken = writer.send(second, "Speichern", totals(circle, Lena="1"))
    assert "Lena (jetzt „110“)" in words(overtaken)


def test_deleting_has_a_way_back(circle, writer):
    circle.type_in("2026-03-05", Lena=100, Tom=0, Ole=-5)
    before = circle.table()
    page = writer.send(f"ergebnis/{circle.open().results[0].id}", "Ergebnis löschen", times=2)
    assert not circle.open().results
    writer.send(page, "Rückgängig", times=2)
    assert circle.table() == before
    assert "Rückgängig" not in writer.client.get(page.request.url, follow_redirects=True).text


def test_a_large_group_has_in_sight_who_played_last(circle, writer):
    circle.change(members.add_members, [f"Spieler {number}" for number in range(996)])
    circle.type_in("2026-03-05", **{"Spieler 995": 1})
    in_sight, _, _ = words(writer.get("ergebnis")).partition("Weitere Namen (970)")
    assert "Spieler 995" in in_sight
    assert "Spieler 994" not in in_sight


def test_totals_that_are_typed_again_can_replace_the_first_ones(circle, writer):
    day = {"date": "2026-03-05"}
    writer.send("ergebnis", "Speichern", day | totals(circle, Lena="1200", Tom="5"))
    other_table = writer.send("ergebnis", "Speichern", day | totals(circle, Mia="7"))
    assert "Bisherige Summen ersetzen" not in words(other_table)
    again = writer.send("ergebnis", "Speichern", day | totals(circle, Lena="120", Mia="7"))
    writer.send(again, "Bisherige Summen ersetzen", times=2)
    (only,) = circle.open().results
    assert only.totals == {circle.id_of("Lena"): 120, circle.id_of("Mia"): 7}
