"""A group's menu, settings and links, and deleting it."""

import pytest

from app.store import NoGroup, NoList
from app.store.groups import settings
from tests.store.groups.samples import THREE, Circle
from tests.web.groups.writer import Writer
from tests.web.visiting import crawl, words


@pytest.fixture
def circle(store):
    return Circle(store, stake_cents=1)


@pytest.fixture
def writer(client, circle):
    return Writer(client, circle)


def test_a_reader_gets_a_menu_and_his_link_but_no_key(client, circle):
    home = f"/runde/{circle.open().view_token}"
    assert "Einstellungen" not in words(client.get(f"{home}/menue"))
    reached = crawl(client, [f"{home}/menue"], [circle.token], within=f"{home}/links")
    assert reached[-1].endswith("/links/view.svg")
    for page in ("einstellungen", "links/edit.svg", "logo", "turniere/neu"):
        assert client.get(f"{home}/{page}").status_code == 403
    for page in ("links/view", "loeschen", "saison"):
        assert client.post(f"{home}/{page}").status_code == 403


def test_a_stale_form_keeps_the_other_phones_change_and_asks_about_the_same_field(circle, writer):
    opened = writer.get("einstellungen")
    circle.change(settings.change_terms, {"title": "Freitag", "public_money": True})
    saved = writer.send(opened, "Speichern", {"ranking": "average", "minimum_evenings": "3"})
    terms = circle.open().terms
    assert (terms.title, terms.public_money, terms.minimum_evenings) == ("Freitag", True, 3)
    assert "gilt weiter" in words(saved)
    asked = writer.send(opened, "Speichern", {"title": "Montag"})
    assert (asked.status_code, circle.open().terms.title) == (409, "Freitag")
    writer.send(asked, "Speichern")
    assert circle.open().terms.title == "Montag"


@pytest.mark.parametrize(
    ("typed", "told"),
    [({"title": " "}, "Name der Runde:"), ({"minimum_evenings": "999"}, "Mindestzahl an Abenden:")],
)
def test_bad_settings_change_nothing(circle, writer, typed, told):
    before = circle.open().terms
    refused = writer.send("einstellungen", "Speichern", typed | {"ranking": "average"})
    assert (refused.status_code, circle.open().terms) == (422, before)
    assert told in words(refused)


def test_replacing_the_writing_link_twice_leads_to_the_new_one(store, circle, writer):
    listed = circle.play("2026-03-05", THREE, (0, 48))
    page = writer.send("links", "Alten Link zum Schreiben", {"lists": "y"}, times=2)
    assert "und aller ihrer Listen sind ersetzt" in words(page)
    assert store.groups.open(page.request.path.split("/")[2]).may_write
    assert store.open(listed.view_token)
    with pytest.raises(NoList):
        store.open(listed.edit_token)
    with pytest.raises(NoGroup):
        circle.open()


def test_deleting_says_what_goes_and_what_stays(store, circle, writer):
    circle.play("2026-03-05", THREE, (0, 48))
    old = circle.single("2025-03-06", THREE, (0, 48))
    store.groups.adopt(circle.token, old.edit_token)
    page = writer.get("einstellungen")
    assert "die Mitglieder, die Tabelle, 1 Liste und die offenen Beträge der Kasse," in words(page)
    assert "erhalten: 1 Liste." in words(page)
    assert "Die Runde ist gelöscht." in words(writer.send(page, "Endgültig löschen", times=2))
    assert store.open(old.edit_token)
    with pytest.raises(NoGroup):
        circle.open()
