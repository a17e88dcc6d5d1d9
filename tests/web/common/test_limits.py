from dataclasses import replace

import pytest
from limits import RateLimitItemPerHour

from app.web.common import limits

LIST = {"players": ["Lena", "Tom", "Mia"]}
COMPETITION = {"title": "Preisskat", **LIST}


def leave(app, allowance, left, address="127.0.0.1"):
    item = RateLimitItemPerHour(allowance.an_hour)
    app.extensions["limiter"].hit(item, allowance.name, address, cost=allowance.an_hour - left)


def create(client, address="127.0.0.1"):
    return client.post("/api/v1/lists", json=LIST, environ_base={"REMOTE_ADDR": address})


def test_past_the_limit_no_list_is_made_but_deals_are_still_saved(app, client):
    leave(app, limits.LISTS, 1)
    links = create(client).json["links"]
    refused = create(client)
    assert (refused.status_code, refused.json["error"]["code"]) == (429, "rate_limit")
    assert 3500 < int(refused.headers["Retry-After"]) <= 3600
    assert client.post(f"{links['api']}/deals", json={"kind": "passed"}).status_code == 201
    assert client.get(links["view"]).status_code == 200
    assert create(client, "192.0.2.1").status_code == 201


def test_every_way_to_a_new_list_counts(app, client):
    edit = create(client).json["links"]["edit"]
    leave(app, limits.LISTS, 0)
    for address in ("/", "/import", "/api/v1/import", f"{edit}?ansicht=liste"):
        refused = client.post(address, data={"action": "again"})
        assert refused.status_code == 429, address
        assert "Zu viele Anfragen" in refused.text
    assert client.get("/").status_code == 200


def test_competitions_and_series_count(app, client):
    links = client.post("/api/v1/competitions", json=COMPETITION).json["links"]
    leave(app, limits.SERIES, 0)
    api, edit = links["api"], links["edit"]
    for address in ("/api/v1/competitions", f"{api}/series", "/turnier", f"{edit}/serie/neu"):
        assert client.post(address).status_code == 429, address
    assert client.put(f"{api}/series/1").status_code == 429


def test_rendering_counts(app, client):
    links = create(client).json["links"]
    leave(app, limits.FILES, 0)
    for address in ("/blank.pdf", links["pdf"], links["xlsx"]):
        assert client.get(address).status_code == 429, address
    assert client.post("/api/v1/sheet.pdf", json=LIST).status_code == 429


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 201),
        ("::ffff:192.0.2.1", "192.0.2.1", 429),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 201),
    ],
)
def test_an_ipv6_network_is_one_address(client, monkeypatch, first, second, status):
    monkeypatch.setitem(limits._WRITES, "api_lists.create_list", limits.Allowance("one", 1))
    assert create(client, first).status_code == 201
    assert create(client, second).status_code == status


def test_the_limits_can_be_turned_off(app, client):
    app.extensions["settings"] = replace(app.extensions["settings"], rate_limit=False)
    leave(app, limits.LISTS, 0)
    assert create(client).status_code == 201
