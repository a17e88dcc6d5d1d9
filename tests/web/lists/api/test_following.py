"""Recounts and successors over HTTP."""

import pytest

NEXT = {"players": ["Lena", "Tom", "Mia"]}


def test_a_recount_answers_with_the_state_and_can_be_undone(client, api):
    client.post(f"{api}/deals?before=a", json={"kind": "passed"})
    state = client.post(f"{api}/recount", json={"from": "a", "what": ["dealer", "bock"]}).json
    assert [deal["dealer"] for deal in state["list"]["deals"]] == [0, 1]
    change = state["changes"][-1]
    assert (change["kind"], change["deal"], change["after"]["dealer"]) == ("correct", "a", 1)
    assert change["recount"] == [{"deal": "a", "before": {"dealer": 0}, "after": {"dealer": 1}}]
    undone = client.post(f"{api}/changes/{change['id']}/undo").json
    assert [deal["dealer"] for deal in undone["list"]["deals"]] == [0, 0]


@pytest.mark.parametrize(
    ("body", "status", "field"),
    [
        ({}, 422, "from"),
        ({"from": "a", "what": []}, 422, "what"),
        ({"from": "a", "what": ["table"]}, 422, "what.0"),
        ({"from": "gone"}, 404, None),
    ],
)
def test_a_bad_recount_is_refused(client, api, body, status, field):
    refused = client.post(f"{api}/recount", json=body)
    assert (refused.status_code, refused.json["error"]["field"]) == (status, field)
    assert client.get(api).json["revision"] == 1


def test_a_list_has_one_successor_and_a_reader_only_reads_it(client, state, api):
    first, second = (client.post(f"{api}/next", json=NEXT) for _ in range(2))
    links = first.json["links"]
    assert (first.status_code, second.status_code, second.json["links"]) == (201, 200, links)
    writer, reader = client.get(api), client.get(state["links"]["view_api"])
    assert [writer.json["links"][key] for key in ("next", "next_api")] == [
        links["edit"],
        links["api"],
    ]
    assert reader.json["links"]["next"] == links["view"]
    assert links["api"].rpartition("/")[2] not in reader.text
    assert client.post(f"{state['links']['view_api']}/next", json=NEXT).status_code == 403


def test_a_poll_hears_when_a_successor_comes_and_goes(client, api):
    before = {"If-None-Match": client.get(api).headers["ETag"]}
    following = client.post(f"{api}/next", json=NEXT).json["links"]["api"]
    offered = client.get(api, headers=before)
    assert "next" in offered.json["links"]
    client.post(f"{following}/links", json={"replace": "view"})
    cut = client.get(api, headers={"If-None-Match": offered.headers["ETag"]})
    assert "next" not in cut.json["links"]
