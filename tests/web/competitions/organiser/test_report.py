import re
from decimal import Decimal
from html import unescape

import pytest

from app.rules.publicity import Publicity
from app.store.competitions import desk
from tests.web.competitions.organiser.conftest import Fields
from tests.web.competitions.organiser.papers import PAIRED, SECOND, SIX, Tournament
from tests.web.competitions.samples import FIRST, Club, game
from tests.web.visiting import words

POINTS = (300, 250, 200, 150, 100, 90)
PRIZES = {"entry_fee_cents": 1000, "prize_extra_cents": 5000, "prize_shares": (Decimal(1),)}


def paragraphs(response):
    return unescape(re.search(r"(?s)<textarea.*?>(.*)</textarea>", response.text)[1]).split("\n\n")


def report(cup, **query):
    return paragraphs(cup.get("/bericht", **query))


def test_a_simple_preisskat(client, store):
    assert report(Tournament(client, store).play(*POINTS)) == [
        "Pokal: Anna Alt gewinnt",
        (
            "Anna Alt hat am Samstag, 19. Dezember 2026, das Skatturnier „Pokal“ mit 300 Punkten "
            "gewonnen. Den zweiten Platz belegte Bernd Berg mit 250 Punkten. "
            "Auf Platz drei folgte Carla Cohn mit 200 Punkten."
        ),
        "Am Start waren sechs Teilnehmende, gespielt wurde eine Serie.",
    ]


def test_clubs_categories_teams_and_the_prize(client, store):
    cup = Tournament(client, store, details=PAIRED, club="Skatclub Kiel e. V.", **PRIZES)
    _, top, rest = report(cup.play(*POINTS).play(200, 100, 100, 100, 100, 310))
    assert top.startswith("Anna Alt (SC Kiel) hat ")
    assert top.endswith(" mit 350 Punkten. Für den Sieg gab es 50 Euro.")
    assert rest == (
        "Am Start waren sechs Teilnehmende, gespielt wurden zwei Serien. "
        "Die beste Serie spielte Frieda Funk mit 310 Punkten. "
        "In der Kategorie Damen siegte Anna Alt mit 500 Punkten. "
        "Der Sieg in der Kategorie Jugend ging an Emil Ernst mit 200 Punkten. "
        "Die Mannschaftswertung ging mit 1150 Punkten an „Herz Ass“ "
        "(Anna Alt, Bernd Berg und Carla Cohn). "
        "Die Tandemwertung ging mit 750 Punkten an Anna Alt und Dieter Dahl. "
        "Ausrichter war der Skatclub Kiel e. V."
    )


def test_a_league_day_gives_its_match_points(client, store):
    cup = Tournament(client, store, details=PAIRED, team_ranking="places", club="Herz Dame")
    rest = report(cup.play(*POINTS))[2]
    assert "ging mit 1:0 Wertungspunkten und 750 Punkten an „Herz Ass“" in rest
    assert rest.endswith("Ausrichter war der Verein „Herz Dame“.")


def test_shared_places(client, store):
    headline, top, _ = report(Tournament(client, store).play(300, 300, 200, 200, 100, 90))
    assert headline == "Pokal: Anna Alt und Bernd Berg teilen sich den Sieg"
    assert top == (
        "Anna Alt und Bernd Berg haben am Samstag, 19. Dezember 2026, das Skatturnier „Pokal“ "
        "mit je 300 Punkten gemeinsam gewonnen. "
        "Den dritten Platz teilten sich Carla Cohn und Dieter Dahl mit je 200 Punkten."
    )


def test_a_crowded_tie_is_counted(client, store):
    headline, top, _ = report(Tournament(client, store).play(*[100] * 6))
    assert (headline, top[:30]) == ("Pokal: Geteilter Sieg", "Sechs Teilnehmende haben am Sa")


def test_equal_points_say_what_decided(client, store):
    cup = Tournament(client, store, SIX[:3], scoring="seeger_fabian")
    top = report(cup.play((200, 4, 0), (150, 5, 0), (100, 2, 0)))[1]
    assert top.startswith("Bernd Berg hat")
    assert "belegte Anna Alt mit ebenfalls 400 Punkten" in top
    assert top.endswith("Bei Punktgleichheit entschied die Zahl der gewonnenen Spiele.")


def test_a_lot_is_named(client, store):
    cup = Tournament(client, store).play(300, 300, 200, 150, 100, 90)
    seen = cup.stored
    order = [seen.roster[1].id, seen.roster[0].id]
    cup.competitions.change(
        cup.token, "lot", lambda it: desk.draw_lot(it, seen, "place", None, order, None)
    )
    headline, top, _ = report(cup)
    assert headline == "Pokal: Bernd Berg gewinnt"
    assert top.endswith("Bei Punktgleichheit entschied das Los.")


def test_a_bierlachs_counts_minus_points(client, store):
    club = Club(store, ["Lena", "Tom", "Mia"], scoring="bierlachs")
    club.play(club.seat(FIRST).tables[0], game(1), game(2, "grand"))
    club.competitions.change_series(club.token, 1, closed=True)
    top = paragraphs(client.get(f"/turnier/{club.token}/bericht"))[1]
    assert re.findall(r"mit (\d+ \w+)", top) == [f"{n} Minuspunkten" for n in (36, 72, 108)]


def test_nobody_has_won_while_a_result_is_missing(client, store):
    cup = Tournament(client, store).play(300, 250, 200)
    assert report(cup) == [
        "Pokal: Anna Alt führt",
        (
            "Anna Alt führt am Samstag, 19. Dezember 2026, beim Skatturnier „Pokal“ "
            "mit 300 Punkten. "
            "Den zweiten Platz belegt Bernd Berg mit 250 Punkten. Auf Platz drei folgt Carla Cohn "
            "mit 200 Punkten. Es liegen noch nicht alle Ergebnisse vor."
        ),
        "Gespielt wurde bisher eine Serie.",
    ]
    assert "Serie 1, Tisch 2 fehlt" in words(cup.get("/bericht"))


@pytest.fixture
def season(client, store):
    cup = Tournament(client, store, ranking="average").play(*POINTS)
    return cup.play(101, 400, 110, 100, 90, 80, date=SECOND)


def test_a_club_evening_ends_with_the_seasons_leaders(season):
    headline, top, _, leaders = report(season)
    assert headline == "Pokal: Bernd Berg gewinnt den 2. Spieltag"
    assert "26. Dezember 2026, den 2. Spieltag im Skatwettbewerb „Pokal“ mit 400 Punkten" in top
    assert leaders == (
        "In der Gesamtwertung führt nach dem 2. Spieltag Bernd Berg mit einem Schnitt von 325,00 "
        "Punkten. Den zweiten Platz belegt Anna Alt mit 200,50 Punkten. "
        "Auf Platz drei folgt Carla Cohn mit 155,00 Punkten."
    )
    assert "Gesamtwertung" not in " ".join(report(season, datum="2026-12-19"))


def test_only_the_organiser_knows_that_a_season_is_over(season):
    assert report(season, datum="alle")[0] == "Pokal: Bernd Berg führt"
    _, top, rest = report(season, datum="ende")
    assert top.startswith("Bernd Berg hat den Skatwettbewerb „Pokal“ mit einem Schnitt von 325,00")
    assert "zwei Serien an zwei Spieltagen vom 19. Dezember bis 26. Dezember 2026." in rest


def test_the_text_follows_the_public_view(client, store):
    public = Publicity(hidden=("series", "fees"), top=2, short_names=True)
    cup = Tournament(client, store, details=PAIRED, public=public, **PRIZES)
    cup.play(*POINTS).play(*POINTS)
    text = " ".join(report(cup))
    assert "Den zweiten Platz belegte Bernd B. mit 500 Punkten. Am Start waren sechs" in text
    assert "mit 1500 Punkten an „Herz Ass“. " in text
    hidden = ["Alt", "Berg", "Carla", "Dieter", "Emil", "Frieda", "Euro", "beste Serie", ".."]
    assert [word for word in hidden if word in text] == []
    assert "Wer hinter Platz 2 liegt, kommt nicht vor." in words(cup.get("/bericht"))


def test_the_revision_changes_with_the_text_alone(client, store):
    cup = Tournament(client, store).play(*POINTS)
    revisions = [Fields(cup.get("/bericht").text).sent["revision"]]
    for patch in ({"entry_fee_cents": 500}, {"title": "</textarea> Pokal"}):
        cup.competitions.change_terms(cup.token, patch)
        revisions.append(Fields(cup.get("/bericht").text).sent["revision"])
    assert revisions[0] == revisions[1] != revisions[2]
    assert cup.get("/bericht").text.count("</textarea>") == 1


def test_without_a_result_there_is_no_text(client, store):
    cup = Tournament(client, store, minimum_series=5)
    assert "sobald ein Ergebnis eingetragen ist" in words(cup.get("/bericht"))
    cup.play(*POINTS)
    assert "noch niemand einen Platz" in words(cup.get("/bericht", datum="ende"))
    refused = cup.get("/bericht", datum="2020-01-01")
    assert refused.status_code == 422
    assert "Bericht über: Dazu gibt es kein Ergebnis." in words(refused)


def test_a_numbered_tandem_leads_by_its_players_also_where_only_the_top_is_public(client, store):
    details = [{"tandem": "Tandem 12"}] * 2 + [{}] * 4
    cup = Tournament(client, store, details=details, public=Publicity(top=3)).play(*POINTS)
    told = "In der Tandemwertung führen Anna Alt und Bernd Berg mit 550 Punkten."
    assert told in " ".join(report(cup, datum="alle"))
