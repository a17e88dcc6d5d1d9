"""What a reading link shows, and what a poll of it costs."""

import gzip
import re

import pytest
import segno
from flask import template_rendered
from sqlalchemy import event

from tests.web.visiting import crawl, words

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
SCREENS = ["/ansehen/{}/liste", "/ansehen/{}/ergebnis", "/ansehen/{}/menue"]
PAGES = ["/ansehen/{}", "/ansehen/{}/anzeige", "/einbetten/{}", *SCREENS[:2]]


def create(client, **document):
    document = {"players": ["Lena", "Tom", "Mia"], "scoring": "plain", "deals": [KREUZ], **document}
    return client.post("/api/v1/lists", json=document).json["links"]


def token(link):
    return link.rsplit("/", 1)[1]


@pytest.fixture
def links(client):
    return create(client)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_shows_the_standings_with_names_as_text(client, page):
    links = create(client, players=["Lena", "<b>Tom", "Mia"], title="<i>Runde")
    response = client.get(page.format(token(links["view"])))
    assert 'aria-label="Spielstand"' in response.text
    assert "<b>Tom 36" in words(response)
    assert "<b>Tom" not in response.text
    assert "<i>Runde" not in response.text


def test_a_finished_list_shows_its_winner_and_the_payments(client):
    links = create(client, length=1, rules={"stake_cents": "1"})
    shown = words(client.get(links["view"]))
    assert "Tom gewinnt den Abend" in shown
    assert "Lena zahlt an Tom 0,36 €" in shown


def test_who_has_left_the_table_is_still_in_the_standings(client):
    deal = {**KREUZ, "table": [0, 1, 2]}
    links = create(client, players=["Lena", "Tom", "Mia", "Udo"], table=[0, 2, 3], deals=[deal])
    assert "Lena 0 Mia 0 Udo 0 Tom 36" in words(client.get(links["view"]))


@pytest.mark.parametrize(
    "page",
    [*PAGES, SCREENS[2], "/ansehen/{}/einbetten", "/ansehen/{}/liste.json", "/ansehen/{}/qr.svg"],
)
def test_a_writing_token_is_led_to_the_reading_address(client, links, page):
    response = client.get(page.format(token(links["edit"])) + "?modus=dunkel")
    assert response.status_code == 302
    assert response.location == page.format(token(links["view"])) + "?modus=dunkel"
    assert client.get(page.format("0" * 32)).status_code == 404


@pytest.mark.parametrize("page", PAGES)
def test_an_unchanged_poll_costs_one_query(client, store, links, page):
    address = page.format(token(links["view"]))
    tag = re.search(r'data-live="(\w+)"', client.get(address).text)[1]
    headers = {"If-None-Match": f'W/"{tag}"'}
    queries = []
    event.listen(store.database.engine, "before_cursor_execute", lambda *it: queries.append(it[2]))
    assert client.get(address, headers=headers).status_code == 304
    assert len(queries) == 1
    client.post(f"{links['api']}/deals", json=KREUZ | {"declarer": 2})
    assert "Mia 36" in words(client.get(address, headers=headers))


def test_each_state_and_look_is_rendered_once(app, client, links):
    rendered = []
    with template_rendered.connected_to(lambda _, **it: rendered.append(it), app):
        plain = client.get(links["view"])
        packed = client.get(links["view"] + "?fbclid=1", headers={"Accept-Encoding": "gzip"})
        assert gzip.decompress(packed.data) == plain.data
        assert len(rendered) == 1
        assert 'data-theme="dark"' in client.get(links["view"] + "?modus=dunkel").text
        client.post(f"{links['api']}/deals", json=KREUZ)
        assert "Tom 72" in words(client.get(links["view"]))
        client.get(links["view"])
    assert len(rendered) == 3


def test_a_replaced_link_is_not_served_from_the_cache(client, links):
    tag = client.get(links["embed"]).headers["ETag"]
    client.post(f"{links['api']}/links", json={"replace": "view"})
    gone = client.get(links["embed"])
    assert gone.status_code == 404
    assert "<nav" not in gone.text
    assert client.get(links["embed"], headers={"If-None-Match": tag}).status_code == 404


def test_without_scripts_a_page_reloads_only_on_request(client, links):
    assert "refresh" not in client.get(links["embed"]).text
    reloading = client.get(links["embed"] + "?laden=1").text
    assert '<noscript><meta http-equiv="refresh"' in reloading
    assert "Aktualisieren anhalten" in reloading


def test_the_file_is_the_list_document_under_the_lists_name(client):
    links = create(client, title="Grüne Runde", date="2026-12-26")
    with client.get(f"{links['view']}/liste.json") as response:
        assert "Gr%C3%BCne%20Runde%202026-12-26.json" in response.headers["Content-Disposition"]
        assert response.json == client.get(links["view_api"]).json["list"]


@pytest.mark.parametrize("name", ["view", "edit"])
def test_a_qr_code_holds_its_link(client, links, name):
    expected = segno.make_qr(links[name], error="m").svg_inline()
    assert re.search(r' d="([^"]+)"', expected)[1] in client.get(f"{links[name]}/qr.svg").text


def test_a_reading_token_gets_no_writing_code(client, links):
    assert client.get(f"/liste/{token(links['view'])}/qr.svg").status_code == 403


def test_nothing_reached_from_a_reading_link_reveals_the_writing_one(client, links):
    secret, public = token(links["edit"]), token(links["view"])
    due = [link for link in links.values() if public in link]
    due += [f"http://localhost/liste/{public}?ansicht=teilen", f"{links['view_api']}/changes"]
    due = crawl(client, due, [secret])
    for part in [
        "/anzeige",
        "/einbetten",
        "/liste.json",
        "/liste.pdf",
        "/liste.xlsx",
        "/liste.csv",
        "/statistik",
        "/oembed?",
    ]:
        assert any(part in address and public in address for address in due), part
