"""What the cells of one row in a table of players say about him."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from app.rules import RuleError
from app.rules.competition import Player
from app.rules.registration import Details, checked_details
from app.spreadsheets.cells import YES_NO, Unclear, as_number, key, quoted
from app.web.common.forms.euros import parse_euros
from app.web.competitions.forms.player_table import Row
from app.web.competitions.forms.table_columns import CROSSED

# In the font Wingdings, "ü" is a tick.
_TICKS = dict.fromkeys(("ok", "×", "√", "☑", "☒", "✅", "ü", "xx"), True) | {"☐": False} | YES_NO
_PAID = re.compile(r"(?:ja|bezahlt|bez|gezahlt|bar|überwiesen|überweisung|paypal|erledigt)\b")
_OPEN = re.compile(r"(?:noch )?(?:offen|nein|nicht|unbezahlt|ausstehend|fehlt)\b|-+ ?€?$")
_DOUBT = re.compile(r"\b(?:nicht|noch|nur|wird|später|rest|offen)\b|\?")
_DATE = re.compile(r"[0-9]{1,4}[./-][0-9]{1,2}(?:\.|[./-][0-9]{2,4}(?:[ t][0-9:]+)?)")
_NONE = ("-", "--", "0", "nein", "ohne", "kein", "keine", "keiner", "false", "falsch")
_CATEGORIES = {
    "Damen": ("d", "w", "dame", "damen", "frau", "frauen", "weiblich"),
    "Herren": ("h", "m", "herr", "herren", "männlich"),
    "Jugend": ("j", "jugend", "jugendlich", "jugendliche", "jugendlicher"),
    "Senioren": ("s", "sen", "senior", "seniorin", "senioren", "seniorinnen"),
}
_CATEGORY_OF = {word: name for name, words in _CATEGORIES.items() for word in words}


@contextmanager
def reading(row: Row) -> Iterator[None]:
    """Turns an error in the block into one that names the row and its player."""
    try:
        yield
    except (Unclear, RuleError) as error:
        raise RuleError("players", f"Zeile {row.line.number} ({row.name[:40]}), {error}") from None


def details_in(row: Row, known: Player | None) -> Details:
    """The details whose cells are filled. A dash stands for none. Raises RuleError.

    `known` is the player if he is on the roster already.
    """
    found: dict[str, Any] = {}
    with reading(row):
        if text := row.cell("number"):
            found["number"] = None if key(text) == "-" else _number(row, text)
        for role in ("club", "team", "tandem"):
            if text := row.cell(role):
                found[role] = "" if key(text) in _NONE else text
        if (categories := _categories(row, known.categories if known else ())) is not None:
            found["categories"] = categories
        for role in ("paid", "fee"):
            if text := row.cell(role):
                found["paid"] = _paid(row, role, text)
        checked = checked_details(Player(id="", name=row.name, **found))
    return {name: getattr(checked, name) for name in found}


def _number(row: Row, text: str) -> int:
    number = as_number(text.strip("#.) "))
    if number is None:
        raise _unclear(row, "number", "ist keine ganze Zahl.")
    return number


def _categories(row: Row, before: tuple[str, ...]) -> tuple[str, ...] | None:
    """A column of crosses says nothing about the other categories, so those stay."""
    text = row.cell("categories")
    crosses = {name: _ticked(row, name) for name in CROSSED if row.cell(name)}
    if not (text or crosses):
        return None
    if text:
        words = (word.strip() for word in re.split(r"[,;/+&]| und ", text))
        before = tuple(_CATEGORY_OF.get(key(w), w) for w in words if key(w) not in _NONE)
    kept = (name for name in before if crosses.get(name, True))
    return (*kept, *(name for name, ticked in crosses.items() if ticked))


def _ticked(row: Row, category: str) -> bool:
    word = _word(row.cell(category))
    if _CATEGORY_OF.get(word) == category:
        return True
    if word not in _TICKS:
        raise _unclear(row, category, "ist unklar. Bitte „x“ schreiben oder leer lassen.")
    return _TICKS[word]


def _paid(row: Row, role: str, text: str) -> bool:
    word = _word(text)
    if word in _TICKS:
        return _TICKS[word]
    if _OPEN.match(word):
        return False
    if (_PAID.match(word) and not _DOUBT.search(text.lower())) or _DATE.fullmatch(text.lower()):
        return True
    with suppress(ValueError):
        cents = parse_euros(text)
        if cents and role == "fee":
            raise _unclear(
                row,
                role,
                "kann bezahlt oder erst fällig sein. Ist es bezahlt, nennen Sie die Spalte bitte "
                "„bezahlt“, sonst „fällig“.",
            )
        return cents > 0
    raise _unclear(row, role, "ist unklar. Bitte „ja“ oder „nein“ schreiben.")


def _word(text: str) -> str:
    """Without the mark that makes a tick an emoji. A spreadsheet's 1.0 is 1."""
    number = as_number(text)
    return key(text).replace("\ufe0f", "") if number is None else str(number)


def _unclear(row: Row, role: str, cause: str) -> Unclear:
    return Unclear(f"Spalte {quoted(row.header.title(role))}: {quoted(row.cell(role))} {cause}")
