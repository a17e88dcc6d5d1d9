import sqlite3
from contextlib import closing

import pytest
from flask import request_started

from app.documents.competition import SeriesPlan
from app.rules import PassedDeal
from app.rules.competition import Terms
from app.store import Store
from app.store.database import Locked
from app.web.common.polls import is_save


@pytest.fixture
def links(client):
    return client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"]


def poll(client, address, tag, **headers):
    return client.get(address, headers={"If-None-Match": tag, **headers})


def known_tag(client, address):
    tag = client.get(address).headers["ETag"]
    assert poll(client, address, tag).status_code == 304
    return tag


@pytest.mark.parametrize("link", ["api", "view_api", "view", "embed"])
@pytest.mark.parametrize("headers", [{}, {"Origin": "null"}])
def test_a_repeated_poll_gets_the_same_answer_without_the_application(
    app, client, links, link, headers
):
    tag = known_tag(client, links[link])
    first = poll(client, links[link], f'{tag}, W/"other"', **headers)
    seen = []
    with request_started.connected_to(lambda _: seen.append(1), app):
        second = poll(client, links[link], tag, **headers)
    assert (second.status_code, seen) == (304, [])
    assert dict(second.headers) == dict(first.headers)


@pytest.mark.parametrize("link", ["api", "view"])
def test_a_save_by_another_process_shows_at_once(client, store, links, link):
    tag = known_tag(client, links[link])
    other = Store(store.database.engine.url)
    other.add_deal(links["api"][-32:], PassedDeal())
    other.close()
    changed = poll(client, links[link], tag)
    assert changed.status_code == 200
    # A second phone with the old state, after the first has fetched the new one.
    assert poll(client, links[link], tag).status_code == 200
    assert poll(client, links[link], changed.headers["ETag"]).status_code == 304


def test_a_replaced_link_is_refused_at_once(client, links):
    tag = known_tag(client, links["view_api"])
    client.post(f"{links['api']}/links", json={"replace": "view"})
    assert poll(client, links["view_api"], tag).status_code == 404


def test_another_look_is_another_page(client, links):
    tag = known_tag(client, links["embed"])
    assert poll(client, f"{links['embed']}?farbe=112233", tag).status_code == 200


def test_the_event_loop_reads_the_same_stamp_as_a_thread(store, links):
    token = store.competitions.create(Terms(title="Preisskat"), list("ABC")).edit_token
    table = store.competitions.add_series(token, SeriesPlan()).table(1)
    tokens = [links["api"][-32:], table.view_token, table.edit_token, table.organiser_token]
    assert [store.stamp_at_once(one) for one in tokens] == [store.stamp(one) for one in tokens]
    assert store.stamp_at_once("0" * 32) is None


def test_the_event_loop_does_not_wait_for_a_commit(store, links):
    token = links["api"][-32:]
    with closing(sqlite3.connect(store.database.engine.url.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Locked):
            store.stamp_at_once(token)
    store.add_deal(token, PassedDeal())
    assert store.stamp_at_once(token).revision == 2


@pytest.mark.parametrize(
    ("method", "path", "passes"),
    [
        ("POST", "/api/v1/lists/{}/deals", True),
        ("PUT", "/skat/api/v1/lists/{}/deals/a", True),
        ("PATCH", "/api/v1/lists/{}", True),
        ("POST", "/liste/{}", True),
        ("GET", "/liste/{}", False),
        ("POST", "/api/v1/import", False),
    ],
)
def test_every_change_to_a_list_passes_the_polls_and_nothing_slow_does(method, path, passes):
    assert is_save({"REQUEST_METHOD": method, "PATH_INFO": path.format("a" * 32)}) is passes
