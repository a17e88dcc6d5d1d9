"""Which tables a page or a file shows: the players', the teams' or the tandems'."""

from collections.abc import Sequence
from typing import NamedTuple

from app.language import pgettext, phrase
from app.rules import RuleError
from app.rules.teams import TeamPlacing
from app.web.common.slots import View
from app.web.competitions.forms.standings import PLAYERS, TEAM_TABLES, Wanted
from app.web.competitions.views.paging import Part, part, whole
from app.web.competitions.views.ranked import Ranked
from app.web.competitions.views.ranking import Ranking
from app.web.competitions.views.teams import TeamTable, affiliations, team_tables

_TEAMS_A_PAGE = 50
_TEAMS_BELOW_A_SEARCH = 5
_NONE_IN = {
    TEAM_TABLES["team"]: phrase("In dieser Tabelle stehen keine Mannschaften."),
    TEAM_TABLES["tandem"]: phrase("In dieser Tabelle stehen keine Tandems."),
}


class ShownTeams(NamedTuple):
    table: TeamTable
    teams: Part[TeamPlacing]


def chosen_view(ranking: Ranking, wanted: Wanted) -> View:
    """One table at a time. A search among the players also gives the first teams that it finds."""
    tables = team_tables(ranking)
    chosen = [table for table in tables if table.key == (wanted.wertung or wanted.nur)]
    if chosen:
        page = part(_found(chosen[0], wanted), _TEAMS_A_PAGE, wanted.seite or 1)
        return _view(ranking, tables, chosen[0].key, [ShownTeams(chosen[0], page)])
    found = [
        ShownTeams(table, part(teams, _TEAMS_BELOW_A_SEARCH, 1))
        for table in tables
        if wanted.suche and not wanted.nur and (teams := _found(table, wanted))
    ]
    return _view(ranking, tables, PLAYERS, found)


def unpaged_view(ranking: Ranking, only: str = "") -> View:
    """For a saved website: every table below the other, or `only` one of the teams' tables."""
    _, tables = only_tables(ranking, only)
    shown = [ShownTeams(table, whole(table.placings)) for table in tables]
    return _view(ranking, tables, only or PLAYERS, shown) | {"places": whole(ranking.placings)}


def only_tables(ranking: Ranked, only: str) -> tuple[bool, list[TeamTable]]:
    """For a file: whether it has the players' table, and which others. Empty `only` means all."""
    with_players = only in ("", PLAYERS)
    tables = [table for table in team_tables(ranking) if only in ("", table.key)]
    if not (with_players or tables):
        raise RuleError("nur", _NONE_IN[only])
    return with_players, tables


def _view(ranking: Ranking, tables: list[TeamTable], chosen: str, shown: list[ShownTeams]) -> View:
    ways = [
        (PLAYERS, pgettext("several", "Spieler")),
        *((table.key, table.heading) for table in tables),
    ]
    return {
        "table_choices": ways if tables else [],
        "chosen_table": chosen,
        "shown_teams": shown,
        "affiliations": affiliations(ranking),
    }


def _found(table: TeamTable, wanted: Wanted) -> Sequence[TeamPlacing]:
    if not wanted.suche:
        return table.placings
    return [
        team
        for team in table.placings
        if wanted.finds(table.name(team)) or any(wanted.finds(one.name) for one in team.players)
    ]
