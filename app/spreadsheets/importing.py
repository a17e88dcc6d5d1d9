"""A file's sheets as one list, or as the evenings of a group."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from app.documents import UnreadableJsonError, group_file, read_list
from app.language import phrase
from app.rules import Result, RuleError, score
from app.rules.dates import day
from app.rules.lists import SCORING_NAMES, Scoring
from app.rules.words import is_invisible
from app.spreadsheets.cells import quoted
from app.spreadsheets.draft import HEADER_WITHIN, Imported
from app.spreadsheets.exported import our_header, read_exported
from app.spreadsheets.homemade.dates import date_among
from app.spreadsheets.homemade.evenings import spare_names, why_no_list
from app.spreadsheets.homemade.sheet import read_sheet
from app.spreadsheets.homemade.summaries import without_summaries
from app.spreadsheets.messages import AboutRows, rows_in
from app.spreadsheets.opening import sheets_of
from app.spreadsheets.reading import (
    ALL_EVENINGS,
    Choices,
    FileEvening,
    ListReading,
    Question,
    Reading,
    Sheet,
)

__all__ = ["read_as_evenings", "read_as_list", "read_file", "read_sheets", "sheets_of"]

_WHOLE_GROUP = phrase(
    "Diese Datei enthält eine ganze Runde. Einspielen kann sie nur der Betreiber des Servers."
)
_GUESSED = Choices()
# How many lines of each sheet are read to choose one.
_GLANCE = HEADER_WITHIN + 20


def read_file(data: bytes) -> Imported:
    """Imports a list from a workbook, CSV or JSON, detected by content.

    Raises RuleError, also where the file leaves a question open.
    """
    return read_sheets(sheets_of(data))


def read_sheets(sheets: Sequence[Sheet]) -> Imported:
    """`read_file` for a file that is already opened."""
    found = read_as_list(sheets, {})
    if found.result is None or found.reading.questions:
        raise found.reading.error or RuleError("file", found.reading.questions[0].text)
    return Imported(found.result, found.reading.assumptions)


def read_as_list(sheets: Sequence[Sheet], choices: Mapping[int, Choices]) -> ListReading:
    """`choices` are by the sheet's index. Unless they take one, the likeliest is read."""
    taken = [index for index in range(len(sheets)) if choices.get(index, _GUESSED).taken]
    index = taken[0] if taken else _likeliest(sheets)
    reading = replace(_read(sheets[index], choices.get(index, _GUESSED)), taken=True)
    if len(sheets) > 1:
        note = phrase("Gelesen ist nur das Blatt %(name)s.", name=quoted(reading.sheet.name))
        reading = replace(reading, notes=(note, *reading.notes))
    if reading.error:
        return ListReading(index=index, reading=reading)
    return _one_evening(index, reading, choices.get(index, _GUESSED))


def _likeliest(sheets: Sequence[Sheet]) -> int:
    """The first sheet that we exported, or else the first with games, or else the longest table."""
    ours = (index for index, sheet in enumerate(sheets) if our_header(sheet.lines) is not None)
    if (first := next(ours, None)) is not None or len(sheets) == 1:
        return first or 0
    lengths = []
    for index, sheet in enumerate(sheets):
        glance = read_sheet(replace(sheet, lines=sheet.lines[:_GLANCE], fault=""), _GUESSED)
        if glance.counting not in (None, "points"):
            return index
        is_a_table = any(role != "other" for role in glance.roles)
        lengths.append(len(sheet.lines) * is_a_table)
    return lengths.index(max(lengths))


def _one_evening(index: int, reading: Reading, choices: Choices) -> ListReading:
    evenings, number = reading.evenings, choices.evening
    if len(evenings) == 1:
        number, evening = ALL_EVENINGS, evenings[0]
    elif number == ALL_EVENINGS:
        (evening,) = read_sheet(reading.sheet, choices, as_one=True).evenings or [evenings[0]]
    else:
        if number is None or not 1 <= number <= len(evenings):
            number = len(evenings)
            reading = replace(reading, questions=(_which_evening(evenings), *reading.questions))
        evening = evenings[number - 1]
    if evening.result is None:
        return ListReading(index=index, reading=replace(reading, error=why_no_list(evening)))
    result, notes = _with_visible_names(evening.result)
    if not reading.ours:
        notes.append(
            phrase(
                "Gewertet wird „%(scoring)s“. Die Wertung und einen Einsatz ändern Sie nach dem "
                "Anlegen unter „Menü“ in den „Einstellungen“.",
                scoring=SCORING_NAMES[result.list.scoring],
            )
        )
        reading = replace(reading, head_notes=reading.head_notes | {notes[-1]})
    reading = replace(reading, notes=(*reading.notes, *notes))
    return ListReading(index=index, reading=reading, evening=number, result=result)


def _which_evening(evenings: Sequence[FileEvening]) -> Question:
    first, last = (day(one.date) if one.date else one.place for one in (evenings[0], evenings[-1]))
    text = phrase(
        "Die Datei enthält %(count)s Abende oder Tische (%(first)s bis %(last)s), eine Liste aber "
        "nur einen. Vorgeschlagen ist der letzte. Alle zusammen lassen sich in eine feste Runde "
        "einlesen.",
        count=len(evenings),
        first=first,
        last=last,
    )
    return Question(about="evening", text=AboutRows((*rows_in(first), *rows_in(last)), text))


def _with_visible_names(result: Result) -> tuple[Result, list[str]]:
    """Replaces invisible names. A new list refuses them, but an old list's export may have one."""
    skat_list = result.list
    names = list(skat_list.players)
    notes: list[str] = []
    for index, name in enumerate(skat_list.players):
        if is_invisible(name):
            names[index] = next(spare_names(names, index + 1))
            notes.append(
                phrase(
                    "Ein Name aus unsichtbaren Zeichen heißt jetzt „%(name)s“.", name=names[index]
                )
            )
    return (score(replace(skat_list, players=tuple(names))) if notes else result), notes


def _read(sheet: Sheet, choices: Choices, group: Scoring | None = None) -> Reading:
    header = our_header(sheet.lines)
    if header is None and not sheet.document:
        return read_sheet(sheet, choices, group)
    number = None if header is None else sheet.lines[header].number
    reading = Reading(sheet=sheet, ours=True, header=number)
    try:
        imported = _ours(sheet)
    except RuleError as error:
        return replace(reading, error=error)
    result, notes = _with_visible_names(imported.result)
    date = result.list.date or choices.date
    if group and not date:
        date = date_among([result.list.title, sheet.file], None)
        notes += (
            [phrase("Als Datum gilt der %(date)s, aus dem Namen.", date=day(date))] if date else []
        )
    if date != result.list.date:
        result = score(replace(result.list, date=date))
    totals = {player.name: player.total for player in result.players}
    undated = Question(about="date", text=phrase("Die Liste hat kein Datum. Wann wurde gespielt?"))
    return replace(
        reading,
        date=date,
        counted_rows=frozenset(line.number for line in sheet.lines if line.number > (number or 0)),
        evenings=(FileEvening(date=date, totals=totals, result=result),),
        notes=(*imported.notes, *notes),
        questions=(undated,) if group and not date else (),
    )


def _ours(sheet: Sheet) -> Imported:
    if sheet.fault:
        raise RuleError("file", sheet.fault)
    try:
        return read_exported(sheet.lines) or Imported(score(read_list(sheet.document)))
    except UnreadableJsonError:
        raise UnreadableJsonError("file", phrase("Die Datei ist kein lesbares JSON.")) from None
    except RuleError as error:
        if error.field == "kind" and group_file.KIND in sheet.document:
            raise RuleError("file", _WHOLE_GROUP) from None
        raise


def read_as_evenings(
    sheets: Sequence[Sheet], choices: Mapping[int, Choices], scoring: Scoring
) -> list[Reading]:
    """A reading for each sheet, for a group with this scoring.

    Unless the user says otherwise, a sheet is left out that only sums up others of its workbook.
    """
    given = [choices.get(index, _GUESSED) for index in range(len(sheets))]
    readings = [
        replace(_read(sheet, own, scoring), taken=own.taken is not False)
        for sheet, own in zip(sheets, given, strict=True)
    ]
    return without_summaries(readings, [own.taken is None for own in given])
