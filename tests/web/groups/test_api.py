"""A group through the API."""

import pytest

from app.web.groups.api.models import GroupState
from tests.store.groups.samples import THREE, value

RULES = {"stake_cents": 1, "loss_fee_cents": [50]}
EVENING = {"date": "2026-03-05", "players": THREE, "deals": [value(0, 48), value(1, -20)]}


@pytest.fixture
def links(client):
    answer = client.post(
        "/api/v1/groups", json={"title": "Runde", "members": THREE, "rules": RULES}
    )
    assert (answer.status_code, answer.json["scoring"], answer.json["ranking"]) == (
        (201, "plain", "sum")
    )
    return answer.json["links"]


def table(state):
    keys = ("name", "rank", "total", "evenings", "average")
    return [tuple(row[key] for key in keys) for row in state["standings"]]


def balances(state):
    return {account["name"]: account["balance_cents"] for account in state["accounts"]}


def test_lists_results_and_bookings_add_up(client, links):
    api = links["api"]
    listed = client.post(f"{api}/lists", json=EVENING)
    assert (listed.status_code, listed.json["list"]["rules"]["stake_cents"]) == (201, 1)
    typed = {"date": "2025-12-18", "totals": {"mia": 61, "Tom": 0, "Kai": 5}}
    assert client.post(f"{api}/results", json=typed).status_code == 201
    booking = {"kind": "deposit", "cents": 200, "member": "Tom"}
    for _ in range(2):
        booked = client.post(f"{api}/bookings", json=booking, headers={"Idempotency-Key": "k"})
        assert booked.status_code == 201
    state = booked.json
    assert table(state) == [
        ("Mia", 1, 61, 2, 30.5),
        ("Lena", 2, 48, 1, 48),
        ("Tom", 3, -40, 2, -20),
    ]
    assert balances(state) == {"Lena": 136, "Tom": 22, "Mia": -8, "Kai": 0}
    assert (state["cash_cents"], state["settled_cents"], len(state["bookings"])) == (200, 50, 1)
    assert GroupState.model_validate_json(booked.data).title == "Runde"

    of_a_year = client.get(f"{api}?year=2025").json
    assert table(of_a_year)[:2] == [("Mia", 1, 61, 1, 61), ("Tom", 2, 0, 1, 0)]
    assert balances(of_a_year) == balances(state)
    settled = client.post(f"{api}/settle", json={}).json
    assert (set(balances(settled).values()), settled["cash_cents"]) == ({0}, 50)


def test_no_link_of_a_list_and_no_reading_link_leads_to_a_writing_link(client, links):
    listed = client.post(f"{links['api']}/lists", json=EVENING).json
    assert listed["links"]["group"] == links["view"]
    secret = links["edit"].rpartition("/")[2]
    for address in listed["links"].values():
        if not address.endswith(".pdf"):
            assert secret.encode() not in client.get(address).data
    seen = client.get(links["view_api"])
    assert "cents" not in seen.text
    assert secret not in seen.text
    assert listed["links"]["edit"].rpartition("/")[2] not in seen.text
    assert client.post(f"{links['view_api']}/bookings", json={}).status_code == 403
    client.patch(links["api"], json={"public_money": True})
    assert balances(client.get(links["view_api"]).json)["Lena"] == 136


def test_a_deal_changes_the_etag(client, links):
    listed = client.post(f"{links['api']}/lists", json=EVENING).json
    known = {"If-None-Match": client.get(links["view_api"]).headers["ETag"]}
    assert client.get(links["view_api"], headers=known).status_code == 304
    assert client.get(f"{links['view_api']}?year=2025", headers=known).status_code == 200
    client.post(f"{listed['links']['api']}/deals", json=value(2, 18))
    assert client.get(links["view_api"], headers=known).status_code == 200


def test_a_list_begun_offline_gets_the_names_of_today(client, links):
    ids = [member["id"] for member in client.get(links["api"]).json["members"]]
    client.patch(f"{links['api']}/members/{ids[1]}", json={"name": "Thomas"})
    address = f"{links['api']}/lists?members={ids[0]},{ids[1]},"
    listed = client.post(address, json={"players": ["Lena", "Tom", "Kai"]}).json
    assert listed["list"]["players"] == ["Lena", "Thomas", "Kai"]
    by_id = client.post(f"{links['api']}/lists", json={"players": ids}).json
    assert by_id["list"]["players"] == ["Lena", "Thomas", "Mia"]


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("results", {"date": "2026-03-05", "totals": {}}, "totals"),
        ("results", {"date": "2026-03-05", "totals": {"Tom": 1, "tom": 2}}, "totals.tom"),
        ("results", {"date": "2026-03-05", "totals": {"Kai": 10**7}}, "totals.Kai"),
        ("results", {"date": "0026-03-05", "totals": {"Tom": 1}}, "date"),
        ("bookings", {"kind": "gift", "cents": 1}, "kind"),
        ("bookings", {"kind": "income", "cents": 1.5}, "cents"),
        ("bookings", {"kind": "income", "cents": 1, "note": "x" * 201}, "note"),
        ("lists", {"players": ["Lena", "Tom"]}, "players"),
        ("lists", EVENING | {"deals": [value(5, 18)]}, "deals.0.declarer"),
        ("members", {"members": ["Kai", "lena"]}, "members.1"),
        ("adopt", {"link": "https://example.org/"}, "link"),
    ],
)
def test_bad_input_names_its_field_and_changes_nothing(client, links, route, body, field):
    before = client.get(links["api"]).headers["ETag"]
    answer = client.post(f"{links['api']}/{route}", json=body)
    assert (answer.status_code, answer.json["error"]["field"]) == (422, field)
    assert client.get(links["api"]).headers["ETag"] == before
