"""A group's table as a spreadsheet, with a column for each evening."""

from collections import Counter, defaultdict

from app.language import phrase, t, translated
from app.rules.dates import day
from app.spreadsheets import Table
from app.web.competitions.views.ranked import Column
from app.web.groups.views.table import YearTable

# Members times evenings. More would take many seconds to write. Excel has columns enough for all.
MOST_CELLS = 200_000
_BY_YEARS = phrase(
    "Für eine Spalte je Abend ist diese Tabelle zu groß. Sie hat eine Spalte je Jahr."
)


def table_sheet(table: YearTable) -> Table:
    """The result stands before the evenings, so that it shows without scrolling."""
    by_years = len(table.evenings) * len(table.placings) > MOST_CELLS
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for evening in table.evenings:
        date = evening.date
        head = (
            t("Jahr %(year)s", year=date.year) if by_years else t("Abend %(date)s", date=day(date))
        )
        for line in evening.lines:
            totals[head][line.player] += line.total
    columns = [*table.columns, *(_column(head, own) for head, own in totals.items())]
    state = f"{table.scope}, {table.state}"
    above = [table.title, state, table.warning(), table.rule, translated(_BY_YEARS) * by_years]
    return Table(
        name=t("Tabelle"),
        above=[[line] for line in above if line],
        header=[translated(column.head) for column in columns],
        rows=[[column.value(placing) for column in columns] for placing in table.placings],
    )


def _column(head: str, totals: Counter[str]) -> Column:
    """Empty for who was not there."""
    return Column("series", head, lambda placing: totals.get(placing.id))
