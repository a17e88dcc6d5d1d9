"""What a table leaves open about its columns and dates, so that the user has to say it."""

from collections.abc import Iterator, Mapping, Sequence

from app.rules import RuleError
from app.spreadsheets.cells import quoted
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import Column
from app.spreadsheets.homemade.evenings import Part
from app.spreadsheets.reading import Question, Role


def on_columns(columns: Sequence[Column], roles: Mapping[int, Role]) -> list[Question]:
    texts = (*_on_losses(columns, roles), *_on_nameless(columns, roles))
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
    """Entries right beside the players', in rows of their own, are those of one more player."""
    players = [column for column in columns if roles.get(column.index) == "player"]
    scoring = {row for column in players for row in column.numbers}
    for column in columns:
        beside = roles.get(column.index - 1) == "player" and not column.title
        if beside and column.numbers and scoring.isdisjoint(column.numbers):
            row = next(iter(column.numbers))
            yield f"Zeile {row}: Über der Zahl {column.texts[row]} steht kein Name."


def on_dates(parts: Sequence[Part]) -> Iterator[Question]:
    """A group needs each evening's date. The user can give one, but not several."""
    unclear = [part for part in parts if part.sitting.unclear_date]
    if len({part.sitting.unclear_date for part in unclear}) > 1:
        raise RuleError("file", unclear_date(unclear[0]))
    if undated := [part for part in parts if not part.evening.date]:
        text = f"Ab {undated[0].evening.place} fehlt das Datum. An welchem Tag wurde gespielt?"
        yield Question(about="date", text=unclear_date(unclear[0]) if unclear else text)


def unclear_date(part: Part) -> str:
    return (
        f"{part.evening.place}: {quoted(part.sitting.unclear_date)} ist kein eindeutiges Datum. "
        "Bitte so schreiben: 26.12.2026."
    )
