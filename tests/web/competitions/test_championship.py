"""What the standings and a player's page say under a championship's rules."""

import datetime
import re
from decimal import Decimal
from html import unescape

import pytest

from app.rules import Totals
from app.rules.adjustments import Adjustment
from app.rules.prizes import Prize
from app.rules.publicity import Publicity
from app.store.competitions import desk
from app.web.competitions.views.preview import standings_preview
from app.web.competitions.views.ranking import has_overall_ranking, ranking_of
from tests.web.competitions.samples import FIRST, SECOND, Club, game
from tests.web.visiting import words

THREE = ("Lena", "Tom", "Mia")
THIRD = "2026-12-27"
PRIZES = {"prize_extra_cents": 10_000, "prize_shares": (Decimal(60), Decimal(40))}


class Season(Club):
    def __init__(self, store, **terms):
        super().__init__(store, list(THREE), **terms)

    def paper(self, date, *points):
        """A finished series in which Lena, Tom and Mia each won one game, or none for 0."""
        number = self.seat(date, THREE).number
        totals = [Totals(game_points=one, won=int(one > 0), lost=0) for one in points]
        self.competitions.set_totals(self.token, number, 1, totals)
        return self

    def id_of(self, name):
        return next(one.id for one in self.open().roster if one.name == name)

    def adjust(self, name, points, reason="Strafe", **more):
        given = Adjustment(id=desk.new_id(), points=points, reason=reason, **more)
        player = self.id_of(name)
        self.competitions.change(
            self.token, "adjust", lambda it: desk.adjust(it, player, given, new=True)
        )
        return self

    def draw(self, *names):
        tie = (self.open(), "place", None, [self.id_of(name) for name in names])
        self.competitions.change(self.token, "lot", lambda it: desk.draw_lot(it, *tie, None))
        return self

    def public(self):
        return self.competitions.open(self.open().view_token)

    def ranking(self, date=None):
        return ranking_of(self.public(), date and datetime.date.fromisoformat(date))

    def table(self, date=None):
        """Each column's texts by its heading."""
        ranking = self.ranking(date)
        return {one.head: list(map(one.text, ranking.placings)) for one in ranking.columns}

    def details(self, date=None):
        ranking = self.ranking(date)
        return [ranking.details(one).replace("\u00a0", " ") for one in ranking.placings]


def steps(response):
    card = re.search(r'(?s)id="count-heading".*?</section>', response.text)
    rows = re.findall(r"(?s)<tr>(.*?)<td>(.*?)</td>", card[0]) if card else []
    return [(unescape(re.sub(r"<[^>]*>", "", text)), figure) for text, figure in rows]


@pytest.mark.parametrize(
    ("terms", "sentence"),
    [
        ({}, "Spielpunkte. Es zählt die Summe aller Serien."),
        ({"minimum_divisor": 24}, "Spielpunkte. Es zählt die Summe aller Serien."),
        (
            {"ranking": "average", "best_series": 8, "minimum_series": 3},
            (
                "Spielpunkte. Es zählt der Schnitt der 8 besten beendeten Serien. "
                "Einen Platz gibt es ab 3 beendeten Serien."
            ),
        ),
        (
            {"ranking": "average", "minimum_divisor": 24},
            (
                "Spielpunkte: Es zählt der Schnitt aller beendeten Serien; "
                "geteilt wird mindestens durch 24."
            ),
        ),
        (
            {"drop_worst_from": (30, 35)},
            (
                "Spielpunkte: Es zählt die Summe aller Serien; "
                "ab 30 Serien wird die schlechteste gestrichen, ab 35 eine weitere."
            ),
        ),
        (
            {"drop_worst_from": (10, 10, 20, 20)},
            (
                "Spielpunkte: Es zählt die Summe aller Serien; "
                "ab 10 Serien werden die 2 schlechtesten gestrichen, ab 20 die 4 schlechtesten."
            ),
        ),
        (
            {"minimum_dates": 5, "best_series": 1},
            "Spielpunkte: Es zählt die beste Serie; einen Platz gibt es ab 5 Spieltagen.",
        ),
    ],
)
def test_the_standings_say_how_they_are_counted(store, terms, sentence):
    assert Season(store, **terms).ranking().rule == sentence


def test_all_rules_together_are_one_sentence(store):
    least = {"minimum_divisor": 24, "minimum_series": 10, "minimum_dates": 5}
    season = Season(store, ranking="average", drop_worst_from=(30, 35, 40), **least)
    assert season.adjust("Tom", -50).ranking().rule == (
        "Spielpunkte: Es zählt der Schnitt aller beendeten Serien samt Korrekturen; "
        "ab 30 Serien wird die schlechteste gestrichen, ab 35 und 40 je eine weitere, "
        "geteilt wird mindestens durch 24, "
        "und einen Platz gibt es ab 10 beendeten Serien und 5 Spieltagen."
    )


@pytest.mark.parametrize("date", [None, FIRST])
def test_the_public_is_told_of_a_lot(store, date):
    season = Season(store, public=Publicity(hidden=("fees",))).paper(FIRST, 72, 36, 36)
    assert "Los" not in season.ranking(date).rule
    rule = season.draw("Tom", "Mia").ranking(date).rule
    assert rule.endswith(" Über die Plätze 2 und 3 hat das Los entschieden.")


def test_equal_averages_of_different_sums_can_go_to_a_lot(store):
    season = Season(store, ranking="average").paper(FIRST, 72, 36, 36)
    season.adjust("Mia", 72, "Übertrag", series=2).draw("Tom", "Mia")
    assert "Über die Plätze 2 und 3 hat das Los" in season.ranking().rule


@pytest.mark.parametrize("hidden", [(), ("games",)])
def test_a_tie_that_the_games_have_broken_is_no_lot(store, hidden):
    season = Season(store, scoring="seeger_fabian", public=Publicity(hidden=hidden))
    number = season.seat(FIRST, THREE).number
    totals = [Totals(game_points=p, won=won, lost=0) for p, won in [(46, 2), (96, 1), (0, 0)]]
    season.competitions.set_totals(season.token, number, 1, totals)
    table = season.table()
    assert (table["Platz"], table["Punkte"]) == (["1.", "2.", "3."], ["146", "146", "0"])
    assert "Los" not in season.ranking().rule


@pytest.mark.parametrize(
    ("terms", "differs"),
    [
        ({}, False),
        ({"minimum_divisor": 3, "minimum_dates": 1}, False),
        ({"minimum_dates": 2}, True),
        ({"drop_worst_from": (2,)}, True),
        (PRIZES, False),
        ({"public": Publicity(hidden=("series",), top=2)}, False),
    ],
)
def test_one_date_has_overall_standings_only_if_they_can_differ(store, terms, differs):
    assert has_overall_ranking(Season(store, **terms).paper(FIRST, 72, 36, 0).public()) is differs


@pytest.mark.parametrize("hidden", [(), ("series",)])
@pytest.mark.parametrize("played", [False, True])
def test_an_adjustment_makes_overall_standings(store, hidden, played):
    season = Season(store, public=Publicity(hidden=hidden))
    if played:
        season.paper(FIRST, 72, 36, 0)
    assert has_overall_ranking(season.adjust("Tom", -50).public())
    assert season.ranking().scope == "Gesamtwertung"
    assert season.ranking().rule == "Spielpunkte: Es zählt die Summe aller Serien samt Korrekturen."
    assert ("Korrektur" in season.table()) is not bool(hidden)


def test_the_only_date_says_that_it_lacks_the_adjustments(store):
    season = Season(store).paper(FIRST, 72, 36, 0).adjust("Lena", -50)
    assert season.table(FIRST)["Punkte"] == ["72", "36", "0"]
    assert season.ranking(FIRST).rule.endswith("Korrekturen zählen nur in der Gesamtwertung.")


def test_carried_series_count_in_the_columns(store):
    season = Season(store, drop_worst_from=(2,), minimum_dates=3)
    season.paper(FIRST, 72, 36, 0).paper(SECOND, 24, 48, 18)
    season.adjust("Tom", 500, "Übertrag", series=10, dates=5)
    table = season.table()
    assert {head: table[head] for head in ("Name", "Serien", "Gewertet", "Spieltage")} == {
        "Name": ["Tom", "Lena", "Mia"],
        "Serien": ["12", "2", "2"],
        "Gewertet": ["11", "1", "1"],
        "Spieltage": ["7", "2", "2"],
    }
    assert (table["Korrektur"], table["Punkte"]) == (["500", "0", "0"], ["548", "72", "18"])
    assert season.details()[:2] == [
        "11 von 12 Serien · 7 Spieltage · Korrektur +500 · 1 gew. · 0 verl.",
        "1 von 2 Serien, 2 Spieltage · 1 gew. · 0 verl.",
    ]


def test_carry_overs_alone_make_a_leader(store):
    ranking = Season(store).adjust("Mia", 900, "Übertrag", series=2).ranking()
    assert standings_preview(ranking, "").verdict == "Mia führt"


def test_the_trend_starts_from_the_adjustments(store):
    season = Season(store).adjust("Mia", 100, "Übertrag")
    season.paper(FIRST, 72, 36, 0).paper(SECOND, 36, 18, 0)
    trends = season.ranking().trends
    assert [trends[season.id_of(name)].ranks for name in THREE] == [(2, 1), (3, 3), (1, 2)]


def test_prizes_show_once_every_series_has_ended(client, store):
    season = Season(store, **PRIZES, prizes=(Prize(place=2, item="Gans"),)).paper(FIRST, 72, 36, 0)
    assert season.table()["Preis in €"] == season.table(FIRST)["Preis in €"]
    assert season.table()["Preis in €"] == ["60,00", "40,00", "–"]
    assert season.details(FIRST)[1] == "Preis 40,00 € und Sachpreis · 1 gew. · 0 verl."
    page = words(client.get(season.player_page("Tom")))
    assert "Preis 40,00 € und Gans Gesamtwertung, Platz 2" in page
    running = season.seat(SECOND, THREE)
    assert "Preis in €" not in season.table()
    assert "Gans" not in client.get(season.player_page("Tom")).text
    season.competitions.change_series(season.token, running.number, closed=True)
    assert "Preis in €" in season.table()
    assert "Preis in €" not in season.table(FIRST)


def test_a_guest_is_passed_over_for_the_prizes(store):
    season = Season(store, **PRIZES).paper(FIRST, 72, 36, 0)
    season.competitions.change_player(season.token, season.id_of("Lena"), guest=True)
    assert has_overall_ranking(season.public())
    assert season.table(FIRST)["Preis in €"] == ["–", "60,00", "40,00"]
    assert "Die Preise richten sich nach der Gesamtwertung." in season.ranking(FIRST).rule


def test_hidden_money_hides_the_prizes(client, store):
    season = Season(store, **PRIZES, public=Publicity(hidden=("fees",))).paper(FIRST, 72, 36, 0)
    assert "Preis in €" not in season.table()
    assert "60,00" not in client.get(season.player_page("Lena")).text


def test_a_players_page_shows_every_step_of_his_count(client, store):
    terms = {"drop_worst_from": (4,), "best_series": 2, "minimum_divisor": 6}
    season = Season(store, ranking="average", minimum_series=8, minimum_dates=5, **terms)
    for date, points in [(FIRST, 72), (FIRST, 18), (SECOND, 48), (SECOND, 24)]:
        season.paper(date, points, 0, 0)
    season.play(season.seat(THIRD, THREE).tables[0], game(0))
    season.adjust("Lena", 150, "Übertrag", series=3, dates=2).adjust("Lena", -20, "<b>Zu spät")
    page = client.get(season.player_page("Lena"))
    assert steps(page) == [
        ("5 Serien gespielt", "198"),
        ("1 Serie noch nicht beendet (36) Für den Schnitt zählen nur beendete Serien.", "−36"),
        ("1 Serie gestrichen (18) Ab 4 Serien wird die schlechteste gestrichen.", "−18"),
        ("1 Serie nicht gewertet (24) Es zählen nur die 2 besten.", "−24"),
        ("Übertrag zählt als 3 Serien und 2 Spieltage, aber nicht für Streichergebnisse", "+150"),
        ("<b>Zu spät", "−20"),
        ("Punkte zusammen", "250"),
        (
            (
                "Geteilt durch 5 Serien gewertet, davon 3 übertragen; "
                "geteilt wird aber mindestens durch 6."
            ),
            "6",
        ),
        ("Schnitt", "41,67"),
    ]
    assert "Für einen Platz fehlen noch 1 Serie und 1 Spieltag." in words(page)
    assert re.findall(r"Streichergebnis \((\d+)\)", words(page)) == ["18"]


def test_a_plain_sum_needs_no_count(client, store):
    season = Season(store, drop_worst_from=(5,)).paper(FIRST, 72, 36, 0).adjust("Tom", -50)
    assert "count-heading" not in client.get(season.player_page("Lena")).text
    assert steps(client.get(season.player_page("Tom"))) == [
        ("1 Serie gespielt", "36"),
        ("Strafe", "−50"),
        ("Punkte zusammen", "−14"),
    ]


@pytest.mark.parametrize(
    ("public", "shown"),
    [
        (Publicity(hidden=("series",)), []),
        (Publicity(top=1), []),
        (Publicity(short_names=True), ["1 Serie gespielt", "Korrektur", "Punkte zusammen"]),
    ],
)
def test_the_count_lacks_what_is_hidden(client, store, public, shown):
    season = Season(store, public=public).paper(FIRST, 72, 36, 0).adjust("Lena", -50, "Gemogelt")
    page = client.get(season.player_page("Lena"))
    assert (page.status_code, [text for text, _ in steps(page)]) == (200, shown)
    assert "Gemogelt" not in page.text


def test_a_players_page_says_whom_he_plays_for(client, store):
    season = Season(store)
    details = {"club": "Herz Ass", "team": "Erste"}
    season.competitions.change_player(season.token, season.id_of("Tom"), details=details)
    assert "Verein: Herz Ass · Mannschaft: Erste" in words(client.get(season.player_page("Tom")))
