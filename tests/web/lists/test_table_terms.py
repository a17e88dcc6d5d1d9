"""A competition's table on the writing page, without scripts."""

from html.parser import HTMLParser

import pytest

from app.documents.competition import SeriesPlan
from app.rules import Totals
from app.rules.competition import Terms
from app.web.lists.forms.settings import head_fields
from tests.web.lists.test_settings import value_of

HERZ = {"declarer": "1", "game": "herz", "spitzen": "2", "action": "won"}
VOID = {"input", "img", "link", "meta", "br", "source"}


class Shown(HTMLParser):
    """The words of a page, without those in hidden elements and templates."""

    def __init__(self, response):
        super().__init__()
        self.hidden, self.words = [], ""
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        if tag not in VOID:
            self.hidden.append(tag in {"template", "script"} or "hidden" in dict(attrs))

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.hidden.pop()

    def handle_data(self, data):
        self.words += "" if any(self.hidden) else data


@pytest.fixture
def token(store):
    terms = Terms(title="Preisskat", rounds=2)
    return store.competitions.create(terms, ["Lena", "Tom", "Mia"]).edit_token


@pytest.fixture
def table(store, token):
    return store.competitions.add_series(token, SeriesPlan()).table(1)


@pytest.fixture
def words(client, table):
    def read(screen="", link=table.edit_token):
        return Shown(client.get(f"/liste/{link}?ansicht={screen}")).words

    return read


def test_settings_offer_only_seats_and_length(client, store, table, words):
    shown = words("einstellungen")
    assert all(text in shown for text in ("Turnierleitung", "Wer sitzt wo?", "Höchstens 6."))
    assert not any(text in shown for text in ("Hausregeln", "Titel", "Jemand kommt", "Bierlachs"))
    url = f"/liste/{table.edit_token}?ansicht=einstellungen"
    fields = head_fields(store.open(table.edit_token).result.list).to_dict()
    fields |= {name: value_of(name, client.get(url)) for name in ("seen", "revision")}
    refused = client.post(url, data=fields | {"length": "7"})
    assert (refused.status_code, value_of("length", refused)) == (422, "7")
    assert "höchstens 6 Spiele" in Shown(refused).words
    assert client.post(url, data=fields | {"length": "3", "seat1": "4"}).status_code == 303
    assert store.open(table.edit_token).changes[-1].after == {"table": [1, 2, 0], "length": 3}


def test_a_table_is_offered_neither_deleting_nor_new_links(words):
    shown = words("teilen")
    assert all(text in shown for text in ("Tabelle des Turniers", "XLSX", "CSV"))
    assert not any(text in shown for text in ("Liste löschen", "sperren"))


def test_the_organiser_hands_out_and_replaces_the_tables_link(client, store, token, table, words):
    url = f"/liste/{table.organiser_token}?ansicht=teilen"
    assert "Liste löschen" not in words("teilen", table.organiser_token)
    seen = set()
    for _ in range(3):
        current = store.competitions.open(token).series[0].table(1).edit_token
        seen.add(current)
        markup = client.get(url).text.partition('id="state"')[0]
        assert f'value="http://localhost/liste/{current}"' in markup
        assert f"/liste/{current}/qr.svg" in markup
        assert table.organiser_token not in markup
        assert client.post(url, data={"action": "edit"}).status_code == 303
    assert len(seen) == 3


def test_a_closed_series_is_said_and_a_late_deal_stays_in_the_form(
    client, store, token, table, words
):
    store.competitions.change_series(token, 1, closed=True)
    assert "Serie ist abgeschlossen" in words()
    assert "Speichern" not in words("einstellungen")
    assert "abgeschlossen" not in words("", table.organiser_token)
    refused = client.post(f"/liste/{table.edit_token}", data=HERZ)
    assert refused.status_code == 423
    assert 'value="herz" checked' in refused.text
    store.competitions.change_series(token, 1, closed=False)
    assert client.post(f"/liste/{table.edit_token}", data=HERZ).status_code == 303


def test_a_paper_list_has_no_entry_form_and_starts_no_new_list(store, token, table, words):
    assert "Gewonnen" in words()
    store.competitions.set_totals(token, 1, 1, [Totals(game_points=48, won=1, lost=0)] * 3)
    shown = words()
    assert all(text in shown for text in ("auf Papier", "Tabelle"))
    assert not any(text in shown for text in ("Gewonnen", "tippen", "Rückgängig", "Neue Liste"))
    assert "Neue Liste" not in words("liste")
