"""A list as a spreadsheet: its head, a row for each deal, and the footer."""

from decimal import Decimal

from app.language import Phrase, joined, pphrase
from app.rules import PointsDeal, Result
from app.rules.currencies import CURRENCIES, EURO
from app.rules.rows import numbered
from app.rules.scorings import written_entry
from app.spreadsheets import cells
from app.spreadsheets.agreements import head_rows
from app.spreadsheets.deal_cells import FIRST, GIVEN, LAST, RUNNING, written
from app.spreadsheets.tables import Cell, Table

FORMAT_LABEL, FORMAT = pphrase("list file", "Dateiformat"), 1


def footer_labels(currency: str) -> dict[str, Phrase]:
    sign = CURRENCIES[currency].sign
    return {
        "game_points": pphrase("list file", "Spielpunkte"),
        "won": pphrase("list file", "Gewonnen"),
        "lost": pphrase("list file", "Verloren"),
        "game_bonus": pphrase("list file", "Spiele × 50"),
        "defence_bonus": pphrase("list file", "Gegenspiel"),
        "total": pphrase("list file", "Ergebnis"),
        "rank": pphrase("list file", "Platz"),
        "money_cents": pphrase("list file", "Geld in %(sign)s", sign=sign),
        "fee_cents": pphrase("list file", "Kasse in %(sign)s", sign=sign),
    }


FOOTER = footer_labels(EURO)


def list_table(result: Result) -> Table:
    skat_list, names = result.list, result.list.players
    deals = [written(row, names) for row in result.rows]
    reseated = any(row.table != skat_list.seated for row in result.rows)
    for deal, row in zip(deals, result.rows, strict=True):
        if row.scorers:
            deal["Eintrag"] = written_entry(row.outcome, skat_list.scoring, skat_list.rules)
        if reseated:
            deal["Am Tisch"] = cells.joined([names[player] for player in row.table])
    last = [column for column in LAST if any(deal.get(column) is not None for deal in deals)]
    if any(isinstance(deal, PointsDeal) for deal in skat_list.deals):
        last[:0] = [joined("", [GIVEN, name]) for name in names]
    rows: list[list[Cell]] = [
        [
            int(number) if number.isdigit() else number,
            *map(deal.get, FIRST[1:]),
            *(column.points if column.written else None for column in running),
            *map(deal.get, last),
        ]
        for number, deal, running in zip(numbered(result.rows), deals, result.running, strict=True)
    ]
    fields = _footer_fields(result)
    return Table(
        name="Skatliste",
        above=head_rows(skat_list),
        header=[*FIRST, *(joined("", [RUNNING, name]) for name in names), *last],
        rows=rows,
        below=[*(_footer_row(result, field) for field in fields), [], [FORMAT_LABEL, FORMAT]],
        strong=[fields.index("total")],
        hidden=["Kennung"],
    )


def _footer_fields(result: Result) -> list[str]:
    scoring, rules = result.list.scoring, result.list.rules
    needed = {
        "game_points": scoring != "bierlachs",
        "game_bonus": scoring == "seeger_fabian",
        "defence_bonus": scoring == "seeger_fabian",
        "money_cents": rules.has_stake_between_players,
        "fee_cents": bool(result.kitty_cents),
    }
    return [field for field in FOOTER if needed.get(field, True)]


def _footer_row(result: Result, field: str) -> list[Cell]:
    values = [getattr(player, field) for player in result.players]
    if field.endswith("_cents"):
        values = [Decimal(cents).scaleb(-2) for cents in values]
    return [footer_labels(result.list.rules.currency)[field], *[None] * (len(FIRST) - 1), *values]
