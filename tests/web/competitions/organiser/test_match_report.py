"""A league day's match report, and the page that prints it."""

import pytest

from app.rules.adjustments import Adjustment
from app.rules.moves import Move
from app.store.competitions import desk
from tests.web.competitions.league import SUBSTITUTE, TABLES, TEAMS, League
from tests.web.competitions.samples import FIRST, SECOND, Club
from tests.web.competitions.test_teams import pdf_pages
from tests.web.visiting import words


def page_of(league):
    return f"/turnier/{league.token}/spielbericht"


def printed(client, league, query=""):
    return pdf_pages(client, f"{page_of(league)}.pdf{query}")


def test_the_report_has_every_result_the_substitute_and_the_match_points(client, store):
    league = League(store, club="Skatverband Nord").first_series().second_series()
    [page] = printed(client, league)
    for part in (
        "Skatverband Nord Pokal Spielbericht vom 19.12.2026 · Stand nach 2 Serien",
        "Kiel Karl Kahl 48 1 0 36 1 0 84 2 0 Kai Kern 72 1 0 24 1 0 96 2 0",
        "Kurt Kost (Ersatz) – 144 2 0 144 2 0 Summe 120 2 0 204 4 0 324 6 0",
        "Wertungspunkte 2:1 3:0 5:1 Serie 2: Kurt Kost ersetzt Karl Kahl nach Spiel 2",
        "Nils Naht −48 0 1 60 1 0 12 1 1",
        "1. Kiel 324 5:1 2. Lübeck 204 3:3 3. Mölln 132 3:3 4. Niebüll 12 1:5",
        "Unterschrift Mannschaftsführung",
        "Bemerkungen Ort, Unterschrift Turnierleitung",
    ):
        assert part in page
    assert league.token not in page


def test_the_report_and_the_teams_table_say_where_a_penalty_counts(client, store):
    league = League(store).first_series()
    assert "Korrekturen" not in printed(client, league)[0]
    penalty, karl = Adjustment(id="a" * 16, points=-50, reason="Strafe"), league.id_of("Karl Kahl")
    store.competitions.change(
        league.token, "adjust", lambda it: desk.adjust(it, karl, penalty, new=True)
    )
    assert "Korrekturen zählen nur in der Gesamtwertung." in printed(client, league)[0]
    overall = words(client.get(f"/tabelle/{league.open().view_token}?wertung=mannschaften"))
    assert "Korrekturen stecken in den Punkten, ändern aber keine Wertungspunkte." in overall


def test_before_any_series_it_is_a_form_with_the_names(client, store):
    league = League(store)
    [page] = printed(client, league, "?datum=9.1.27")
    assert "Spielbericht vom 09.01.2027" in page
    assert "1. Serie 2. Serie 3. Serie Gesamt" in page
    assert "Kiel Karl Kahl Kai Kern Kurt Kost Ersatz: Summe Wertungspunkte Lübeck" in page
    assert "0:0" not in page


def test_series_to_come_leave_the_totals_blank_and_go_on_to_a_second_page(client, store):
    first, second = printed(client, League(store).first_series(), "?serien=6")
    assert "Serie 1 Serie 2 Serie 3" in first
    assert "Summe 168 2 0 Wertungspunkte 3:0 Kiel" in first
    assert "Serie 4 Serie 5 Serie 6 Gesamt" in second
    assert "168" not in second


@pytest.mark.parametrize("by_move", [False, True])
def test_who_comes_between_two_series_is_a_substitute_too(client, store, by_move):
    league = League(store).first_series()
    tables = TABLES if by_move else [(SUBSTITUTE, *TABLES[0][1:]), TABLES[1]]
    series = league.seat(FIRST, *tables)
    if by_move:
        move = Move(after=0, leaves="Karl Kahl", joins=SUBSTITUTE)
        store.competitions.set_moves(league.token, series.number, 1, [move])
    [page] = printed(client, league)
    told = "ersetzt Karl Kahl vor dem ersten Spiel" if by_move else "kommt neu in die Mannschaft"
    assert f"Serie 2: Kurt Kost {told}" in page
    assert "Karl Kahl 48 1 0 – Kai Kern 72 1 0 Kurt Kost (Ersatz) –" in page


def with_substitutes(store, first_names):
    """Four teams play four series. Each brings its fifth player for the fourth in the third."""
    teams = {team: [f"{name} {team}" for name in first_names] for team in TEAMS}
    league = League(store, teams, club="Skatverband Nord")
    *tables, substitutes = zip(*teams.values(), strict=True)
    for last in (tables[3], tables[3], substitutes, substitutes):
        series = league.seat(FIRST, *tables[:3], last)
        for table in range(1, 5):
            league.type_in(series, table, 48, 96, 36, 0)
    return league


@pytest.mark.parametrize("query", ["", "?lang=en&paper=letter"])
def test_a_substitute_in_every_team_leaves_it_on_one_page(client, store, query):
    league = with_substitutes(store, ["Anna", "Bernd", "Carla", "Dirk", "Hans-Joachim Berger"])
    assert len(printed(client, league, query)) == 1


def test_the_signature_stays_with_the_result_when_the_page_runs_on(client, store):
    names = [f"{name}-Joachim Schmidt-Lang" for name in ("Hans", "Karl", "Kurt")]
    _, second = printed(client, with_substitutes(store, ["Anna", "Bernd", *names]))
    assert "Ergebnis des Spieltags" in second
    assert "Unterschrift Turnierleitung" in second


def test_an_absent_fifth_team_counts_and_gets_nothing(client, store):
    league = League(store).first_series()
    league.note(SUBSTITUTE, team="Plön")
    first, second = printed(client, league)
    assert "Wertungspunkte 4:0 4:0" in first
    assert "Plön Kurt Kost – – Summe – – Wertungspunkte 0:4 0:4" in second


def test_each_date_has_its_own_report_and_the_latest_comes_first(client, store):
    league = League(store).first_series().second_series(SECOND)
    assert "Spieltag 26.12.2026" in words(client.get(page_of(league)))
    page = client.get(f"{page_of(league)}?datum={FIRST}")
    assert f"spielbericht.pdf?datum={FIRST}" in page.text
    assert "1. Lübeck 168 3:0" in printed(client, league, f"?datum={FIRST}")[0]


def test_the_page_warns_of_a_player_without_a_team_and_of_unfinished_lists(client, store):
    league = League(store).first_series()
    assert 'class="notice warning"' not in client.get(page_of(league)).text
    league.note("Nils Naht", SUBSTITUTE, team="")
    league.type_in(league.seat(FIRST, *TABLES), 1, 24, 0, 0, 0)
    page = client.get(page_of(league))
    assert "Die Punkte dieses Spielers zählen für niemanden" in words(page)
    assert f'/teilnehmer/{league.id_of("Nils Naht")}">Nils Naht' in page.text
    assert "Noch nicht fertig: Serie 2, Tisch 2 fehlt" in words(page)
    warning = "Serie 2, Tisch 2 fehlt. Ohne Mannschaft, daher nicht gezählt: Nils Naht."
    assert warning in printed(client, league)[0]


def test_one_tap_switches_to_match_points_and_one_back(client, store):
    league = League(store, team_ranking="sum").first_series()
    assert "Nach Wertungspunkten werten" in words(client.get(page_of(league)))
    assert "Wertungspunkte" not in printed(client, league)[0]
    revision = league.open().stamp.revision
    for wanted in ("places", "places", "sum"):
        address = f"{page_of(league)}/wertung?datum={FIRST}"
        answer = client.post(address, data={"team_ranking": wanted})
        assert answer.location.endswith(f"spielbericht?datum={FIRST}&erledigt={wanted}")
        assert league.open().terms.team_ranking == wanted
    assert league.open().stamp.revision == revision + 2
    assert client.post(address, data={"team_ranking": "los"}).status_code == 422


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("serien", "13", "Zahl der Serien: Möglich"),
        ("serien", "drei", "Zahl der Serien: Bitte eine ganze Zahl eingeben."),
        ("datum", "2026-02-30", "Datum: Diesen Tag gibt es im Kalender nicht."),
    ],
)
def test_bad_input_is_named_and_kept(client, store, name, typed, message):
    address = page_of(League(store))
    page = client.get(f"{address}?{name}={typed}")
    assert (page.status_code, message in words(page)) == (422, True)
    assert f'value="{typed}"' in page.text
    assert client.get(f"{address}.pdf?{name}={typed}").status_code == 422


def test_without_teams_the_page_says_where_to_enter_them(client, store):
    page = client.get(f"{page_of(Club(store))}.pdf", follow_redirects=True)
    assert "Noch hat kein Spieler eine Mannschaft." in words(page)


def test_a_reading_link_gets_no_report(client, store):
    address = f"/turnier/{League(store).open().view_token}/spielbericht"
    answers = [client.get(address), client.get(f"{address}.pdf"), client.post(f"{address}/wertung")]
    assert [answer.status_code for answer in answers] == [403] * 3
