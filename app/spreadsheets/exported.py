"""Imports our own export. Only the facts are used; computed values are just compared."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from app.language import Language, Phrase, languages, phrase
from app.rules import Deal, Result, SkatList, Totals
from app.rules.currencies import CURRENCIES
from app.rules.scorings import written_entry
from app.rules.words import points
from app.spreadsheets.agreements import LABELS, head_value
from app.spreadsheets.cells import FileLine, as_number, key, number
from app.spreadsheets.deal_cells import GIVEN, RUNNING, TITLES, DealLine
from app.spreadsheets.draft import (
    HEADER_WITHIN,
    Imported,
    repeats,
    rows_named,
    scored,
    unread_columns,
    unread_rows,
)
from app.spreadsheets.export import FOOTER, FORMAT, FORMAT_LABEL, footer_labels
from app.spreadsheets.homemade.words import says_sum
from app.spreadsheets.messages import located

_FACTS = ("Spieler", "Spiel", "Spitzen", "Gewonnen", "Spielwert", "Eintrag")


class _Words:
    """What an export in one language calls its parts. Each mapping is by the `key` of a label."""

    def __init__(self, language: Language) -> None:
        def by_label(labels: Mapping[str, Phrase]) -> dict[str, str]:
            return {key(label.said_in(language)): name for name, label in labels.items()}

        self.language = language
        self.above = by_label(LABELS)
        self.columns = by_label({key(name): title for name, title in TITLES.items()})
        self.below = by_label({"format": FORMAT_LABEL})
        for currency in CURRENCIES:
            self.below |= by_label(footer_labels(currency))
        self.running, self.given = RUNNING.said_in(language), GIVEN.said_in(language)


_words = cache(_Words)


def read_exported(lines: Sequence[FileLine]) -> Imported | None:
    """None if the lines have no header of ours."""
    if not (found := _header_and_words(lines)):
        return None
    index, words = found
    return _read(lines[:index], lines[index], lines[index + 1 :], words)


def our_header(lines: Sequence[FileLine]) -> int | None:
    """Its index among the lines."""
    found = _header_and_words(lines)
    return found[0] if found else None


def _header_and_words(lines: Sequence[FileLine]) -> tuple[int, _Words] | None:
    labels = {key(line.filled[0]) for line in lines}
    for words in map(_words, languages().values()):
        marked = "format" in map(words.below.get, labels)
        for index, line in enumerate(lines[:HEADER_WITHIN]):
            titles = {words.columns.get(key(cell)) for cell in line.cells}
            whole = titles >= {"spitzen", "stufen"} and _titled(line, words.running)
            if titles >= {"geber", "spieler", "spiel"} and (marked or whole):
                return index, words
    return None


def _read(
    above: Sequence[FileLine], header: FileLine, body: Sequence[FileLine], words: _Words
) -> Imported:
    columns = _columns(header, words)
    running = _titled(header, words.running)
    names = [header.cells[column][len(words.running) :] for column in running]
    head, head_lines, unread = _head(above, names, words)
    given = _in_order(_titled(header, words.given), header, head["players"], words.given)
    # Such columns that a user has added to a file without points rows are not ours.
    given = given if len(given) == len(head["players"]) else []
    rows, footer = [], {}
    for line in body:
        row = DealLine(line, columns, head["players"], given, words.language)
        if (field := words.below.get(key(line.filled[0]))) and not row.text("Spiel"):
            footer[field] = line
        elif says_sum(line.filled[0]) and not row.text("Spiel"):
            continue
        elif any(map(row.text, _FACTS)) and not repeats(line, header):
            rows.append(row)
    if (version := footer.get("format")) and FORMAT not in map(as_number, version.cells):
        raise version.refusal(phrase("Dieses Dateiformat kennt diese Version von Skatliste nicht."))
    running = _in_order(running, header, head["players"], words.running)
    head["totals"] = _totals(footer, header, running, words) if head.get("totals") else None
    skat_list = SkatList(**head, deals=_deals(rows))
    result = scored(skat_list, [row.line for row in rows], {"players": header} | head_lines)
    unknown = [
        title
        for column, title in enumerate(header.cells)
        if title and key(title) not in words.columns and column not in running + given
    ]
    notes = [
        *([] if "scoring" in head else [phrase("Die Wertung fehlt. Angenommen ist „Einfach“.")]),
        *unread_rows(unread),
        *unread_columns(unknown),
        *_disagreements(result, rows, footer.get("total"), running),
    ]
    return Imported(result, tuple(notes))


def _columns(header: FileLine, words: _Words) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, title in enumerate(header.cells):
        if (name := words.columns.get(key(title))) and columns.setdefault(name, column) != column:
            raise header.refusal(phrase("Diese Spalte gibt es zweimal."), title)
    return columns


def _titled(header: FileLine, prefix: str) -> list[int]:
    return [c for c, title in enumerate(header.cells) if title.lower().startswith(prefix.lower())]


def _in_order(columns: list[int], header: FileLine, names: Sequence[str], prefix: str) -> list[int]:
    """The players' columns in the order of `names`, or in file order if a name does not match."""
    by_name = {header.cells[column][len(prefix) :].lower(): column for column in columns}
    found = [by_name[name.lower()] for name in names if name.lower() in by_name]
    return found if len(found) == len(names) else columns


def _head(
    above: Sequence[FileLine], names: Sequence[str], words: _Words
) -> tuple[dict[str, Any], dict[str, FileLine], list[FileLine]]:
    """The head's fields, the row of each, and the rows that were not recognised."""
    head_lines = {name: line for line in above if (name := words.above.get(key(line.filled[0])))}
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
    footer: dict[str, FileLine], header: FileLine, running: Sequence[int], words: _Words
) -> tuple[Totals, ...]:
    def value(field: str, column: int) -> int:
        if field not in footer:
            label = FOOTER[field].said_in(words.language)
            raise header.refusal(
                phrase("Unter der Tabelle fehlt die Zeile „%(label)s“.", label=label)
            )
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
    notes: list[str] = []
    if changed:
        cause = phrase(
            "Spielwert oder Eintrag passen nicht zu den Angaben zum Spiel. Es gelten die Angaben; "
            "die Punkte sind neu gerechnet."
        )
        notes.append(located(rows_named(changed), cause))
    for player, column in zip(result.players, running, strict=False):
        if totals and differs(totals.at(column), player.total):
            notes.append(
                phrase(
                    "Für %(name)s nennt die Datei ein anderes Ergebnis. Neu gerechnet sind es "
                    "%(total)s.",
                    name=player.name,
                    total=points(player.total),
                )
            )
    return notes
