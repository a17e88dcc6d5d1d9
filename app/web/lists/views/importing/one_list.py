"""A posted file as one list, and what its preview shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from flask import request

from app.language import phrase, t
from app.rules import Result, RuleError
from app.rules.agreed import agreed_rules
from app.rules.dates import day
from app.rules.lists import SCORING_NAMES
from app.rules.words import points
from app.spreadsheets.importing import read_as_list
from app.spreadsheets.limits import FOR_A_LIST
from app.spreadsheets.reading import Choices, ListReading, Sheet
from app.web.lists.forms.importing.carrying import CARRIED, MOST_CARRIED, carried
from app.web.lists.forms.importing.choices import choices_sent
from app.web.lists.forms.importing.uploads import sheets_sent
from app.web.lists.views.importing.controls import which_sheet
from app.web.lists.views.importing.sheet import sheet_view
from app.web.lists.views.rows import row_numbers, row_view

NOT_AS_SHOWN = phrase(
    "Noch nicht gespeichert: Mit Ihren Angaben hat sich die Vorschau geändert. Bitte noch einmal "
    "prüfen."
)
STILL_OPEN = phrase("Noch nicht gespeichert: Bitte erst beantworten, was noch offen ist.")


@dataclass(frozen=True)
class PostedFile:
    sheets: Sequence[Sheet]
    choices: Mapping[int, Choices]
    read: ListReading

    def asks(self, *, for_a_table: bool = False) -> bool:
        """Whether the preview has a question open. Nothing is stored until it is answered."""
        return any(not for_a_table or one.about != "date" for one in self.read.reading.questions)

    def view(self, *, beside: int = 0, for_a_table: bool = False) -> dict[str, Any]:
        """For templates/lists/parts/import_list.html.

        `beside` is how many bytes the form's other fields take. If the sheets do not fit in too,
        `carried` is empty, and the page can offer no choice. A competition's table has a date,
        seats and a scoring of its own.
        """
        read, reading = self.read, self.read.reading
        if for_a_table:
            notes = tuple(note for note in reading.notes if note not in reading.head_notes)
            reading = replace(reading, notes=notes)
        try:
            value = carried(self.sheets)
        except RuleError:
            value = ""
        chosen = self.choices.get(read.index, Choices())
        return {
            "sheet": sheet_view(
                reading, read.index, chosen, evening=read.evening, takes_date=not for_a_table
            ),
            "which": which_sheet(self.sheets, read.index),
            "carried": value if len(value) + beside <= MOST_CARRIED else "",
        }


def posted_file() -> PostedFile:
    """Raises RuleError if there is neither a list nor anything that a choice could mend."""
    sheets = sheets_sent(FOR_A_LIST)
    choices = choices_sent(sheets)
    # Without a chosen sheet, all would be tried. Carried sheets are compressed, so that could cost
    # more than any upload. A preview of several always names one.
    if CARRIED in request.form and not any(chosen.taken for chosen in choices.values()):
        choices[0] = replace(choices[0], taken=True)
    read = read_as_list(sheets, choices)
    if read.reading.error and not any(sheet.lines for sheet in sheets):
        raise read.reading.error
    return PostedFile(sheets, choices, read)


def result_view(result: Result) -> dict[str, Any]:
    return {
        "result": result,
        "date": result.list.date and day(result.list.date),
        "rows": [row_view(result, at, number) for at, number in enumerate(row_numbers(result))],
        "agreed": [
            t("Wertung: %(scoring)s", scoring=SCORING_NAMES[result.list.scoring]),
            *agreed_rules(result.list),
        ],
        "totals": [(player, points(player.total)) for player in result.players],
    }
