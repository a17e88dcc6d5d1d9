"""Reads one home-made sheet, step by step.

1. `table` finds the header and the role of each column, and reads the rows. `beside` adds the
   tables to its right.
2. `running` turns running totals into entries.
3. `counting` tells how the entries are written, and so which rows are games.
4. `evenings` parts the rows by date, and `lists` seats and scores each part.
5. `footers` and `sums` hold the outcome against the table's own sums.
6. `remarks` and `questions` word what was guessed, and what could not be.
"""

from dataclasses import replace

from app.language import phrase
from app.rules import RuleError
from app.rules.lists import Scoring
from app.spreadsheets.homemade import counting, evenings, footers, questions, remarks, sums
from app.spreadsheets.homemade.beside import side_by_side
from app.spreadsheets.homemade.contents import Contents
from app.spreadsheets.homemade.evenings import Frame
from app.spreadsheets.homemade.running import Numbered, entries_or_running
from app.spreadsheets.homemade.table import NO_GAME, Table, found_table
from app.spreadsheets.reading import Choices, Reading, Sheet

_RESULTS_IN_A_LIST = phrase(
    "Die Datei hat die Ergebnisse mehrerer Abende. In einer festen Runde zählt jeder für sich."
)


def read_sheet(
    sheet: Sheet, choices: Choices, group: Scoring | None = None, *, as_one: bool = False
) -> Reading:
    """`group` is the scoring of the group that it is for. `as_one` makes one list of all deals."""
    reading = Reading(sheet=sheet, date=choices.date)
    try:
        table = found_table(sheet, choices)
        reading = _with_table(reading, table, choices)
        if sheet.fault:
            raise RuleError("file", sheet.fault)
        table, contents = side_by_side(table, choices)
        reading = _with_table(reading, table, choices)
        return _read(reading, table, contents, choices, group, as_one=as_one)
    except RuleError as error:
        return replace(reading, error=RuleError("file", sheet.fault) if sheet.fault else error)


def _with_table(reading: Reading, table: Table, choices: Choices) -> Reading:
    return replace(
        reading,
        header=table.headed.header.number or None,
        roles=tuple(table.roles.get(column.index, "other") for column in table.columns),
        date=choices.date or table.date,
    )


def _read(
    reading: Reading,
    table: Table,
    contents: Contents,
    choices: Choices,
    group: Scoring | None,
    *,
    as_one: bool,
) -> Reading:
    if not group:
        evenings.check_names_fit_a_list(contents.rows)
    numbered = _numbered(table, contents, choices)
    played = evenings.without_prepared(numbered.rows)
    prepared = numbered.rows[len(played) :]
    counted = counting.counted(replace(numbered, rows=played), choices.counting, group)
    if not group and (as_one or not counted.deals):
        several = len(evenings.sittings(counted.rows)) > 1 and not counted.deals
        counted = replace(
            counted,
            rows=evenings.in_one_sitting(counted.rows, deals=counted.deals),
            notes=(*counted.notes, *[_RESULTS_IN_A_LIST] * several),
        )
    frame = Frame(
        header=table.headed.header,
        names={name: place for place, name in enumerate(contents.names)},
        title=table.title,
        date=reading.date,
        writing=counted.writing,
        scoring=counted.scoring,
        details=table.details,
        lists=counted.deals or not group,
    )
    footed = footers.footed(contents, frame, counted.rows, rescore=not choices.counting)
    if not footed.parts:
        raise table.headed.header.refusal(NO_GAME)
    compared = footers.compared(contents, footed, numbered.rows)
    differences = sums.differences(compared)
    rescored = remarks.on_scoring(footed, group)
    dating = tuple(remarks.on_dates(footed.parts, None if choices.date else reading.date))
    seating = tuple(remarks.on_seats(footed.parts))
    notes = (
        *dating,
        *remarks.on_numbers(numbered),
        *remarks.on_prepared(prepared),
        *counted.notes,
        *footers.remarks(contents, footed),
        *rescored,
        *remarks.on_table(table, contents),
        *remarks.on_parts(footed),
        *seating,
    )
    asked = (
        *(() if choices.roles else questions.on_columns(table.columns, table.roles)),
        *filter(None, [numbered.question]),
        *(questions.on_dates(footed.parts, answered=bool(choices.date)) if group else ()),
    )
    chosen = "points" if counted.writing is None else footed.frame.scoring
    return replace(
        reading,
        numbers=numbered.numbers,
        counting=chosen if counted.deals else None,
        counted_rows=frozenset(contents.players_rows or (row.line.number for row in footed.rows)),
        evenings=tuple(part.evening for part in footed.parts),
        guests=frozenset(contents.guests),
        sums_agree=bool(compared) and not differences and not rescored,
        differences=tuple(differences),
        notes=notes,
        head_notes=frozenset((*dating, *rescored, *seating)),
        questions=asked,
    )


def _numbered(table: Table, contents: Contents, choices: Choices) -> Numbered:
    if "value" in table.roles.values():
        return Numbered(None, contents.rows, by_verdict=True)
    return entries_or_running(contents, choices.numbers, tallied=table.tallied)
