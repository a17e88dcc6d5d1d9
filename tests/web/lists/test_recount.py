"""The question before a recount, and the way to the next list, by plain form posts."""

import re

import pytest

from tests.web.lists.test_table_terms import Shown

WON = {"kind": "value", "won": True}
# The forgotten deal: C wins Herz mit 1.
HERZ = {"declarer": "2", "game": "herz", "spitzen": "1", "action": "won", "once": "x"}


@pytest.fixture
def links(client):
    played = [("a", 1, 24), ("b", 0, 48), ("c", 1, 33)]
    deals = [{**WON, "id": name, "declarer": who, "value": value} for name, who, value in played]
    document = {"players": list("ABCD"), "scoring": "bierlachs", "deals": deals}
    return client.post("/api/v1/lists", json=document).json["links"]


@pytest.fixture
def totals(client, links):
    return lambda: [row["total"] for row in client.get(links["api"]).json["result"]["players"]]


@pytest.fixture
def question(client, links):
    """The page that follows the insertion, which is sent twice as by a double tap."""
    for _ in range(2):
        asked = client.post(f"{links['edit']}?vor=b", data=HERZ, follow_redirects=True)
    return asked


def words(response):
    return " ".join(Shown(response).words.split())


def agree(client, asked):
    revision = re.search(r'name="revision" value="(\d+)"', asked.text)[1]
    return client.post(asked.request.url, data={"revision": revision})


def test_an_insertion_asks_and_shows_the_points_at_stake(client, question, totals):
    assert "Geber ab Spiel 3 neu zählen?" in words(question)
    assert totals() == [-53, 0, -72, -125]
    for line in ("Punkte B 0 → −48", "Punkte C −72 → −57", "Punkte D −125 → −92"):
        assert line in words(question)
    assert [agree(client, question).status_code for _ in range(2)] == [303, 303]
    assert totals() == [-53, -48, -57, -92]


def test_an_answer_to_an_outdated_question_changes_nothing(client, links, question, totals):
    client.post(f"{links['api']}/deals", json={"kind": "passed"})
    before, refused = totals(), agree(client, question)
    assert (refused.status_code, totals()) == (409, before)
    assert "Spiele 3 bis 5 anderer Geber" in words(refused)
    assert agree(client, refused).status_code == 303


@pytest.mark.usefixtures("question")
def test_a_row_offers_it_later(client, links):
    row = client.get(f"{links['edit']}?spiel=b")
    assert "Neu zählen" in words(row)
    client.post(f"{links['api']}/recount", json={"from": "b"})
    assert "Neu zählen" not in words(client.get(f"{links['edit']}?spiel=b"))


def test_a_change_that_leaves_all_in_step_asks_nothing(client, links):
    corrected = {**HERZ, "declarer": "0", "seen": "1"}
    assert "zaehlen" not in client.post(f"{links['edit']}?spiel=b", data=corrected).location
    deleted = {"action": "delete", "seen": "1"}
    assert "zaehlen" not in client.post(f"{links['edit']}?spiel=c", data=deleted).location


def test_everyone_is_led_to_one_next_list_but_no_embed(client, links):
    address, again = f"{links['edit']}?ansicht=liste", {"action": "again"}
    [following] = {client.post(address, data=again).location for _ in range(2)}
    assert "Neue Liste öffnen" in words(client.get(links["edit"]))
    edit_token = following.rpartition("/")[2]
    view_token = client.get(f"/api/v1/lists/{edit_token}").json["links"]["view"].rpartition("/")[2]
    for page in (links["view"], f"{links['view']}/anzeige"):
        assert view_token in client.get(page).text
        assert edit_token not in client.get(page).text
    for embedded in (
        links["embed"],
        f"{links['view']}?rahmen=1",
        f"{links['view']}/anzeige?rahmen=1",
    ):
        assert view_token not in client.get(embedded).text


def test_taking_back_a_recount_asks_about_the_rows_entered_since(client, links, question):
    agree(client, question)
    recount = client.get(links["api"]).json["changes"][-1]
    client.post(f"{links['api']}/deals", json={"kind": "passed"})
    undo = {"action": "undo", "change": recount["id"]}
    asked = client.post(links["edit"], data=undo, follow_redirects=True)
    assert "Geber ab Spiel 5 neu zählen?" in words(asked)
