"""What a table leaves open about its columns and dates, so that the user has to say it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from app.language import phrase
from app.rules import RuleError
from app.spreadsheets.cells import no_clear_date, quoted
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import Column, letter
from app.spreadsheets.homemade.dates import Calendar, is_a_month
from app.spreadsheets.homemade.evenings import Part
from app.spreadsheets.messages import AboutRows, located, row_place, rows_in
from app.spreadsheets.reading import Question, Role

_PERIOD = re.compile(r"quartal|halbjahr|runde|summe|gesamt|stand|total|^q\d|quarter|round|^sum$")


def on_columns(columns: Sequence[Column], roles: Mapping[int, Role]) -> list[Question]:
    texts = (
        *_on_losses(columns, roles),
        *_on_nameless(columns, roles),
        *_on_dateless(columns, roles),
    )
    return [Question(about="roles", text=text) for text in texts]


def _on_losses(columns: Sequence[Column], roles: Mapping[int, Role]) -> Iterator[str]:
    for column in columns if "verdict" in roles.values() else ():
        if roles.get(column.index) == "points":
            row = min(column.numbers, key=lambda row: column.numbers[row] > 0)
            cause = phrase(
                "Bei %(number)s ist unklar, ob der Verlust schon verdoppelt ist. Vorgeschlagen "
                "sind die Punkte, wie sie dastehen.",
                number=column.texts[row],
            )
            yield located(row_place(row, quoted(column.title)), cause)
        elif roles.get(column.index) == "value" and column.word not in words.VALUE:
            yield (
                phrase(
                    "Spalte %(title)s: Verlorene Spiele haben kein Minus. Es ist unklar, ob sie "
                    "schon verdoppelt sind. Vorgeschlagen ist der einfache Spielwert.",
                    title=quoted(column.title),
                )
            )


def _on_nameless(columns: Sequence[Column], roles: Mapping[int, Role]) -> Iterator[str]:
    """Numbers in rows of their own, right beside the players' or under one of their names."""
    players = [column for column in columns if roles.get(column.index) == "player"]
    scoring = {row for column in players for row in column.numbers}
    titles = {column.word for column in players}
    for column in columns:
        if column.index in roles or not column.numbers or not scoring.isdisjoint(column.numbers):
            continue
        row = next(iter(column.numbers))
        if roles.get(column.index - 1) == "player" and not column.title:
            yield located(
                row_place(row),
                phrase("Über der Zahl %(number)s steht kein Name.", number=column.texts[row]),
            )
        elif column.title and column.word in titles and column.has_entries:
            cause = phrase(
                "Die Zahl %(number)s steht in einer zweiten Spalte %(title)s, die nicht mitzählt.",
                number=column.texts[row],
                title=quoted(column.title),
            )
            yield located(row_place(row), cause)
            return


def _on_dateless(columns: Sequence[Column], roles: Mapping[int, Role]) -> Iterator[str]:
    """Results between the evenings' columns, under a misspelt date or under none."""
    evenings = [column for column, role in roles.items() if role == "evening"]
    counts = Counter(column.word for column in columns)
    for column in columns[min(evenings) : max(evenings)] if evenings else ():
        unknown = words.kind(column.title) == "broken" or words.is_a_name(column.title)
        summing = is_a_month(column.title) or _PERIOD.search(column.word)
        odd = not column.title or (unknown and counts[column.word] == 1 and not summing)
        if odd and column.index not in roles and column.has_entries:
            yield (
                phrase(
                    "Spalte %(column)s hat Punkte, aber kein Datum darüber, und zählt nicht mit. "
                    "Ist es ein Abend?",
                    column=letter(column.index),
                )
            )
            return


def on_dates(parts: Sequence[Part], *, answered: bool) -> Iterator[Question]:
    """A group needs each evening's date. The user can give one, but not several."""
    unclear = [part for part in parts if part.sitting.unclear_date]
    if len({part.sitting.unclear_date for part in unclear}) > 1:
        raise RuleError("file", unclear_date(unclear[0]))
    if unclear and not answered:
        yield Question(about="date", text=unclear_date(unclear[0]))
    elif undated := [part for part in parts if not part.evening.date]:
        place = undated[0].evening.place
        text = phrase("Ab %(place)s fehlt das Datum. An welchem Tag wurde gespielt?", place=place)
        yield Question(about="date", text=AboutRows(rows_in(place), text))


def unclear_date(part: Part) -> str:
    text = part.sitting.unclear_date
    if not Calendar([text], None).read(text):
        return located(part.evening.place, no_clear_date(text))
    cause = phrase(
        "%(text)s liegt weit von allen anderen Tagen entfernt. Stimmt das Jahr?", text=quoted(text)
    )
    return located(part.evening.place, cause)
