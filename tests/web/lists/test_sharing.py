"""The share screen without scripts."""

import pytest


@pytest.fixture
def links(client):
    return client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"]


def post(client, link, action):
    return client.post(f"{link}?ansicht=teilen", data={"action": action}, follow_redirects=True)


def test_the_reading_link_comes_before_the_writing_one(client, links):
    page = client.get(f"{links['edit']}?ansicht=teilen").text
    assert page.index(f'value="{links["view"]}"') < page.index(f'value="{links["edit"]}"')


@pytest.mark.parametrize(("replaced", "kept"), [("view", "edit"), ("edit", "view")])
def test_replacing_one_link_keeps_the_other(client, links, replaced, kept):
    page = post(client, links["edit"], replaced).text
    assert f'data-if="new_{replaced}">' in page
    assert links[replaced] not in page
    assert client.get(links[replaced]).status_code == 404
    assert client.get(links[kept]).status_code == 200


def test_a_link_can_be_replaced_again(client, links):
    for action in ["view", "view", "edit", "edit"]:
        address = post(client, links["edit"], action).request.base_url
        assert client.get(links[action]).status_code == 404
        links = client.get(address.replace("/liste/", "/api/v1/lists/")).json["links"]


def test_deleting_ends_both_links_and_leads_home(client, links):
    response = client.post(f"{links['edit']}?ansicht=teilen&rahmen=1", data={"action": "delete"})
    assert response.location == "/?rahmen=1"
    assert client.get(links["view"]).status_code == client.get(links["edit"]).status_code == 404


def test_a_reader_can_delete_nothing(client, links):
    assert post(client, links["view"].replace("ansehen", "liste"), "delete").status_code == 403
    assert client.get(links["view"]).status_code == 200
