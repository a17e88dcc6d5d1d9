"""Files of results, read for a group: what the import's page and its API route share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.language import joined, phrase
from app.rules import RuleError, Scoring
from app.rules.groups.imports.incoming import IncomingEvening
from app.spreadsheets import importing
from app.spreadsheets.idle import idle_members
from app.spreadsheets.reading import Choices, Reading, Sheet
from app.store.groups.imports.planning import Upload
from app.web.lists.views.importing.grid import sheet_title

_NOTHING = phrase("Darin stehen keine Ergebnisse, die sich einlesen lassen.")


@dataclass(frozen=True)
class Files:
    """`readings` has one for each sheet of all files."""

    readings: Sequence[Reading]

    @property
    def taken(self) -> list[Reading]:
        return [one for one in self.readings if one.taken]

    def about(self, reading: Reading, words: str) -> str:
        """Names the sheet, if there are several."""
        title = sheet_title(reading.sheet) if len(self.readings) > 1 else ""
        return joined(": ", filter(None, (title, words)))

    @property
    def refusal(self) -> RuleError | None:
        """Why nothing may be stored yet: a sheet's error, an open question, or no result at all."""
        for reading in self.taken:
            if reading.error:
                return RuleError("file", self.about(reading, reading.error.message))
        for reading in self.taken:
            if reading.questions:
                return RuleError("file", self.about(reading, reading.questions[0].text))
        if any(reading.evenings for reading in self.taken):
            return None
        first = self.readings[0]
        causes = [first.error.message] if first.error else first.notes[:1]
        return RuleError("file", joined(" ", [_NOTHING, *(self.about(first, x) for x in causes)]))

    def upload(self, answers: Mapping[str, str], *, replacing: bool) -> Upload:
        """Without the evenings whose date is still asked for."""
        evenings = [
            IncomingEvening(
                date=one.date,
                totals=one.totals,
                result=one.result,
                whole_year=one.whole_year,
                sheet=index,
                place=self.about(reading, one.place),
            )
            for index, reading in enumerate(self.readings)
            for one in reading.evenings
            if reading.taken and one.date
        ]
        return Upload(
            files=list(dict.fromkeys(one.sheet.file for one in self.taken if one.sheet.file)),
            evenings=evenings,
            guests={name for reading in self.taken for name in reading.guests},
            idle=[name for reading in self.taken for name in idle_members(reading)],
            answers=answers,
            replacing=replacing,
        )


def read_files(sheets: Sequence[Sheet], choices: Mapping[int, Choices], scoring: Scoring) -> Files:
    return Files(importing.read_as_evenings(sheets, choices, scoring))
