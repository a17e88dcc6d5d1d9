"""What a table leaves open about its columns and dates, so that the user has to say it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from app.rules import RuleError
from app.spreadsheets.cells import quoted
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import Column, letter
from app.spreadsheets.homemade.dates import Calendar, is_a_month
from app.spreadsheets.homemade.evenings import Part
from app.spreadsheets.reading import Question, Role

_PERIOD = re.compile(r"quartal|halbjahr|runde|summe|gesamt|stand|total|^q\d")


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
            yield (
                f"Zeile {row}, Spalte {quoted(column.title)}: Bei {column.texts[row]} ist unklar, "
                "ob der Verlust schon verdoppelt ist. Vorgeschlagen sind die Punkte, wie sie "
                "dastehen."
            )
        elif roles.get(column.index) == "value" and column.word not in words.VALUE:
            yield (
                f"Spalte {quoted(column.title)}: Verlorene Spiele haben kein Minus. Es ist unklar, "
                "ob sie schon verdoppelt sind. Vorgeschlagen ist der einfache Spielwert."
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
            yield f"Zeile {row}: Über der Zahl {column.texts[row]} steht kein Name."
        elif column.title and column.word in titles and column.has_entries:
            yield (
                f"Zeile {row}: Die Zahl {column.texts[row]} steht in einer zweiten Spalte "
                f"{quoted(column.title)}, die nicht mitzählt."
            )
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
                f"Spalte {letter(column.index)} hat Punkte, aber kein Datum darüber, und zählt "
                "nicht mit. Ist es ein Abend?"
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
        text = f"Ab {undated[0].evening.place} fehlt das Datum. An welchem Tag wurde gespielt?"
        yield Question(about="date", text=text)


def unclear_date(part: Part) -> str:
    text = part.sitting.unclear_date
    if Calendar([text], None).read(text):
        cause = "liegt weit von allen anderen Tagen entfernt. Stimmt das Jahr?"
    else:
        cause = "ist kein eindeutiges Datum. Bitte so schreiben: 26.12.2026."
    return f"{part.evening.place}: {quoted(text)} {cause}"
