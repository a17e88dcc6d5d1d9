"""Reads one home-made sheet, step by step.

1. `table` finds the header and the role of each column, and reads the rows.
2. `running` turns running totals into entries.
3. `counting` tells how the entries are written, and so which rows are games.
4. `evenings` parts the rows by date, and `lists` seats and scores each part.
5. `sums` compares the outcome with the table's own sums, and `remarks` words what was guessed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.rules import RuleError
from app.rules.dates import day
from app.rules.lists import SCORING_NAMES, Scoring
from app.spreadsheets.cells import quoted
from app.spreadsheets.draft import unread_rows
from app.spreadsheets.homemade import counting, details, evenings, remarks, sums
from app.spreadsheets.homemade.contents import Contents, Row
from app.spreadsheets.homemade.counting import Counted
from app.spreadsheets.homemade.evenings import Frame, Part
from app.spreadsheets.homemade.running import entries_or_running
from app.spreadsheets.homemade.table import Table, found_table
from app.spreadsheets.reading import Choices, Question, Reading, Sheet

_SEEGER_FOOTER = "Unter den Spielen ist nach Seeger-Fabian abgerechnet."
_RESULTS_IN_A_LIST = (
    "Die Datei hat die Ergebnisse mehrerer Abende. In einer festen Runde zählt jeder für sich."
)


def read_sheet(
    sheet: Sheet, choices: Choices, group: Scoring | None = None, *, as_one: bool = False
) -> Reading:
    """`group` is the scoring of the group that it is for. `as_one` makes one list of all deals."""
    reading = Reading(sheet=sheet, date=choices.date)
    try:
        table = found_table(sheet, choices)
        reading = replace(
            reading,
            header=table.headed.header.number,
            roles=tuple(table.roles.get(column.index, "other") for column in table.columns),
            date=choices.date or table.date,
        )
        if sheet.fault:
            raise RuleError("file", sheet.fault)
        return _read(reading, table, choices, group, as_one=as_one)
    except RuleError as error:
        return replace(reading, error=RuleError("file", sheet.fault) if sheet.fault else error)


def _read(
    reading: Reading, table: Table, choices: Choices, group: Scoring | None, *, as_one: bool
) -> Reading:
    contents = table.contents()
    if not any(row.numbers or row.marked for row in contents.rows):
        raise table.headed.header.refusal("Unter dieser Überschrift steht kein Spiel.")
    by_verdict = "value" in table.roles.values()
    chosen = "entries" if by_verdict else choices.numbers
    verdict = entries_or_running(contents, chosen, tallied=table.tallied)
    counted = counting.counted(verdict.rows, choices.counting, group)
    deals = by_verdict or evenings.are_deals(counted.rows, games=counted.games)
    notes = list(counted.notes) if deals else []
    if not deals:
        counted = replace(counted, rows=verdict.rows, writing=None, counting="points")
        if verdict.numbers == "running":
            # A total that has not changed is that of someone who was not there.
            counted = replace(counted, rows=[replace(r, numbers=r.entries) for r in counted.rows])
    several = len(evenings.sittings(counted.rows)) > 1
    if not group and (as_one or not deals):
        counted = replace(counted, rows=evenings.in_one_sitting(counted.rows, deals=deals))
        notes += [_RESULTS_IN_A_LIST] * (several and not deals)
    frame = _frame(table, contents, reading, counted)
    make = evenings.as_lists if deals or not group else evenings.as_totals
    rows, parts = counted.rows, make(frame, counted.rows)
    footed = _is_footed(contents, counted, parts)
    if footed and not choices.counting:
        counted = replace(counted, counting="seeger_fabian")
        parts = make(replace(frame, scoring="seeger_fabian"), rows)
    elif not footed and contents.asides:
        rows = sums.with_included(rows, contents.stated, contents.asides)
        parts = make(frame, rows) if len(rows) > len(counted.rows) else parts
    compared = _compared(contents, verdict.rows, rows, parts, footed=footed)
    written = "seeger_fabian" if footed else counted.writing and counted.writing.scoring
    scoring = group or counted.scoring
    rescored = bool(written) and written != scoring
    differences = sums.differences(compared)
    notes = [
        *_on_dates(reading, choices, parts),
        *(() if by_verdict else remarks.on_numbers(verdict)),
        *notes,
        *[_SEEGER_FOOTER] * footed,
        *[_rescored(scoring, in_group=bool(group))] * rescored,
        *remarks.on_columns(table.columns, table.roles),
        *unread_rows([line for line in table.headed.above if line is not table.title_line]),
        *remarks.on_rows(replace(contents, asides=[]) if footed else contents, rows),
        *remarks.on_evenings(parts),
        *(remarks.on_lists(parts, by_games=bool(counted.writing)) if deals or not group else ()),
    ]
    questions = [
        *(() if choices.roles else remarks.questions_on_columns(table.columns, table.roles)),
        *filter(None, [verdict.question]),
        *(_undated(parts) if group else ()),
    ]
    return replace(
        reading,
        numbers=None if by_verdict else verdict.numbers,
        counting=counted.counting if deals else None,
        counted_rows=frozenset(contents.players_rows or (row.line.number for row in rows)),
        evenings=tuple(part.evening for part in parts),
        guests=frozenset(contents.guests),
        sums_agree=bool(compared) and not differences and not rescored,
        differences=tuple(differences),
        notes=tuple(notes),
        questions=tuple(questions),
    )


def _frame(table: Table, contents: Contents, reading: Reading, counted: Counted) -> Frame:
    return Frame(
        header=table.headed.header,
        names=contents.names,
        title=table.title,
        date=reading.date,
        writing=counted.writing,
        scoring=counted.scoring,
        details={c.word: c.index for c in reversed(table.columns) if c.word in details.TITLES},
    )


def _is_footed(contents: Contents, counted: Counted, parts: Sequence[Part]) -> bool:
    """Whether plain entries have a Seeger-Fabian footer, be it added up rightly or not."""
    if not counted.writing or counted.writing.scoring != "plain":
        return False
    if counting.has_seeger_footer(contents, counted.rows, parts):
        return True
    included = sums.with_included(counted.rows, contents.stated, contents.asides)
    return counting.names_seeger(contents) and len(included) == len(counted.rows)


def _compared(
    contents: Contents,
    written: Sequence[Row],
    rows: Sequence[Row],
    parts: Sequence[Part],
    *,
    footed: bool,
) -> list[sums.Compared]:
    """Each of the table's sums beside ours: of the entries, or with the bonuses, if it has them."""
    ways = [sums.compared(rows, contents.stated), sums.compared(written, contents.stated)]
    if footed:
        gains = counting.gains(rows, parts, "seeger_fabian")
        ways.insert(1, sums.compared(rows, contents.stated, gains))
    found = [
        min(tried, key=lambda one: (bool(one.wrong), -one.right))
        for tried in zip(*ways, strict=True)
    ]
    return [one for one in found if one.stated.certain or one.right]


def _rescored(scoring: Scoring, *, in_group: bool) -> str:
    who = "Die Runde wertet" if in_group else "Gewertet wird"
    return f"{who} „{SCORING_NAMES[scoring]}“. Darum sind die Summen andere als in der Datei."


def _on_dates(reading: Reading, choices: Choices, parts: Sequence[Part]) -> Iterator[str]:
    undated = [part for part in parts if not part.sitting.dated]
    if undated and reading.date and not choices.date:
        yield f"Als Datum gilt der {day(reading.date)}, aus der Überschrift oder dem Namen."
    if unclear := [part for part in undated if part.sitting.unclear_date]:
        yield _unclear(unclear[0])


def _undated(parts: Sequence[Part]) -> Iterator[Question]:
    """A group needs each evening's date. The user can give one, but not several."""
    unclear = [part for part in parts if part.sitting.unclear_date]
    if len({part.sitting.unclear_date for part in unclear}) > 1:
        raise RuleError("file", _unclear(unclear[0]))
    if undated := [part for part in parts if not part.evening.date]:
        text = f"Ab {undated[0].evening.place} fehlt das Datum. An welchem Tag wurde gespielt?"
        yield Question(about="date", text=_unclear(unclear[0]) if unclear else text)


def _unclear(part: Part) -> str:
    return (
        f"{part.evening.place}: {quoted(part.sitting.unclear_date)} ist kein eindeutiges Datum. "
        "Bitte so schreiben: 26.12.2026."
    )
