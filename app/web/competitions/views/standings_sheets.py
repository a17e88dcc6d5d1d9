"""A competition's standings as the sheets of a workbook: the players', and any teams'."""

from collections.abc import Callable
from decimal import Decimal

from app.language import phrase, t, translated
from app.rules.teams import TeamPlacing
from app.spreadsheets import Cell, Table
from app.web.competitions.views.ranking import Ranking, kitty_head
from app.web.competitions.views.teams import TeamTable

_ENROLMENT = {
    "number": phrase("Nr."),
    "club": phrase("Verein"),
    "team": phrase("Mannschaft"),
    "tandem": phrase("Tandem"),
}

_TeamColumn = tuple[str, Callable[[TeamPlacing], Cell]]


def players_sheet(ranking: Ranking) -> Table:
    """Start number, club and team come last, so that they move no other column."""
    columns = ranking.columns_with(ranking.series)
    roster = {player.id: player for player in ranking.stored.roster}
    players = [roster.get(placing.id) for placing in ranking.placings]
    details = {
        translated(head): cells
        for field, head in _ENROLMENT.items()
        if any(cells := [getattr(player, field, None) for player in players])
    }
    kitty = Decimal(ranking.kitty_cents).scaleb(-2)
    return Table(
        name=t("Tabelle"),
        above=_above(ranking, ranking.rule),
        header=[*(translated(column.head) for column in columns), *details],
        rows=[
            [*(column.value(placing) for column in columns), *own]
            for placing, *own in zip(ranking.placings, *details.values(), strict=True)
        ],
        below=[[translated(kitty_head(ranking.stored.currency)), kitty]] if kitty else [],
    )


def teams_sheet(table: TeamTable) -> Table:
    """Match points are two numbers, since a spreadsheet takes 7:2 for a time of day."""
    columns: list[_TeamColumn] = [(t("Platz"), lambda it: it.rank), (table.singular, table.name)]
    for index in range(len(table.series)):
        columns += _series_columns(table, index)
    if table.ranking.stored.shows("games"):
        columns += [(t("Gewonnen"), lambda it: it.won), (t("Verloren"), lambda it: it.lost)]
    columns.append((t("Punkte"), lambda it: it.total))
    if table.league:
        columns.append((t("Wertungspunkte"), lambda it: it.match_points))
        columns.append((t("Gegenpunkte"), lambda it: it.against))
    columns.append((t("Aufstellung"), lambda it: ", ".join(table.members_with_points(it))))
    return Table(
        name=table.heading,
        above=_above(table.ranking, table.explanation),
        header=[head for head, _ in columns],
        rows=[[value(team) for _, value in columns] for team in table.placings],
    )


def _series_columns(table: TeamTable, index: int) -> list[_TeamColumn]:
    name = table.ranking.names.in_files(table.series[index])
    columns: list[_TeamColumn] = [(name, lambda it: it.series[index].total)]
    if table.league:
        head = t("Wertungspunkte %(series)s", series=name)
        columns.append((head, lambda it: it.series[index].match_points))
    return columns


def _above(ranking: Ranking, rule: str) -> list[list[Cell]]:
    lines = [ranking.title, f"{ranking.scope}, {ranking.state}", ranking.warning(), rule]
    return [[line] for line in lines if line]
