"""Imports a home-made spreadsheet with a column of signed entries for each player."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from app.rules import Deal, PassedDeal, RuleError
from app.rules.lists import MAX_PLAYERS
from app.rules.words import points
from app.spreadsheets.cells import FileLine, Unclear, as_number, key, number
from app.spreadsheets.draft import Imported, repeats, rows_named, unread_columns
from app.spreadsheets.kept import (
    KeptRow,
    is_nothing,
    kept_list,
    says_passed,
    says_sum,
    sits_out,
    value_deal,
)
from app.spreadsheets.player_columns import find_header

_FOOTER = re.compile(r"(gewonnen|verloren)(e spiele)?|platz|rang|spiele|geld|euro")
# If this many differences between successive numbers are all valid entries, the numbers are
# unlikely to be running totals only by coincidence.
_TELLING_DIFFERENCES = 4


@dataclass(frozen=True)
class _Row:
    line: FileLine
    numbers: dict[int, int]
    """By player, where something is written."""
    passed: bool


def read_by_player(lines: Sequence[FileLine]) -> Imported | None:
    """The imported list, or None if there is no row of names above numbers."""
    if found := find_header(lines):
        index, columns = found
        if len(columns) > MAX_PLAYERS:
            raise lines[index].refusal(f"Eine Liste hat höchstens {MAX_PLAYERS} Namen.")
        return _read(lines[:index], lines[index], lines[index + 1 :], columns)
    return None


def _read(
    above: Sequence[FileLine], header: FileLine, body: Sequence[FileLine], columns: Sequence[int]
) -> Imported:
    names = [header.cells[column] for column in columns]
    rows, sums = _rows(header, body, columns)
    others = [title for c, title in enumerate(header.cells) if title and c not in columns]
    deals, running = _understood(rows, sums, names)
    notes = unread_columns(others)
    if carried := [line for line in body if rows and line.number < rows[0].line.number]:
        notes.append(f"{rows_named(carried)} vor dem ersten Spiel zählt nicht mit.")
    if running:
        notes.append("Die Zahlen sind laufende Summen. Als Eintrag gilt jeweils der Unterschied.")
    elif _differences(rows) and not _adds_up(rows, sums) and _as_running(rows, names):
        notes.append("Jede Zahl gilt als Eintrag eines Spiels, nicht als laufende Summe.")
    notes.append("Ein Eintrag mit Minus gilt als verlorenes Spiel, schon doppelt gezählt.")
    imported = kept_list(above, header, names, deals, notes)
    wrong = tuple(
        f"Für {player.name} nennt die Datei die Summe {points(sums[index])}. "
        f"Die Einträge ergeben {points(player.total)}."
        for index, player in enumerate(imported.result.players)
        if sums.get(index, player.total) != player.total
    )
    return Imported(imported.result, wrong + imported.notes)


def _rows(
    header: FileLine, body: Sequence[FileLine], columns: Sequence[int]
) -> tuple[list[_Row], dict[int, int]]:
    """The deals' rows, and the sums in the first row after them."""
    rows: list[_Row] = []
    sums: dict[int, int] = {}
    for line in body:
        cells = [line.at(column) for column in columns]
        label = line.filled[0]
        if says_sum(label):
            numbers = enumerate(map(as_number, cells))
            sums = sums or {player: total for player, total in numbers if total is not None}
        elif not repeats(line, header) and not (sums and _FOOTER.fullmatch(key(label))):
            rows.append(_row(line, header, columns))
            sums = {} if any(cells) else sums
    filled = [row for row in rows if row.numbers]
    if not sums and len(filled) > 2:
        *deals, last = filled
        if sum(map(bool, last.numbers.values())) > 1 and _adds_up(deals, last.numbers):
            return rows[: rows.index(last)], last.numbers
    return rows, sums


def _row(line: FileLine, header: FileLine, columns: Sequence[int]) -> _Row:
    for column, cell in enumerate(line.cells):
        if column > columns[0] and not header.at(column) and as_number(cell):
            raise line.refusal(f"Über der Zahl {cell} steht kein Name.")
    numbers = {}
    for player, column in enumerate(columns):
        cell = line.at(column)
        if as_number(cell) == 0 or not (is_nothing(cell) or says_passed(cell) or sits_out(cell)):
            with line.reading(header.cells[column]):
                numbers[player] = number(cell)
    return _Row(line, numbers, any(map(says_passed, line.cells)) or any(map(line.at, columns)))


def _adds_up(rows: Sequence[_Row], sums: dict[int, int]) -> bool:
    return bool(sums) and all(
        sum(row.numbers.get(player, 0) for row in rows) == total for player, total in sums.items()
    )


def _differences(rows: Sequence[_Row]) -> int:
    """How many numbers have another above them. Only those tell entries from running totals."""
    written = [player for row in rows for player, entry in row.numbers.items() if entry]
    return len(written) - len(set(written))


def _understood(
    rows: Sequence[_Row], sums: dict[int, int], names: Sequence[str]
) -> tuple[list[KeptRow], bool]:
    """The deals, and whether the numbers were running totals."""
    running = None if _adds_up(rows, sums) else _as_running(rows, names)
    last = {player: total for row in rows for player, total in row.numbers.items()}
    if running and sums and all(last.get(player, 0) == total for player, total in sums.items()):
        return running, True
    telling = _differences(rows) >= _TELLING_DIFFERENCES
    try:
        entries = [KeptRow(row.line, _deal(row, row.numbers, names)) for row in rows]
    except RuleError as error:
        if running and telling:
            return running, True
        hint = " Falls das laufende Summen sind: bitte eine Zeile „Summe“ mit dem Endstand anfügen."
        raise RuleError("file", error.message + (hint if running else "")) from None
    if running and telling:
        raise rows[-1].line.refusal(
            "Die Zahlen bis hier können einzelne Einträge oder laufende Summen sein. "
            "Bitte darunter eine Zeile „Summe“ mit dem Endstand anfügen."
        )
    return entries, False


def _as_running(rows: Sequence[_Row], names: Sequence[str]) -> list[KeptRow] | None:
    """The deals if the numbers are read as running totals, or None if they cannot be."""
    totals: dict[int, int] = {}
    deals = []
    with suppress(RuleError):
        for row in rows:
            entries = {p: total - totals.get(p, 0) for p, total in row.numbers.items()}
            if list(entries.values()) == [0] and any(row.numbers.values()):
                # Nobody repeats a single unchanged total, so these are not running totals.
                return None
            deals.append(KeptRow(row.line, _deal(row, entries, names)))
            totals |= row.numbers
        return deals
    return None


def _deal(row: _Row, entries: dict[int, int], names: Sequence[str]) -> Deal | None:
    written = [(player, entry) for player, entry in entries.items() if entry]
    if not written:
        return PassedDeal() if row.passed else None
    if len(written) > 1:
        raise row.line.refusal(
            "Hier haben mehrere Spieler eine Zahl. Erwartet wird je Zeile ein Spiel, "
            "mit dem Eintrag nur beim Alleinspieler."
        )
    ((player, entry),) = written
    with row.line.reading(names[player]):
        if entry > 0:
            return value_deal(player, entry, won=True)
        with suppress(Unclear):
            if entry % 2 == 0:
                return value_deal(player, -entry // 2, won=False)
        raise Unclear(f"{points(entry)} ist kein doppelter Spielwert. Verloren zählt doppelt.")
