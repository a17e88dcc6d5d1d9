"""Imports our own export. Only the facts are used; computed values are just compared."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from app.rules import Deal, Result, SkatList, Totals
from app.rules.scorings import written_entry
from app.rules.words import points
from app.spreadsheets.agreements import LABELS, head_value
from app.spreadsheets.cells import FileLine, as_number, key, number
from app.spreadsheets.deal_cells import FIRST, GIVEN, LAST, RUNNING, DealLine
from app.spreadsheets.draft import (
    HEADER_WITHIN,
    Imported,
    repeats,
    rows_named,
    scored,
    unread_columns,
    unread_rows,
)
from app.spreadsheets.export import FOOTER, FORMAT, FORMAT_LABEL
from app.spreadsheets.homemade.words import says_sum

_RUNNING = RUNNING.lower()
_FIELDS = {key(label): name for name, label in LABELS.items()}
_BELOW = {key(label): name for name, label in (FOOTER | {"format": FORMAT_LABEL}).items()}
_KNOWN = {key(column) for column in (*FIRST, *LAST)}
_FACTS = ("Spieler", "Spiel", "Spitzen", "Gewonnen", "Spielwert", "Eintrag")


def read_exported(lines: Sequence[FileLine]) -> Imported | None:
    """None if the lines have no header of ours."""
    index = our_header(lines)
    return None if index is None else _read(lines[:index], lines[index], lines[index + 1 :])


def our_header(lines: Sequence[FileLine]) -> int | None:
    """Its index among the lines."""
    marked = any(key(line.filled[0]) == key(FORMAT_LABEL) for line in lines)
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        titles = set(map(key, line.cells))
        whole = titles >= {"spitzen", "stufen"} and any(t.startswith(_RUNNING) for t in titles)
        if titles >= {"geber", "spieler", "spiel"} and (marked or whole):
            return index
    return None


def _read(above: Sequence[FileLine], header: FileLine, body: Sequence[FileLine]) -> Imported:
    columns = _columns(header)
    running = _titled(header, RUNNING)
    head, head_lines, unread = _head(above, [header.cells[c][len(RUNNING) :] for c in running])
    given = _in_order(_titled(header, GIVEN), header, head["players"], GIVEN)
    # Such columns that a user has added to a file without points rows are not ours.
    given = given if len(given) == len(head["players"]) else []
    rows, footer = [], {}
    for line in body:
        row = DealLine(line, columns, head["players"], given)
        if key(line.filled[0]) in _BELOW and not row.text("Spiel"):
            footer[_BELOW[key(line.filled[0])]] = line
        elif says_sum(line.filled[0]) and not row.text("Spiel"):
            continue
        elif any(map(row.text, _FACTS)) and not repeats(line, header):
            rows.append(row)
    if (version := footer.get("format")) and FORMAT not in map(as_number, version.cells):
        raise version.refusal("Dieses Dateiformat kennt diese Version von Skatliste nicht.")
    running = _in_order(running, header, head["players"], RUNNING)
    head["totals"] = _totals(footer, header, running) if head.get("totals") else None
    skat_list = SkatList(**head, deals=_deals(rows))
    result = scored(skat_list, [row.line for row in rows], {"players": header} | head_lines)
    unknown = [
        t
        for c, t in enumerate(header.cells)
        if t and key(t) not in _KNOWN and c not in running + given
    ]
    notes = [
        *([] if "scoring" in head else ["Die Wertung fehlt. Angenommen ist „Einfach“."]),
        *unread_rows(unread),
        *unread_columns(unknown),
        *_disagreements(result, rows, footer.get("total"), running),
    ]
    return Imported(result, tuple(notes))


def _columns(header: FileLine) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, title in enumerate(header.cells):
        if key(title) in _KNOWN and columns.setdefault(key(title), column) != column:
            raise header.refusal("Diese Spalte gibt es zweimal.", title)
    return columns


def _titled(header: FileLine, prefix: str) -> list[int]:
    return [c for c, title in enumerate(header.cells) if title.lower().startswith(prefix.lower())]


def _in_order(columns: list[int], header: FileLine, names: Sequence[str], prefix: str) -> list[int]:
    """The players' columns in the order of `names`, or in file order if a name does not match."""
    by_name = {header.cells[column][len(prefix) :].lower(): column for column in columns}
    found = [by_name[name.lower()] for name in names if name.lower() in by_name]
    return found if len(found) == len(names) else columns


def _head(
    above: Sequence[FileLine], names: Sequence[str]
) -> tuple[dict[str, Any], dict[str, FileLine], list[FileLine]]:
    """The head's fields, the row of each, and the rows that were not recognised."""
    head_lines = {
        _FIELDS[label]: line for line in above if (label := key(line.filled[0])) in _FIELDS
    }
    head: dict[str, Any] = {"players": tuple(names)}
    for name in LABELS:
        if name in head_lines and (text := ", ".join(head_lines[name].filled[1:])):
            with head_lines[name].reading():
                head[name] = head_value(name, text, head["players"])
    return head, head_lines, [line for line in above if line not in head_lines.values()]


def _deals(rows: Sequence[DealLine]) -> tuple[Deal, ...]:
    deals: list[Deal] = []
    ids = set()
    for row in rows:
        deal, deal_id = row.deal(), row.text("Kennung")
        # A copied row repeats its id. Ids do not affect the result, so a repeated one is dropped.
        if deal_id not in ids and re.fullmatch(r"[A-Za-z0-9_-]{1,64}", deal_id):
            ids.add(deal_id)
            deal = replace(deal, id=deal_id)
        deals.append(deal)
    return tuple(deals)


def _totals(
    footer: dict[str, FileLine], header: FileLine, running: Sequence[int]
) -> tuple[Totals, ...]:
    def value(field: str, column: int) -> int:
        if field not in footer:
            raise header.refusal(f"Unter der Tabelle fehlt die Zeile „{FOOTER[field]}“.")
        with footer[field].reading(header.cells[column]):
            return number(footer[field].at(column))

    fields = ("game_points", "won", "lost")
    return tuple(Totals(**{field: value(field, column) for field in fields}) for column in running)


def _disagreements(
    result: Result, rows: Sequence[DealLine], totals: FileLine | None, running: Sequence[int]
) -> list[str]:
    def differs(text: str, *counted: int) -> bool:
        return bool(text) and as_number(text) not in counted

    scoring, rules = result.list.scoring, result.list.rules
    changed = [
        row.line
        for row, played in zip(rows, result.rows, strict=True)
        if differs(row.text("Spielwert"), played.outcome.value)
        # Older exports have a loss doubled even where the list counts it once.
        or differs(
            row.text("Eintrag"), written_entry(played.outcome, scoring, rules), played.outcome.entry
        )
    ]
    notes = []
    if changed:
        notes.append(
            f"{rows_named(changed)}: Spielwert oder Eintrag passen nicht zu den Angaben zum Spiel. "
            "Es gelten die Angaben; die Punkte sind neu gerechnet."
        )
    for player, column in zip(result.players, running, strict=False):
        if totals and differs(totals.at(column), player.total):
            notes.append(
                f"Für {player.name} nennt die Datei ein anderes Ergebnis. "
                f"Neu gerechnet sind es {points(player.total)}."
            )
    return notes
