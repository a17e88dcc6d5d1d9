"""The steps of the first importer of home-made tables, served by today's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.language import phrase
from app.rules import Deal, PassedDeal, SkatList, ValueDeal
from app.rules.words import MAX_TITLE
from app.spreadsheets.cells import FileLine, Unclear
from app.spreadsheets.draft import HEADER_WITHIN, Imported, scored
from app.spreadsheets.homemade import seating
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS, columns_of
from app.spreadsheets.homemade.games import game_worth
from app.spreadsheets.homemade.header import best_header, lacking_titles
from app.spreadsheets.homemade.players import player_columns
from app.spreadsheets.homemade.table import lacking_column
from app.spreadsheets.homemade.titles import parted_at
from app.spreadsheets.homemade.words import is_nothing, says_passed, says_sum, sits_out
from app.spreadsheets.importing import read_sheets
from app.spreadsheets.reading import Sheet

__all__ = [
    "FEWEST_PLAYERS",
    "KeptRow",
    "check_columns",
    "find_header",
    "is_nothing",
    "kept_list",
    "read_by_player",
    "read_by_verdict",
    "says_passed",
    "says_sum",
    "sits_out",
    "value_deal",
]


@dataclass(frozen=True)
class KeptRow:
    line: FileLine
    deal: Deal | None


def find_header(lines: Sequence[FileLine]) -> tuple[int, list[int]] | None:
    index, numbers = best_header(lines)
    players = player_columns(columns_of(parted_at(lines, index))) if numbers else []
    return (index, [one.index for one in players]) if len(players) >= FEWEST_PLAYERS else None


def read_by_player(lines: Sequence[FileLine]) -> Imported | None:
    return read_sheets([Sheet(lines=tuple(lines))]) if find_header(lines) else None


def read_by_verdict(lines: Sequence[FileLine]) -> Imported | None:
    headed = not all(map(lacking_titles, lines[:HEADER_WITHIN]))
    return read_sheets([Sheet(lines=tuple(lines))]) if headed else None


def check_columns(lines: Sequence[FileLine]) -> None:
    if error := lacking_column(lines):
        raise error


def value_deal(declarer: int, worth: int, *, won: bool) -> ValueDeal:
    if game := game_worth(worth, None, won=won):
        return game.deal(declarer)
    raise Unclear(phrase("Kein Spiel zählt %(worth)s.", worth=worth))


def kept_list(
    above: Sequence[FileLine],
    header: FileLine,
    names: Sequence[str],
    rows: Sequence[KeptRow],
    notes: Sequence[str],
) -> Imported:
    rows = rows[: max((index + 1 for index, row in enumerate(rows) if row.deal), default=0)]
    if not rows:
        raise header.refusal(phrase("Unter dieser Überschrift steht kein Spiel."))
    deals = [row.deal or PassedDeal() for row in rows]
    declarers = [deal.declarer if isinstance(deal, ValueDeal) else None for deal in deals]
    places = seating.in_turn(declarers, len(names)) or seating.patched(declarers, len(names))
    title = "".join(filter(str.isprintable, " ".join(above[0].filled))) if above else ""
    skat_list = SkatList(
        title=title.lstrip("# ")[:MAX_TITLE],
        players=tuple(names),
        table=None if places[-1][0] == tuple(range(len(names))) else places[-1][0],
        deals=tuple(
            replace(deal, table=table, dealer=dealer)
            for deal, (table, dealer) in zip(deals, places, strict=True)
        ),
    )
    result = scored(skat_list, [row.line for row in rows], {"players": header})
    return Imported(result, (*notes, phrase("Geber und Sitzordnung sind angenommen.")))
