"""A long change log comes in parts, on the page and through the API."""

import html
import re

import pytest

from tests.store.samples import herz, new_list


@pytest.fixture
def token(store):
    """With the changes c0 to c119. The last takes back the first, which added a deal."""
    token = store.create(new_list(deals=(herz("a"),))).edit_token
    store.add_deal(token, herz("b"), key="c0")
    for number in range(1, 119):
        store.correct_deal(token, "a", herz(note=str(number)), key=f"c{number}")
    store.undo(token, "c0", key="c119")
    return token


def named(numbers):
    return [f"c{number}" for number in numbers]


def offered(page):
    return re.findall(r'value="(c\d+)" data-if="stands">', page.text)


def link(page, words):
    found = re.search(rf'href="([^"]*)"[^>]*>{words}', page.text)
    return found and html.unescape(found[1])


def test_the_page_leads_through_every_change_once(client, store, token):
    path = f"/liste/{token}"
    newest = client.get(f"{path}?ansicht=verlauf")
    assert (offered(newest), link(newest, "Neueste")) == (named(range(119, 69, -1)), None)
    store.add_deal(token, herz())
    middle = client.get(path + link(newest, "Ältere"))
    assert offered(middle) == named(range(69, 19, -1))
    oldest = client.get(path + link(middle, "Ältere"))
    assert 'value="c0" data-if="stands" hidden' in oldest.text
    assert offered(oldest) == named(range(19, 0, -1))
    assert (link(oldest, "Neueste"), link(oldest, "Ältere")) == ("?ansicht=verlauf", None)


def test_a_refusal_stays_on_its_part(client, token):
    page = client.post(f"/liste/{token}?ansicht=verlauf&aelter=c20", data={"change": "c5"})
    assert (page.status_code, offered(page)[0]) == (409, "c19")


def test_the_api_gives_the_whole_log_unless_asked_for_a_part(client, token):
    url = f"/api/v1/lists/{token}/changes"
    whole = client.get(url).json
    assert (list(whole), len(whole["changes"])) == (["changes"], 120)
    for query, start, end, earlier, undone in [
        ("limit=3", 117, 120, True, []),
        ("limit=120", 0, 120, False, ["c0"]),
        ("before=c60", 10, 60, True, []),
        ("before=c50", 0, 50, False, ["c0"]),
        ("before=c0&limit=1", 0, 0, False, []),
    ]:
        expected = {"changes": whole["changes"][start:end], "earlier": earlier, "undone": undone}
        assert client.get(f"{url}?{query}").json == expected


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("limit=0", 422, "„limit“"),
        ("limit=1001", 422, "„limit“"),
        ("limit=viele", 422, "„limit“"),
        ("before=c120", 404, "nicht unter den Änderungen"),
        ("before=%00", 404, "nicht unter den Änderungen"),
    ],
)
def test_a_part_that_cannot_be_is_refused(client, token, query, status, cause):
    answer = client.get(f"/api/v1/lists/{token}/changes?{query}")
    assert answer.status_code == status
    assert cause in answer.json["error"]["message"]


def test_a_reader_gets_no_part(client, store, token):
    view = store.open(token).view_token
    assert client.get(f"/api/v1/lists/{view}/changes?limit=5").status_code == 403
