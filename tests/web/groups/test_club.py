"""A group as a club: its seasons, its embed and its logo."""

import datetime
from io import BytesIO

import pytest

from app.store.groups import settings
from app.web.groups.views.seasons import proposed_title
from tests.pictures import picture
from tests.store.groups.samples import Circle
from tests.web.competitions.samples import MEMBERS, Club
from tests.web.groups.writer import Writer
from tests.web.visiting import crawl, words


@pytest.fixture
def circle(store):
    return Circle(store, MEMBERS)


@pytest.fixture
def club(store, circle):
    club = Club(store, title="Meisterschaft 2026").first_evening()
    store.groups.adopt(circle.token, club.token)
    return club


@pytest.fixture
def writer(client, circle):
    return Writer(client, circle)


@pytest.mark.parametrize(
    ("last", "proposed"),
    [
        ("Saison 2026", "Saison 2027"),
        ("Liga 2026/27 Nord", "Liga 2027/28 Nord"),
        ("SC 1925: 2026-2027", "SC 1925: 2027-2028"),
        ("Pokal", "Pokal 2026"),
    ],
)
def test_the_next_title_is_proposed(store, circle, last, proposed):
    store.groups.adopt(circle.token, Club(store, title=last).token)
    assert proposed_title(circle.open(), datetime.date(2026, 6, 1)) == proposed


def test_one_address_shows_whichever_season_is_current(client, circle, club, writer):
    embed = client.get(f"/api/v1/groups/{circle.token}").json["links"]["season_embed"]
    first = client.get(embed)
    polling = {"If-None-Match": first.headers["ETag"]}
    assert "Meisterschaft 2026" in words(first)
    writer.send("turniere/einzeln", "Turnier anlegen", {"title": "Preisskat"})
    assert client.get(embed, headers=polling).status_code == 304

    made = writer.send("turniere/neu", "Saison anlegen", times=2)
    assert "5 Teilnehmer stehen auf der Liste" in words(made)
    assert "Meisterschaft 2027" in words(client.get(embed, headers=polling))
    assert len(circle.open().competitions) == 3
    assert "Meisterschaft 2026 Sieg: Tom" in words(writer.get("turniere"))

    writer.send(f"turniere/{circle.open().season.stored.stamp.id}", "Ins Archiv")
    assert "Zurzeit läuft keine Saison" in words(client.get(embed))
    writer.send(f"turniere/{club.open().stamp.id}", "Zur laufenden Saison")
    assert "Meisterschaft 2026 In Führung: Tom" in words(client.get(f"/runde/{circle.token}"))
    assert client.get(embed.removesuffix("/rahmen")).location == club.view
    assert embed in client.get("/oembed", query_string={"url": embed}).json["html"]
    assert f"src=&#34;{embed}" in writer.get("einbetten").text


def test_the_embed_shows_neither_what_the_season_nor_what_the_group_hides(client, circle, club):
    club.competitions.change_terms(club.token, {"public": {"top": 1}})
    shown = client.get(f"/runde/{circle.token}/saison/rahmen", follow_redirects=True)
    assert circle.token not in shown.request.url + shown.text
    assert ("Tom" in words(shown), "Udo" in words(shown), "€" in words(shown)) == (
        True,
        False,
        False,
    )
    circle.change(settings.change_terms, {"public_money": True})
    assert "Kasse: 0,50" in words(client.get(shown.request.url))


@pytest.mark.parametrize(
    ("public", "money", "linked"),
    [
        ({"hidden": ["fees"]}, False, True),
        ({"hidden": ["fees"]}, True, False),
        ({"short_names": True}, False, False),
        ({"top": 3}, False, False),
    ],
)
def test_the_standings_lead_to_the_group_unless_it_shows_more(
    client, circle, club, public, money, linked
):
    club.competitions.change_terms(club.token, {"public": public})
    circle.change(settings.change_terms, {"public_money": money})
    view = circle.open().view_token
    state = client.get(f"/api/v1/competitions/{club.open().view_token}")
    assert (view in client.get(club.view).text, view in state.text) == (linked, linked)
    assert view in client.get(f"/turnier/{club.token}").text


def test_no_link_of_a_competition_leads_to_the_groups_writing_link(client, circle, club):
    start = [f"/turnier/{club.token}", f"/api/v1/competitions/{club.token}", club.view]
    pages = r"/(turnier/\w+(/teilnehmer.*|/einstellungen)?|runde/\w+(/turniere|/menue|/links)?)$"
    assert any(page.endswith("/turniere") for page in crawl(client, start, [circle.token], pages))


def test_rosters_that_differ_are_matched_with_a_tap_each(store, circle, writer):
    store.groups.adopt(circle.token, Club(store, ["Lena", "Tom", "Kai"]).token)
    assert "keine Mitglieder: Kai." in words(writer.get("turniere"))
    writer.send("turniere", "In die Saison eintragen")
    writer.send("turniere", "Als Mitglieder aufnehmen", times=2)
    group = circle.open()
    assert {one.name for one in group.season.stored.roster} == {*MEMBERS, "Kai"}
    assert [one.name for one in group.roster if not one.guest] == [*MEMBERS, "Kai"]


def test_a_released_competition_opens_under_its_own_link(circle, club, writer):
    page = writer.send(f"turniere/{club.open().stamp.id}", "Turnier lösen", times=2)
    assert page.request.path == f"/turnier/{club.token}"
    assert (circle.open().competitions, circle.balances(), club.open().holder) == ((), {}, None)


def test_the_groups_logo_heads_its_competitions(client, circle, club):
    api, page = f"/api/v1/groups/{circle.token}/logo", f"/runde/{circle.token}/logo"
    client.get(club.view)
    refused = client.post(page, data={"logo": (BytesIO(b"kein Bild"), "logo.png")})
    assert (refused.status_code, "Logo: " in words(refused)) == (422, True)
    assert client.post(page, data={"logo": (BytesIO(picture()), "logo.png")}).status_code == 303
    assert f"{club.view}/logo/" in client.get(club.view).text
    assert "logo" not in client.delete(api).json["links"]
    address = client.put(api, data={"file": (BytesIO(picture()), "logo")}).json["links"]["logo"]
    theirs = client.get(f"/api/v1/competitions/{club.token}").json["links"]["logo"]
    assert client.get(address).data == client.get(theirs).data
    assert client.get(theirs).mimetype.startswith("image/")


def test_the_api_starts_and_chooses_a_season(client, circle, club):
    api = f"/api/v1/groups/{circle.token}"
    made = client.post(f"{api}/competitions", json={"rounds": 9})
    assert (made.status_code, made.json["title"]) == (201, "Meisterschaft 2027")
    assert client.post(f"{api}/competitions", json={"rounds": 0}).status_code == 422
    state = client.put(f"{api}/season", json={"competition": club.open().stamp.id}).json
    assert [one["title"] for one in state["competitions"] if one["current"]] == [
        "Meisterschaft 2026"
    ]
    assert client.put(f"{api}/season", json={"competition": "fremd"}).status_code == 404
