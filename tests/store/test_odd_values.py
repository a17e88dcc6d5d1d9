"""PostgreSQL refuses a NUL and a large integer, and SQLite a huge one: none may get that far."""

import pytest

NAMES = ["Lena", "Tom", "Mia"]
PASSED = {"kind": "passed"}


def test_a_nul_is_refused_wherever_it_stands(client):
    api = client.post("/api/v1/lists", json={"players": NAMES}).json["links"]["api"]
    answers = [
        client.get(f"{api}%00"),
        client.post("/api/v1/lists", json={"players": ["a\0", "b", "c"]}),
        client.post("/api/v1/lists?id=a%00", json={"players": NAMES}),
        client.post(f"{api}/deals", json=PASSED | {"id": "a\0"}),
        client.post(f"{api}/deals?before=%00", json=PASSED),
        client.put(f"{api}/deals/a%00", json=PASSED),
        client.delete(f"{api}/deals/a%00"),
        client.post(f"{api}/changes/a%00/undo"),
    ]
    assert {answer.status_code for answer in answers} == {404, 422}


@pytest.mark.parametrize("number", [2**31, 2**63])
def test_a_huge_series_or_table_is_not_found(app, client, number):
    links = client.post("/api/v1/competitions", json={"title": "A", "players": NAMES}).json["links"]
    client.post(f"{links['api']}/series", json={"seating": "draw"})
    token, asked = links["api"].rpartition("/")[2], {}
    for rule in app.url_map.iter_rules():
        for name in {"series", "table"} & rule.arguments:
            usual = {"token": token, "series": 1, "table": 1, "action": "oeffnen", "kind": "summen"}
            values = {key: usual[key] for key in rule.arguments} | {name: number}
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                path = rule.build(values)[1]
                asked[method, path] = client.open(path, method=method, json={}).status_code
    assert len(asked) > 10
    assert {request: status for request, status in asked.items() if status >= 500} == {}
