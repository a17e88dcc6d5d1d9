"""Cleaning the texts that users type, and formatting numbers and names."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from functools import reduce

from app.language.phrases import decimal, joined, phrase, pphrase
from app.rules.errors import RuleError

MAX_NAME = 40
MAX_TITLE = 100
MAX_NOTE = 200
_MOST_PARTS_OF_A_LETTER = 4

_TABLE_TITLE = re.compile("(.*) – Serie ([0-9]+), Tisch ([0-9]+)")
_SPACE = re.compile("[ \t\n\r\u00a0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff]+")
# Control codes, the marks that reverse the text after them, and what is no character at all.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# Spaces, and what Unicode lets a font ignore: joiners, fillers, variation selectors and tags.
_INVISIBLE = re.compile(
    "[\\s\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3"
    "\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)


def is_invisible(text: str) -> bool:
    """Whether it has characters, but none that shows."""
    return bool(_INVISIBLE.fullmatch(text))


def single_spaced(text: str) -> str:
    return _SPACE.sub(" ", text).strip(" ")


def clean_text(field: str, label: str, text: str, limit: int) -> str:
    """One line, with single spaces and composed accents."""
    text = single_spaced(text)
    # NFC takes quadratic time on a long run of accents, so skip it if the text is too long anyway.
    if len(text) <= limit * _MOST_PARTS_OF_A_LETTER:
        text = unicodedata.normalize("NFC", text)
    if len(text) > limit:
        raise RuleError(
            field,
            phrase(
                "%(label)s: Höchstens %(limit)s Zeichen sind möglich.", label=label, limit=limit
            ),
        )
    if _UNPRINTABLE.search(text):
        raise RuleError(
            field,
            phrase("%(label)s: Der Text enthält ein unsichtbares Steuerzeichen.", label=label),
        )
    return text


def clean_names(names: Sequence[str]) -> tuple[str, ...]:
    """Names that are filled in and differ by more than letter case."""
    cleaned: dict[str, str] = {}
    for index, typed in enumerate(names):
        field, label = f"players.{index}", phrase("Spieler %(number)s", number=index + 1)
        name = clean_text(field, label, typed, MAX_NAME)
        if not name:
            raise RuleError(field, phrase("%(label)s: Der Name fehlt.", label=label))
        if name.lower() in cleaned:
            raise RuleError(
                field,
                phrase(
                    "%(label)s: „%(name)s“ gibt es schon. "
                    "Bitte etwas ergänzen, etwa den Nachnamen.",
                    label=label,
                    name=name,
                ),
            )
        cleaned[name.lower()] = name
    return tuple(cleaned.values())


def check_visible(field: str, label: str, name: str) -> None:
    if is_invisible(name):
        raise RuleError(
            field, phrase("%(label)s: Der Name besteht nur aus unsichtbaren Zeichen.", label=label)
        )


def check_new_names(names: Sequence[str], known: Container[str] = ()) -> None:
    """Refuses an invisible name among cleaned `names`, unless it is already `known`.

    `score` does not check this, so a stored list with such a name still works.
    """
    for index, name in enumerate(names):
        if name not in known:
            check_visible(f"players.{index}", phrase("Spieler %(number)s", number=index + 1), name)


def distinct(names: Iterable[str], key: Callable[[str], str] = str.casefold) -> list[str]:
    """Without the empty ones and the repeats of a `key`. The first spelling stays."""
    found: dict[str, str] = {}
    for name in filter(None, names):
        found.setdefault(key(name), name)
    return list(found.values())


def table_title(title: str, series: object, table: object) -> str:
    return phrase(
        "%(title)s – Serie %(series)s, Tisch %(table)s", title=title, series=series, table=table
    )


def shown_title(title: str) -> str:
    """A list's title for a heading. That of a competition's table is stored in German."""
    of_a_table = _TABLE_TITLE.fullmatch(title)
    return table_title(*of_a_table.groups()) if of_a_table else title or "Skatliste"


def points(number: int) -> str:
    """A total, with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """An entry, which shows its plus sign too."""
    return f"+{number}" if number > 0 else points(number)


def euros(cents: int) -> str:
    """Released. `currencies.money` serves every currency."""
    return with_unit(cents, "€")


def with_unit(cents: int, unit: str) -> str:
    whole, rest = divmod(abs(cents), 100)
    sign, amount = "−" if cents < 0 else "", decimal(f"{whole}.{rest:02}")
    return pphrase("money", "%(sign)s%(amount)s\u00a0%(unit)s", sign=sign, amount=amount, unit=unit)


def listed(names: Sequence[str]) -> str:
    """Names as a sentence lists them: Lena, Tom und Mia."""
    if len(names) < 2:
        return joined("", names)
    return phrase("%(some)s und %(last)s", some=joined(", ", names[:-1]), last=names[-1])


def either(names: Sequence[str]) -> str:
    """Names as a sentence offers them: Karo oder Herz oder Null."""
    return reduce(lambda one, other: phrase("%(one)s oder %(other)s", one=one, other=other), names)
