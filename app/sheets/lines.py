"""The contents of each row of the sheet, played or still to be played."""

from dataclasses import dataclass, field

from app import old_names
from app.language import t, translated
from app.rules import GameDeal, PassedDeal, PointsDeal, RamschDeal, Result, SkatList, ValueDeal
from app.rules.deals import free_points, is_extra
from app.rules.games import game_name
from app.rules.outcome import DOUBLING_NAMES, doubling_names
from app.rules.result import Running
from app.rules.rows import Evening, PlayedRow, numbered
from app.rules.scorings import written_entry
from app.rules.words import points, signed

MARK = "×"
ROWS_ON_A_PAGE = 48

Cells = dict[str, str]
"""Texts by the key of their column."""


@dataclass(frozen=True, kw_only=True)
class SheetLine:
    """One row of the list as it is printed."""

    cells: Cells
    table: tuple[int, ...]
    dealer: int
    ends_round: bool
    caption: str = ""
    """Text that replaces the base value and the levels, for a deal that has none."""
    overbid: bool = False
    extra: bool = False
    """Whether it is no deal, so that nobody dealt."""
    totals: Cells = field(default_factory=dict)
    """What a new page carries over after this row. Empty for a row to be filled in by pen."""


def full_page(seats: int) -> int:
    """How many rows fit on a page, in whole rounds."""
    return ROWS_ON_A_PAGE - ROWS_ON_A_PAGE % seats


def sheet_lines(result: Result) -> list[SheetLine]:
    lines = []
    passed = 0
    for number, row, running in zip(
        numbered(result.rows), result.rows, result.running, strict=True
    ):
        passed += isinstance(row.deal, PassedDeal)
        cells = {"number": number} | _game(row) | _entry(row, result.list) | _pub_marks(row)
        lines.append(
            SheetLine(
                cells=cells | _written(row, running),
                table=row.table,
                dealer=row.dealer,
                ends_round=row.ends_round,
                caption=_caption(row),
                overbid=row.outcome.overbid,
                extra=is_extra(row.deal),
                totals=_totals(running) | {"passed": str(passed)},
            )
        )
    return lines + _lines_to_come(result)


def _lines_to_come(result: Result) -> list[SheetLine]:
    count = _deals_to_come(result)
    if not count:
        return []
    evening = Evening(result.list)
    for deal in result.list.deals:
        evening.play(deal)
    lines = []
    for ahead in range(count):
        row = evening.play(PassedDeal())
        # Passed deals may start Bock rounds of their own: only those queued by now are certain.
        marks = _pub_marks(row) if ahead < result.next.queued else {}
        cells = {"number": str(result.played + ahead + 1)} | marks
        lines.append(
            SheetLine(cells=cells, table=row.table, dealer=row.dealer, ends_round=row.ends_round)
        )
    return lines


def _deals_to_come(result: Result) -> int:
    if result.finished:
        return 0
    if result.list.length is not None:
        return result.list.length - result.played
    rows, page = len(result.rows), full_page(len(result.list.seated))
    return max(0, page - rows) if rows <= ROWS_ON_A_PAGE else -rows % page


def _game(row: PlayedRow) -> Cells:
    deal = row.deal
    if isinstance(deal, PassedDeal):
        return {"passed": MARK}
    if not isinstance(deal, GameDeal) or deal.lost_as:
        return {}
    cells = {"base": str(row.outcome.base)} | dict.fromkeys(row.outcome.levels, MARK)
    if deal.game != "null":
        cells["ohne" if deal.ohne else "mit"] = str(deal.spitzen)
    return cells


def _entry(row: PlayedRow, skat_list: SkatList) -> Cells:
    if not row.scorers:
        return {}
    entry = written_entry(row.outcome, skat_list.scoring, skat_list.rules)
    return {"plus" if entry > 0 else "minus": str(abs(entry))}


def _pub_marks(row: PlayedRow) -> Cells:
    deal = row.deal
    names = (
        [] if isinstance(deal, PassedDeal | PointsDeal) else list(DOUBLING_NAMES[: deal.doublings])
    )
    if deal.bock:
        names.append("Bock")
    if deal.ramsch_slot or isinstance(deal, RamschDeal):
        names.append("Ramsch")
    return dict.fromkeys(names, MARK)


def _caption(row: PlayedRow) -> str:
    deal, outcome = row.deal, row.outcome
    if isinstance(deal, GameDeal) and deal.lost_as and outcome.base:
        # An overbid Null. In the columns it would look like the game that it is lost as.
        return t(
            "%(null)s, als %(game)s %(level)s\u00a0×\u00a0%(base)s",
            null=translated(outcome.label).partition(",")[0],
            game=game_name(deal.lost_as.game),
            level=outcome.value // outcome.base,
            base=outcome.base,
        )
    if isinstance(deal, PointsDeal):
        return t(
            "Punkte %(points)s", points=", ".join(map(signed, free_points(deal).values())) or 0
        )
    if not isinstance(deal, RamschDeal | ValueDeal):
        return ""
    # The label ends with the doublings, which have columns of their own.
    in_columns = len(doubling_names(deal.doublings, bock=deal.bock))
    return translated(outcome.label).rsplit(", ", in_columns)[0].replace("× ", "×\u00a0")


def _written(row: PlayedRow, running: tuple[Running, ...]) -> Cells:
    cells = {
        f"points{player}": points(column.points)
        for player, column in enumerate(running)
        if column.written
    }
    if row.outcome.won is not None:
        (declarer,) = row.scorers
        if row.outcome.won:
            cells[f"won{declarer}"] = str(running[declarer].won)
        else:
            cells[f"lost{declarer}"] = str(running[declarer].lost)
    return cells


def _totals(running: tuple[Running, ...]) -> Cells:
    return {
        f"{key}{player}": points(number)
        for player, column in enumerate(running)
        for key, number in (("points", column.points), ("won", column.won), ("lost", column.lost))
    }


old_names.serve_in(__name__)
