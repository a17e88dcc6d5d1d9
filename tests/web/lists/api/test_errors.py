import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import event

from app.store.lists.heads import PATCHABLE
from tests.tiers import draws

PASSED = {"kind": "passed"}
GAME = {"declarer": 0, "game": "herz", "spitzen": 2, "won": True}
PLAYERS = {"players": ["Lena", "Tom", "Mia"]}
WITH_A_BODY = [
    "POST /api/v1/score",
    "POST /api/v1/lists",
    "PATCH {api}",
    "POST {api}/deals",
    "PUT {api}/deals/a",
    "POST {api}/links",
]


@pytest.fixture
def send(client, state):
    def send(route, body=None):
        method, address = route.format(**state["links"]).split()
        data = json.dumps(body) if isinstance(body, dict | list) else body
        return client.open(address, method=method, data=data)

    return send


def refused(reply):
    error = reply.json["error"]
    assert error["message"]
    return reply.status_code, error["code"], error["field"]


@pytest.mark.parametrize(
    ("route", "body", "expected"),
    [
        ("POST {api}/deals", {**GAME, "spitzen": 12}, (422, "invalid", "spitzen")),
        ("POST {api}/deals", {**GAME, "spizen": 1}, (422, "invalid", "spizen")),
        ("POST {api}/deals", {**GAME, "id": "a b"}, (422, "invalid", "id")),
        ("POST {api}/deals?after=", GAME, (409, "conflict", None)),
        ("POST {api}/deals?before=x", GAME, (404, "no_deal", None)),
        ("PUT {api}/deals/a", {**GAME, "id": "b"}, (422, "invalid", "id")),
        ("PUT {api}/deals/a?version=2", GAME, (409, "conflict", None)),
        ("PUT {api}/deals/a?version=x", GAME, (422, "invalid", None)),
        ("DELETE {api}/deals/a?version=0", None, (409, "conflict", None)),
        ("DELETE {api}/deals/%00", None, (404, "no_deal", None)),
        ("PATCH {api}", {"rules": {"grand_base": 1}}, (422, "invalid", "rules.grand_base")),
        ("PATCH {api}?revision=" + "9" * 30, {}, (422, "invalid", None)),
        ("POST {api}/changes/x/undo", None, (404, "no_change", None)),
        ("POST {api}/links", {"replace": "pdf"}, (422, "invalid", "replace")),
        ("POST /api/v1/lists?id=a.b", PLAYERS, (422, "invalid", None)),
        ("POST /api/v1/lists", {**PLAYERS, "deals": [{}]}, (422, "invalid", "deals.0.declarer")),
        ("POST /api/v1/lists", {**PLAYERS, "deals": [PASSED] * 1001}, (422, "invalid", "deals")),
        ("POST {view_api}/deals", GAME, (403, "read_only", None)),
        ("POST {view_api}/deals", "{", (403, "read_only", None)),
        ("GET {view_api}/changes", None, (403, "read_only", None)),
        ("GET {api}0", None, (404, "no_list", None)),
        ("PATCH {api}0", "{", (404, "no_list", None)),
        ("GET /api/v1/nothing", None, (404, "not_found", None)),
        ("GET /api/v1/score", None, (405, "not_found", None)),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(send, state, route, body, expected):
    assert refused(send(route, body)) == expected
    assert send("GET {api}").json == state


@pytest.mark.parametrize("route", WITH_A_BODY)
def test_every_body_must_be_a_json_object_within_the_limits(send, route):
    for unreadable in (b"", b"{", b'{"title": "\xff"}', b'{"rules":' * 100_000):
        assert refused(send(route, unreadable)) == (400, "unreadable", None)
    assert refused(send(route, [])) == (422, "invalid", None)
    assert refused(send(route, b" " * (2 * 1024 * 1024 + 1))) == (413, "too_large", None)


NAMES = st.sampled_from([*PATCHABLE, *GAME, "id", "kind", "stake_cents", "replace"]) | st.text()
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner, max_size=2),
    max_leaves=5,
)


@settings(
    derandomize=True,
    deadline=None,
    max_examples=draws(150),
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(route=st.sampled_from(WITH_A_BODY[:-1]), name=NAMES, value=VALUES)
def test_no_content_is_a_server_error(send, route, name, value):
    valid = GAME if "deals" in route else PLAYERS
    assert send(route, {**valid, name: value}).status_code in (200, 201, 400, 422)


def test_a_full_disk_is_a_503_that_logs_no_secret(client, store, api, caplog):
    def fill(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(store.database.engine, "checkout", fill)
    reply = client.post("/api/v1/lists", json={**PLAYERS, "deals": [PASSED] * 200})
    assert refused(reply) == (503, "unavailable", None)
    assert reply.headers["Retry-After"]
    assert "full" in caplog.text
    assert "Lena" not in caplog.text
    assert client.get(api).status_code == 200


def test_health_is_the_databases(client, store, tmp_path):
    assert client.get("/healthz").status_code == 200
    store.close()
    (tmp_path / "instance").rename(tmp_path / "unmounted")
    assert client.get("/healthz").status_code == 503


def test_a_fault_is_answered_in_json_and_logged_without_the_link(app, send, store, api, caplog):
    app.testing = False
    store.open = lambda *_: 1 / 0
    assert refused(send("GET {api}")) == (500, "unavailable", None)
    assert "ZeroDivisionError" in caplog.text
    assert api.rpartition("/")[2] not in caplog.text


def test_outside_the_api_an_error_is_a_german_page(client):
    reply = client.get("/nirgends")
    assert (reply.status_code, reply.mimetype) == (404, "text/html")
    assert "Diese Adresse gibt es nicht." in reply.text
