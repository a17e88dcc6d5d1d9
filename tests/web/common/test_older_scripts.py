"""Who is refused a list that uses an addition. tests/released has the real older scripts."""

import pytest

from tests.browser import conftest as shared

server = shared.server

LIST = {"players": ["Lena", "Tom", "Mia"]}
FEE = {"rules": {"list_fee_cents": 50}}
POINTS = {"kind": "points", "points": [0, -45, -45]}
DEAL = {"kind": "value", "declarer": 0, "value": 18, "won": True}
OLDER = {"Accept": "*/*", "Referer": "http://localhost/geraet"}
ADDITIONS = [
    {"deals": [POINTS]},
    {"rules": {"stake_mode": "to_kitty"}},
    {"rules": {"rank_fee_cents": [0, 50]}},
    {"rules": {"fee_cap_cents": 500}},
    {"rules": {"bock_triggers": ["schneider"]}},
    FEE,
]
OUR_PAGES = [
    OLDER,
    {"Sec-Fetch-Site": "same-origin"},
    {"Origin": "http://localhost"},
    {"Origin": "null", "Sec-Fetch-Site": "cross-site", "If-None-Match": 'W/"old"'},
]
OTHERS = [
    {"Accept": "*/*"},
    {**OLDER, "Accept": "application/json"},
    {**OLDER, "Accept": "text/html,*/*;q=0.8"},
    {"Origin": "https://verein.test", "Referer": "https://verein.test/", "If-None-Match": 'W/"x"'},
    {"Referer": "http://localhost.test/"},
    {"Origin": "null"},
]


def links_of(client, more):
    return client.post("/api/v1/lists", json=LIST | more).json["links"]


@pytest.mark.parametrize("addition", ADDITIONS)
def test_an_older_page_neither_reads_nor_changes_the_list(client, addition):
    links = links_of(client, addition)
    api, before = links["api"], client.get(links["api"]).json
    replies = [
        client.get(api, headers=OLDER),
        client.post(f"{api}/deals", json=DEAL, headers=OLDER),
        client.patch(api, json={"title": "Neu"}, headers=OLDER),
        client.post(f"{api}/next", json=LIST, headers=OLDER),
    ]
    assert [reply.status_code for reply in replies] == [503] * 4
    assert client.get(api).json == before
    assert client.get(links["view_api"], headers=OLDER).status_code == 200


@pytest.mark.parametrize("headers", OUR_PAGES)
def test_our_older_pages_are_refused_only_such_a_list(client, headers):
    assert client.get(links_of(client, FEE)["api"], headers=headers).status_code == 503
    assert client.get(links_of(client, {})["api"], headers=headers).status_code == 200


@pytest.mark.parametrize("headers", OTHERS)
def test_all_others_are_served(client, headers):
    api = links_of(client, FEE)["api"]
    assert client.get(api, headers=headers).status_code == 200
    assert client.post(f"{api}/deals", json=DEAL, headers=headers).status_code == 201


@pytest.mark.parametrize("addition", [POINTS, FEE, {"rules": {"bock_triggers": ["schneider"]}}])
def test_an_addition_in_the_log_alone_is_withheld_too(client, addition):
    api = links_of(client, {})["api"]
    is_deal = "kind" in addition
    made = client.post(f"{api}/deals", json=POINTS) if is_deal else client.patch(api, json=addition)
    assert client.post(f"{api}/changes/{made.json['changes'][-1]['id']}/undo").status_code == 200
    for address in (api, f"{api}/changes"):
        assert client.get(address, headers=OLDER).status_code == 503


def test_a_successor_with_an_addition_is_withheld(client):
    api = links_of(client, {})["api"]
    assert client.post(f"{api}/next", json=LIST | FEE).status_code == 201
    assert client.post(f"{api}/next", json=LIST, headers=OLDER).status_code == 503


@pytest.mark.parametrize("link", ["api", "edit"])
def test_a_page_that_is_opening_the_list_is_asked_to_reload(client, link):
    links = links_of(client, FEE)
    reply = client.get(links[link], headers={"Referer": f"{links['edit']}?ansicht=liste"})
    assert (reply.status_code, "neu laden" in reply.text) == (406, True)
    assert "list_fee_cents" not in reply.text


def test_a_replaced_link_is_still_reported_to_an_older_page(client):
    api = links_of(client, FEE)["api"]
    client.post(f"{api}/links", json={"replace": "edit"})
    assert client.post(f"{api}/deals", json=DEAL, headers=OLDER).json["error"]["code"] == "no_list"


@pytest.mark.parametrize("query", ["", "?wait=10"])
def test_the_answer_that_a_tables_phones_share_does_not_reach_an_older_page(server, query):
    api = server.json("POST", "/api/v1/lists", LIST)["links"]["api"]
    known = {"If-None-Match": server.request("GET", api).headers["ETag"]}
    older = known | {"Referer": f"{server.url}/geraet"}
    assert server.request("GET", api, headers=older).status == 304
    server.json("POST", f"{api}/deals", POINTS)
    for _ in range(2):
        assert server.request("GET", api + query, headers=older).status == 503
        assert server.request("GET", api + query, headers=known).status == 200
