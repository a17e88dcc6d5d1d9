"""A championship's rules and prizes on the pages of the group that holds it."""

from dataclasses import replace

from app.store.groups import settings
from tests.store.groups.samples import Circle
from tests.web.competitions.samples import FIRST
from tests.web.competitions.test_championship import PRIZES, THREE, Season
from tests.web.groups.writer import Writer
from tests.web.visiting import words


def holding(store, season):
    circle = Circle(store, list(THREE))
    store.groups.adopt(circle.token, season.token)
    return circle


def test_a_new_season_keeps_the_rules_and_prizes(client, store):
    rules = {"minimum_divisor": 24, "drop_worst_from": (30, 35), "minimum_dates": 5}
    season = Season(store, **rules, **PRIZES, team_ranking="places", entry_fee_cents=1000)
    circle = holding(store, season)
    Writer(client, circle).send("turniere/neu", "Saison anlegen", {"title": "Neu"})
    assert circle.open().season.stored.terms == replace(season.open().terms, title="Neu")


def test_the_leader_and_the_winner_follow_the_adjustments(client, store):
    season = Season(store).adjust("Mia", 100, "Übertrag")
    writer = Writer(client, holding(store, season))
    assert "In Führung: Mia" in words(writer.get("turniere"))
    season.paper(FIRST, 72, 36, 0)
    writer.send("turniere/neu", "Saison anlegen")
    assert "Sieg: Mia" in words(writer.get("turniere"))


def test_the_clubs_embed_shows_prizes_only_if_the_group_shows_money(client, store):
    circle = holding(store, Season(store, **PRIZES).paper(FIRST, 72, 36, 0))
    embed = f"/runde/{circle.token}/saison/rahmen"
    assert "60,00" not in client.get(embed, follow_redirects=True).text
    circle.change(settings.change_terms, {"public_money": True})
    assert "60,00" in client.get(embed, follow_redirects=True).text
