"""Founding a group at /runde."""

import pytest

from tests.web.visiting import words

FORM = {"once": "a" * 32, "title": "Donnerstagsrunde"}
FORM |= {"players": "Lena, Tom, Mia und Udo", "scoring": "seeger_fabian", "stake_cents": "1"}


def token_of(response):
    return response.location.split("?")[0].split("/")[2]


def test_a_name_and_members_make_a_group_whose_link_is_to_be_kept(client, store):
    response = client.post("/runde", data=FORM)
    group = store.groups.open(token_of(response))
    assert list(group.names.values()) == ["Lena", "Tom", "Mia", "Udo"]
    assert (group.terms.scoring, group.terms.rules.stake_cents) == ("seeger_fabian", 1)
    assert "Link an mich senden" in words(client.get(response.location))


def test_a_form_that_is_sent_twice_makes_one_group(client, store):
    first, second = (token_of(client.post("/runde", data=FORM)) for _ in range(2))
    assert first == second
    store.groups.delete(first)
    assert token_of(client.post("/runde", data=FORM)) != first


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"title": " "}, "Name der Runde: Bitte einen Namen eingeben."),
        ({"players": ""}, "Mitglieder: Bitte mindestens einen Namen eingeben."),
        ({"players": "Lena\nlena"}, "„Lena“ gibt es zweimal."),
        ({"players": "A\n" * 1001}, "Mitglieder: Möglich sind höchstens 1000 Namen."),
    ],
)
def test_a_refusal_names_its_field_and_keeps_the_rest(client, typed, message):
    response = client.post("/runde", data=FORM | typed)
    assert response.status_code == 422
    assert message in words(response)
    assert 'value="seeger_fabian" checked' in response.text
