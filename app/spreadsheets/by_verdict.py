"""Imports a home-made spreadsheet with the columns Spieler, Spielwert and Gewonnen."""

import re
from collections.abc import Sequence

from app.rules import Deal, PassedDeal
from app.rules.lists import MAX_PLAYERS
from app.rules.words import MAX_NAME, clean_text, listed
from app.spreadsheets.cells import FileLine, Unclear, as_number, key, number, verdict
from app.spreadsheets.draft import HEADER_WITHIN, Imported, repeats, unread_columns
from app.spreadsheets.kept import (
    FEWEST_PLAYERS,
    KeptRow,
    is_nothing,
    kept_list,
    says_passed,
    says_sum,
    value_deal,
)

# The accepted titles of each column. If a file has several of them, the first in this order wins.
_TITLES = {
    "Spieler": ("alleinspieler", "spieler", "spielerin", "spielername", "name"),
    "Spielwert": ("spielwert", "wert"),
    "Gewonnen": ("gewonnen", "gew", "sieg", "ergebnis"),
}


def read_by_verdict(lines: Sequence[FileLine]) -> Imported | None:
    """None if the lines have no such header."""
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        if len(columns := _columns(line)) == len(_TITLES):
            return _read(lines[:index], line, lines[index + 1 :], columns)
    return None


def check_columns(lines: Sequence[FileLine]) -> None:
    """Refuses a header that has all but one of the columns."""
    for line in lines[:HEADER_WITHIN]:
        missing = [title for title in _TITLES if title not in _columns(line)]
        if len(missing) == 1:
            raise line.refusal(f"Die Spalte „{missing[0]}“ fehlt.")


def _word(title: str) -> str:
    """The title normalised for comparison, without an addition such as (ja/nein)."""
    return re.sub(r"[ _-]", "", key(re.sub(r"(?i)[(\[].*|ja ?/ ?nein|j/n", "", title)))


def _columns(line: FileLine) -> dict[str, int]:
    words = [_word(cell) for cell in line.cells]
    found = {
        title: [words.index(word) for word in spellings if word in words]
        for title, spellings in _TITLES.items()
    }
    return {title: columns[0] for title, columns in found.items() if columns}


def _read(
    above: Sequence[FileLine], header: FileLine, body: Sequence[FileLine], columns: dict[str, int]
) -> Imported:
    words = [_word(cell) for cell in header.cells]
    for column in columns.values():
        if words.count(words[column]) > 1:
            raise header.refusal("Diese Spalte gibt es zweimal.", header.cells[column])
    names: list[str] = []
    rows = [
        KeptRow(line, _deal(line, columns, names))
        for line in body
        if not repeats(line, header) and not _is_sum(line, columns, last=line is body[-1])
    ]
    others = [title for c, title in enumerate(header.cells) if title and c not in columns.values()]
    notes = unread_columns(others)
    if len(names) < FEWEST_PLAYERS:
        spare = (name for n in range(len(names) + 1, 9) if (name := f"Spieler {n}") not in names)
        added = [next(spare) for _ in range(FEWEST_PLAYERS - len(names))]
        notes.append(f"Die Datei nennt weniger als drei Namen. Ergänzt: {listed(added)}.")
        names += added
    else:
        notes.append("Wer kein Spiel gemacht hat, steht nicht in der Datei und fehlt hier.")
    return kept_list(above, header, names, rows, notes)


def _is_sum(line: FileLine, columns: dict[str, int], *, last: bool) -> bool:
    name, value, won = (line.at(columns[title]) for title in _TITLES)
    if name and (won.isalpha() or not says_sum(name)):
        return False
    unlabelled = last and not won and line.filled == [value] and bool(as_number(value))
    return unlabelled or any(map(says_sum, line.cells))


def _deal(line: FileLine, columns: dict[str, int], names: list[str]) -> Deal | None:
    name, value, won = (line.at(columns[title]) for title in _TITLES)
    nobody = is_nothing(name) or says_passed(name)
    if is_nothing(value) or says_passed(value):
        if any(map(says_passed, line.cells)) or (nobody and (name or value)):
            return PassedDeal()
        if nobody and is_nothing(won):
            return None
    with line.reading("Spieler"):
        if not name or says_passed(name):
            raise Unclear("Der Name fehlt. Ein eingepasstes Spiel hat keinen Spielwert.")
        declarer = _declarer(clean_text("", "Name", name, MAX_NAME), names)
    with line.reading("Gewonnen"):
        is_won = verdict(won)
    with line.reading("Spielwert"):
        if (worth := number(value)) < 0:
            raise Unclear(
                f"Bei {value} ist unklar, ob der Verlust schon verdoppelt ist. "
                "Bitte den einfachen Spielwert ohne Minus eintragen."
            )
        return value_deal(declarer, worth, won=is_won)


def _declarer(name: str, names: list[str]) -> int:
    """The player's index, ignoring case. A new name is appended to `names`."""
    known = [other.casefold() for other in names]
    if name.casefold() in known:
        return known.index(name.casefold())
    if len(names) == MAX_PLAYERS:
        raise Unclear(f"Eine Liste hat höchstens {MAX_PLAYERS} Namen. Schon da: {listed(names)}.")
    names.append(name)
    return len(names) - 1
