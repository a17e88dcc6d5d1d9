import pytest

from app.documents import read_list
from app.web.lists.states import state_json

PASSED = {"kind": "passed"}
READING_LINKS = {"view", "view_api", "embed", "pdf", "csv", "xlsx"}


def test_the_state_has_the_result_that_score_gives(client, state):
    assert state["result"] == client.post("/api/v1/score", json=state["list"]).json
    assert state["result"]["players"][0]["total"] == 30
    assert (state["revision"], state["versions"], state["changes"]) == (1, {"a": 1}, [])
    assert set(state["links"]) == {"edit", "api", *READING_LINKS}


def test_pages_get_the_same_state_as_the_api(app, client, store, api):
    reply = client.post(f"{api}/deals", json=PASSED)
    with app.test_request_context():
        assert state_json(store.open(api.rpartition("/")[2])) == reply.json


def test_links_follow_the_host_and_sub_path(client, state):
    reply = client.post("/api/v1/lists", json=state["list"], base_url="https://club.test/skat/")
    assert all(link.startswith("https://club.test/skat/") for link in reply.json["links"].values())


def test_a_reader_is_told_nothing_that_writes(client, state, api):
    client.post(f"{api}/deals", json=PASSED, headers={"Idempotency-Key": "secret-key"})
    reply = client.get(state["links"]["view_api"])
    assert set(reply.json) == {"links", "revision", "versions", "list", "result"}
    assert set(reply.json["links"]) == READING_LINKS
    for secret in (api.rpartition("/")[2], state["id"], "secret-key"):
        assert secret not in reply.text + str(reply.headers)


def test_a_poll_gets_304_until_something_changes(client, state, api):
    view = state["links"]["view_api"]
    known = {"If-None-Match": client.get(view).headers["ETag"]}
    unchanged = client.get(view, headers=known)
    assert (unchanged.status_code, unchanged.data) == (304, b"")
    assert unchanged.headers["ETag"] == known["If-None-Match"]
    assert client.get(api, headers=known).status_code == 200
    client.post(f"{api}/deals", json=PASSED)
    assert len(client.get(view, headers=known).json["list"]["deals"]) == 2


def test_a_writes_etag_serves_the_next_poll(client, api):
    known = {"If-None-Match": client.patch(api, json={"title": "Skat"}).headers["ETag"]}
    assert client.get(api, headers=known).status_code == 304


def test_a_deal_gets_201_and_its_repeat_200(client, api):
    replies = [client.post(f"{api}/deals?after=a", json={"id": "b", **PASSED}) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [201, 200]
    assert replies[0].json == replies[1].json


def test_a_row_is_inserted_corrected_deleted_and_brought_back(client, api):
    client.post(f"{api}/deals?before=a", json={"id": "b", **PASSED})
    corrected = client.put(f"{api}/deals/a?version=1", json=PASSED).json
    assert corrected["versions"] == {"a": 2, "b": 1}
    deleted = client.delete(f"{api}/deals/b?version=1", headers={"Idempotency-Key": "k"}).json
    assert deleted["versions"] == {"a": 2}
    restored = client.post(f"{api}/changes/k/undo").json
    assert restored["list"] == corrected["list"]
    log = client.get(f"{api}/changes").json["changes"]
    assert log == restored["changes"]
    assert [change["kind"] for change in log] == ["add", "correct", "delete", "add"]


def test_a_key_that_fits_no_address_still_works_and_can_be_undone(client, api):
    for _ in range(2):
        reply = client.post(f"{api}/deals", json=PASSED, headers={"Idempotency-Key": "a/b+c=" * 50})
    (change,) = reply.json["changes"]
    assert client.post(f"{api}/changes/{change['id']}/undo").json["versions"] == {"a": 1}


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [("POST", "/links", {"replace": "edit"}, 200), ("DELETE", "", None, 204)],
)
def test_a_write_that_ends_its_link_can_be_repeated(client, api, method, path, body, status):
    first, again = (
        client.open(api + path, method=method, json=body, headers={"Idempotency-Key": "k"})
        for _ in range(2)
    )
    assert (first.status_code, again.status_code, again.data) == (status, status, first.data)
    assert client.get(api).status_code == 404


def test_a_client_may_propose_the_id_and_repeat_the_creation(client, state):
    key = {"Idempotency-Key": "c1f0a7d2e9b84c55a3d6"}
    first, again = (
        client.post("/api/v1/lists?id=mine", json=state["list"], headers=key) for _ in range(2)
    )
    assert (again.status_code, again.json["id"], again.json) == (201, "mine", first.json)
    assert read_list(first.json["list"]) == read_list(state["list"])


def test_a_file_saved_by_windows_is_read(client):
    body = '{"players": ["Jürgen", "Özlem", "Mia"]}'.encode("utf-8-sig")
    assert client.post("/api/v1/score", data=body).json["players"][0]["name"] == "Jürgen"
