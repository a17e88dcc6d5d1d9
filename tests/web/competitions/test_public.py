"""What the organiser hides is hidden from everything that the reading link reaches."""

import json
import re
from html import unescape
from itertools import product
from urllib.parse import quote

import pytest

from app.documents.competition import SeriesPlan
from app.rules import Totals
from app.rules.moves import Move
from app.rules.publicity import DETAILS
from app.rules.trend import HIDDEN
from app.web.common import previews
from tests.web.competitions.organiser.conftest import Fields
from tests.web.competitions.samples import FIRST, SECOND, Club, game
from tests.web.visiting import crawl, fetched, words

LENA, TOM, MIA, UDO, EVA, KAI = NAMES = [
    *("Lena Zimmermann", "Tom Yilmaz", "Mia Xanthos"),
    *("Udo Wagenknecht", "Eva Vogelsang", "Kai Unterberg"),
]
SURNAMES = [name.split()[1] for name in NAMES]
EVERYTHING = {"hidden": list(DETAILS), "top": 2, "short_names": True}


class Season(Club):
    """Two dates. A lost game costs 7,77 €.

    |         | 1st date | 2nd date | Overall |
    | Tom     | 108      | 72       | 180     |
    | Udo     | 96       | 48       | 144     |
    | Mia     | 0        | 120      | 120     |
    | Kai     | 24       | waits    | 24      |
    | Eva     | −48      | waits    | −48     |
    | Lena    | −72      | waits    | −72     |
    """

    def __init__(self, client, store, **terms):
        super().__init__(store, NAMES, **terms)
        self.client, self.api = client, f"/api/v1/competitions/{self.token}"
        self.change(rules={"loss_fee_cents": [777]})
        first = self.seat(FIRST, (LENA, TOM, MIA), (UDO, EVA, KAI))
        self.play(first.tables[0], game(1), game(0, won=False), game(1, "grand"))
        footer = [(96, 1, 0), (-48, 0, 1), (24, 1, 0)]
        totals = [Totals(game_points=p, won=won, lost=lost) for p, won, lost in footer]
        self.competitions.set_totals(self.token, 1, 2, totals)
        second = self.seat(SECOND, (TOM, MIA, UDO), (LENA, EVA, KAI))
        values = [(1, 120), (2, 48), (0, 72)]
        deals = [{"kind": "value", "declarer": d, "value": v, "won": True} for d, v in values]
        self.play(second.tables[0], *deals)
        # Its second table stays empty, so the standings name it as missing.
        self.competitions.change_series(self.token, 2, closed=True)
        self.seat(SECOND, (TOM, LENA, KAI))
        self.ids = {player.name: player.id for player in self.open().roster}

    def change(self, **terms):
        response = self.client.patch(self.api, json=terms)
        assert response.status_code == 200, response.text
        return response.json

    def hide(self, **public):
        self.links = self.change(public=public)["links"]

    def state(self):
        return self.client.get(self.links["view_api"]).json

    def page(self, path=""):
        return words(self.client.get(self.view + path))

    @property
    def tokens(self):
        """All but the reading token."""
        stored = self.open()
        tables = [table for series in stored.series for table in series.tables]
        of_lists = [(t.view_token, t.edit_token, t.organiser_token) for t in tables]
        return [self.token, stored.stamp.full_token, *sum(of_lists, ())]


@pytest.fixture
def season(client, store):
    return Season(client, store)


@pytest.fixture
def drawn(monkeypatch):
    """What the link previews were drawn from, since no test reads a picture."""
    seen = []
    monkeypatch.setattr(previews, "png", lambda preview: seen.append(repr(preview)) or b"PNG")
    monkeypatch.setattr(previews._pictures, "get", lambda _: None)
    return seen


def every_route(app, season):
    """Each route of the application with the reading token, for every player, table and date."""
    values = {
        "token": [season.view.split("/")[-1]],
        "player_id": list(season.ids.values()),
        "series": [1, 2, 3],
        "table": [1, 2],
    }
    adapter = app.url_map.bind("localhost")
    for rule in app.url_map.iter_rules():
        if "token" not in rule.arguments:
            continue
        names = sorted(rule.arguments)
        options = [
            values.get(name) or sorted(getattr(rule._converters[name], "items", ["1"]))
            for name in names
        ]
        for chosen, method in product(product(*options), rule.methods - {"HEAD", "OPTIONS"}):
            given = dict(zip(names, chosen, strict=True))
            yield method, adapter.build(rule.endpoint, given, method=method)


def reach(app, season, secrets):
    """Asserts that nothing within reach of the reading link has a secret, and returns the pages."""
    client, routes = season.client, list(every_route(app, season))
    for method, path in routes:
        if method != "GET":
            refused = client.open(path, method=method, json={"replace": "view"})
            assert refused.status_code in {403, 404}, (method, path)
            assert not [secret for secret in secrets if secret in refused.text], path
    start = [f"http://localhost{path}" for method, path in routes if method == "GET"]
    start += [f"{season.links['view']}?datum={FIRST}&serie=1", f"{season.links['embed']}?suche=a"]
    start += [f"http://localhost/oembed?url={season.links['view']}"]
    return crawl(client, start, secrets, within="/(tabelle|turnier|api|oembed|ansehen|liste)")


@pytest.mark.parametrize(
    ("public", "secrets"),
    [
        (
            {"hidden": ["fees"]},
            [";Kasse in", "Kasse €", "In die Kasse", "7,77", "7.77", "fee_cents"],
        ),
        ({"short_names": True}, SURNAMES),
        ({"top": 2}, [*LENA.split(), *EVA.split(), *KAI.split()]),
        (
            EVERYTHING,
            [
                *(*SURNAMES, "Lena", "Eva", "Kai", "Kasse", "15,54", "_cents"),
                *("Gewonnen", "Gew.", "gew.", '"won"', '"counted"', "Verlauf", "Beste Serie"),
            ],
        ),
    ],
    ids=["fees", "surnames", "top", "everything"],
)
def test_nothing_hidden_is_within_reach(app, season, drawn, public, secrets):
    season.hide(**public)
    reached = reach(app, season, [*secrets, *season.tokens])
    endings = {address.partition("?")[0].rpartition(".")[2] for address in reached}
    assert endings >= {"pdf", "csv", "xlsx", "png", "svg"}
    assert drawn
    assert not [secret for secret in secrets if secret in str(drawn)]


@pytest.mark.parametrize("secret", ["Zimmermann", "7,77", "gew.", "Verlauf", "Beste Serie"])
def test_the_search_for_secrets_finds_them_while_they_are_shown(app, season, secret):
    season.hide()
    with pytest.raises(AssertionError, match="/tabelle/"):
        crawl(season.client, [season.links["view"]], [secret], within="/tabelle")


def test_a_competition_that_hides_nothing_has_no_new_key(season):
    before = season.client.get(season.api).json
    assert not {"public", "club"} & before.keys()
    assert season.change(public={"top": 3})["public"] == {"top": 3}
    both = season.change(public={"hidden": ["kitty", "fees", "fees"]})["public"]
    assert both == {"top": 3, "hidden": ["fees", "kitty"]}
    assert season.change(public={"top": None, "hidden": []}, club=" ") == before


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"public": {"top": 0}}, "public.top"),
        ({"public": {"top": "3"}}, "public.top"),
        ({"public": {"hidden": ["name"]}}, "public.hidden.0"),
        ({"public": {"surnames": False}}, "public.surnames"),
        ({"public": None}, "public"),
        ({"club": "x" * 101}, "club"),
    ],
)
def test_a_bad_setting_is_refused(season, terms, field):
    response = season.client.patch(season.api, json=terms)
    assert (response.status_code, response.json["error"]["field"]) == (422, field)


def test_each_table_ends_at_the_top_and_keeps_its_true_figures(season):
    season.hide(top=2)
    state = season.state()

    def rows(standings):
        return [(row["rank"], row["name"], row["total"]) for row in standings]

    assert rows(state["standings"]) == [(1, TOM, 180), (2, UDO, 144)]
    assert rows(state["dates"][1]["standings"]) == [(1, MIA, 120), (2, TOM, 72)]
    assert [player["name"] for player in state["players"]] == [TOM, MIA, UDO]
    assert [table["players"] for table in state["series"][0]["tables"]] == [[TOM], [UDO]]
    page = season.page()
    assert "Diese Tabelle endet nach Platz 2." in page
    assert "Kasse: 15,54 €" in page
    assert "von Gästen" not in page
    assert f"{TOM} und 2 weitere" in page
    # Mia's 120 are the best series, and Tom's 108 must not pass for it.
    assert "Beste Serie" not in page


def test_those_who_share_the_last_place_are_shown(client, store):
    club = Club(store).first_evening()
    club.competitions.change_terms(club.token, {"public": {"top": 3}})
    standings = store.competitions.open(club.open().view_token).standings
    assert [(one.rank, one.name) for one in standings][2:] == [(3, "Eva Müller"), (3, "Mia")]


def test_a_players_page_shows_only_what_a_table_shows_of_him(season):
    season.hide(top=2)
    assert season.client.get(season.player_page(LENA)).status_code == 404
    mia = words(season.client.get(season.player_page(MIA)))
    assert "26.12.2026 Platz 1" in mia
    assert not [hidden for hidden in ("Gesamtwertung", "19.12.") if hidden in mia]
    assert "Höchstes gewonnenes Spiel 72" in words(season.client.get(season.player_page(TOM)))


def test_places_below_the_top_are_left_out_of_a_trend(season):
    season.hide()
    whole = season.open().trends(None)[season.ids[MIA]]
    season.hide(top=3)
    public = season.competitions.open(season.open().view_token).trends(None)
    assert (whole.ranks, public[season.ids[MIA]].ranks) == ((4, 3), (HIDDEN, 3))
    assert public.keys() == {season.ids[name] for name in (TOM, UDO, MIA)}


@pytest.mark.parametrize(
    ("hidden", "ranking", "heads", "keys"),
    [
        (["games"], "sum", "Serien;Kasse in €;Punkte", {"won", "lost"}),
        (["fees", "kitty"], "sum", "Serien;Gewonnen;Verloren;Punkte", {"fee_cents"}),
        (["series", "games"], "sum", "Kasse in €;Punkte", {"series", "counted", "average"}),
        (["series", "games", "fees"], "average", "Schnitt", {"series", "counted", "total"}),
    ],
)
def test_a_hidden_column_has_no_head_and_no_key(season, hidden, ranking, heads, keys):
    season.change(ranking=ranking)
    season.hide(hidden=hidden)
    [head] = re.findall("Platz;Name;(.*)\r", season.client.get(season.links["csv"]).text)
    assert re.sub(r"Serie \d.*\);", "", head) == heads
    assert ("Serie 1" in head) == ("series" not in hidden)
    assert not keys & season.state()["standings"][0].keys()
    assert TOM in fetched(season.client, season.links["pdf"])[1]


def test_neither_search_nor_order_hints_at_a_surname(client, store):
    club = Club(store, ["Hans Meyer", "Hans Meier", "Abel, Zoe", "Udo Ott"])
    club.competitions.change_terms(club.token, {"public": {"short_names": True}})
    public = store.competitions.open(club.open().view_token)
    order = ["Hans M. (1)", "Hans M. (2)", "Udo O.", "Zoe A."]
    assert [one.name for one in public.standings] == [one.name for one in public.roster] == order
    assert "„Meyer“ steht nicht in dieser Tabelle" in words(client.get(f"{club.view}?suche=Meyer"))
    assert "Hans M. (2)" in words(client.get(f"{club.view}?suche={quote('hans m')}"))


def test_with_fees_hidden_only_lists_without_money_are_linked(season):
    season.competitions.change_series(season.token, 1, closed=True)
    season.change(rules={"loss_fee_cents": []})
    season.hide(hidden=["fees"])
    linked = [bool(series["tables"][0]["links"]) for series in season.state()["series"]]
    assert linked == [False, False, True]
    season.change(rules={"stake_cents": 1})
    assert season.state()["series"][2]["tables"][0]["links"] == {}


def test_who_came_and_went_is_hidden_with_the_list(season):
    move = Move(after=1, leaves=KAI, joins=EVA)
    season.competitions.set_moves(season.token, 3, 1, [move])
    season.hide(top=2)
    path = "/series/3/tables/1/seats"
    assert season.client.get(season.links["view_api"] + path).status_code == 403
    assert season.client.get(season.api + path).json["moves"]
    assert season.competitions.lists_of(season.open().view_token, season.ids[TOM]) == ()


def test_a_lists_own_links_show_it_and_lead_to_the_public_standings_at_most(season):
    season.hide(**EVERYTHING)
    table, client = season.open().series[0].tables[0], season.client
    assert LENA in words(client.get(f"/ansehen/{table.view_token}"))
    reader = client.get(f"/api/v1/lists/{table.view_token}").json["links"]
    writer = client.get(f"/api/v1/lists/{table.edit_token}").json["links"]
    assert ("standings" in reader, writer["standings"]) == (False, season.links["view"])


def test_the_full_link_shows_all_and_hands_out_only_the_public_link(season):
    season.hide(**EVERYTHING)
    client, links = season.client, season.links
    full = links["full_view"].rpartition("/")[2]
    for name in ("full_view", "full_pdf", "full_csv", "full_xlsx"):
        content = fetched(client, links[name])[1]
        assert LENA in content
        assert "Kasse" in content
    assert "Vollständige Tabelle" in words(client.get(links["full_view"]))
    assert "og:image" not in client.get(links["full_view"]).text
    for path in ("/tabelle.pdf", "/qr.svg"):
        content = fetched(client, links["full_view"] + path)[1]
        assert (links["view"] in content, full in content) == (True, False)
    for path in ("/rahmen", "/einbetten", "/vorschau.png"):
        assert client.get(links["full_view"] + path).location == season.view + path
    assert client.get(f"/oembed?url={links['full_view']}").status_code == 404
    assert client.patch(f"/api/v1/competitions/{full}", json={"title": "x"}).status_code == 403
    assert client.get(f"/turnier/{full}/oeffentlich").status_code == 403
    writing = [season.token, *season.tokens[3::3], *season.tokens[4::3]]
    crawl(client, [links["full_view"], f"/api/v1/competitions/{full}"], writing, within="/tabelle")


@pytest.mark.parametrize("which", ["edit", "view"])
def test_replacing_either_link_ends_the_full_one(season, which):
    season.hide(top=2)
    assert season.client.get(season.links["full_view"]).status_code == 200
    new = season.client.post(f"{season.api}/links", json={"replace": which}).json["links"]
    statuses = [season.client.get(links["full_view"]).status_code for links in (season.links, new)]
    assert statuses == [404, 200]


@pytest.mark.parametrize("public_first", [True, False])
@pytest.mark.parametrize("path", ["/tabelle/{}", "/tabelle/{}/anzeige", "/api/v1/competitions/{}"])
def test_caches_and_etags_keep_the_views_apart(season, path, public_first):
    stamp, client = season.open().stamp, season.client
    before = client.get(path.format(stamp.view_token))
    assert LENA in before.text
    season.hide(top=2)
    tags = [before.headers["ETag"]]
    for token in [stamp.view_token, stamp.full_token][:: 1 if public_first else -1]:
        response = client.get(path.format(token), headers={"If-None-Match": ", ".join(tags)})
        assert (response.status_code, LENA in response.text) == (200, token == stamp.full_token)
        tags.append(response.headers["ETag"])


def test_the_organiser_seats_by_the_whole_standings(season):
    season.hide(**EVERYTHING)
    series = season.competitions.add_series(season.token, SeriesPlan(seating="standing"))
    assert [player.name for player in series.tables[1].players] == [KAI, EVA, LENA]


def test_the_reading_link_has_a_preview_with_the_result(season):
    season.change(club="Grün-Weiß")
    season.hide(short_names=True)
    html = season.client.get(f"{season.view}?datum={FIRST}").text
    tags = {key: unescape(x) for key, x in re.findall(r'"og:(\w+)" content="(.*?)"', html)}
    assert tags["description"].startswith("Tom Y. gewinnt · 1. Tom Y. 108 · 2. Udo W. 96")
    assert "Grün-Weiß" in tags["description"]
    assert f"datum={FIRST}" in tags["image"]
    assert season.client.get(tags["image"]).data.startswith(b"\x89PNG")


def test_only_a_competition_made_on_the_page_hides_what_each_owes(client):
    form = Fields(client.get("/turnier").text).sent
    form["title"], form["players"] = "Pokal", "Lena\nTom\nMia"
    token = re.search("[0-9a-f]{32}", client.post("/turnier", data=form).location)[0]
    assert client.get(f"/api/v1/competitions/{token}").json["public"] == {"hidden": ["fees"]}
    sent = json.dumps({"title": "Pokal", "players": ["Lena", "Tom", "Mia"]})
    assert "public" not in client.post("/api/v1/competitions", data=sent).json
