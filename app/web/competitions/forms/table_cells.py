"""What the cells of one row in a table of players say about him."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from app.language import phrase, pphrase, t, translated
from app.rules import RuleError
from app.rules.categories import KNOWN_CATEGORIES, category_key
from app.rules.competition import Player
from app.rules.currencies import money
from app.rules.registration import Details, checked_details
from app.spreadsheets.cells import YES_NO, Unclear, as_number, key, quoted
from app.spreadsheets.messages import column_place, located
from app.web.common.forms.euros import parse_amount, parse_euros
from app.web.common.forms.units import OtherCurrency, with_plain_units
from app.web.competitions.forms.player_table import Row
from app.web.competitions.forms.team_names import unless_none

# In the font Wingdings, "ü" is a tick.
_TICKS = dict.fromkeys(("ok", "×", "√", "☑", "☒", "✅", "ü", "xx"), True) | {"☐": False} | YES_NO
_PAID = re.compile(
    r"(?:ja|bezahlt|bez|gezahlt|bar|überwiesen|überweisung|paypal|erledigt"
    r"|yes|paid|cash|check|cheque|card|transfer(?:red)?|venmo|received|done)\b"
)
_OPEN = re.compile(
    r"(?:noch )?(?:offen|nein|nicht|unbezahlt|ausstehend|fehlt)\b|-+ ?[€$£]?$"
    r"|(?:still )?(?:open|no|not|unpaid|outstanding|pending|due|owes)\b"
)
_DOUBT = re.compile(
    r"\b(?:nicht|noch|nur|wird|später|rest|offen|not|still|only|will|later|half"
    r"|part(?:ly|ial(?:ly)?)?|open|pending|due|owes|at the door)\b|\?"
)
_DATE = re.compile(
    r"[0-9]{1,4}[./-][0-9]{1,2}(?:\.|[./-][0-9]{2,4}(?:[ t][0-9:]+)?)"
    r"|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\.? [0-9]{1,2}(?:, [0-9]{4})?"
)
_WITH_AMOUNT = re.compile(r"[0-9][0-9.,-]* ?€|€ ?[0-9][0-9.,]*")
_AMOUNT_ALONE = re.compile(r"[^0-9 ]* ?[0-9][0-9.,-]* ?[^0-9 ]*")
_WORD_OR_SIGN = re.compile(r"[^0-9 ]+")
_MOST_FAULTS = 5
_NONE = ("-", "--", "0", "nein", "ohne", "kein", "keine", "keiner", "false", "falsch", "no", "none")
_CATEGORIES = {
    pphrase("category", "Damen"): (
        *("d", "w", "dame", "damen", "frau", "frauen", "weiblich"),
        *("f", "woman", "women", "lady", "ladies", "female"),
    ),
    pphrase("category", "Herren"): ("h", "m", "herr", "herren", "männlich", "man", "men", "male"),
    phrase("Jugend"): (
        "j",
        "jugend",
        "jugendlich",
        "jugendliche",
        "jugendlicher",
        "y",
        "youth",
        "juniors",
    ),
    phrase("Senioren"): ("s", "sen", "senior", "seniorin", "senioren", "seniorinnen", "seniors"),
}
_CATEGORY_OF = {word: name for name, words in _CATEGORIES.items() for word in words}


class Faults:
    """Collects a table's unclear cells, so that they can all be mended in one go."""

    def __init__(self) -> None:
        self._found: dict[tuple[int, str], str] = {}

    @contextmanager
    def reading(self, row: Row, role: str) -> Iterator[None]:
        """An error ends the block, and is noted with the row and its player, once for each cell."""
        try:
            yield
        except (Unclear, RuleError) as error:
            told = t(
                "Zeile %(row)s (%(name)s), %(cause)s",
                row=row.line.number,
                name=row.name[:40],
                cause=str(error),
            )
            self._found.setdefault((row.line.number, role), told)

    def check(self) -> None:
        """Raises RuleError if any cell was unclear."""
        told = [words for _, words in sorted(self._found.items())]
        if more := len(told[_MOST_FAULTS:]):
            told[_MOST_FAULTS:] = [
                t("Unklar sind insgesamt %(count)s Zellen.", count=_MOST_FAULTS + more)
            ]
        if told:
            raise RuleError("players", "\n".join(told))


def details_in(
    row: Row, known: Player | None, fee_cents: int, faults: Faults, currency: str
) -> Details:
    """The details whose cells are filled and clear. A dash stands for none.

    `known` is the player if he is on the roster already.
    """
    found = {}

    def take(name: str, value: object) -> None:
        given: Details = {name: value}
        found[name] = getattr(checked_details(Player(id="", name=row.name, **given)), name)

    with faults.reading(row, "number"):
        if text := row.cell("number"):
            take("number", None if key(text) == "-" else _number(row))
    for role in ("club", "team", "tandem"):
        with faults.reading(row, role):
            if text := row.cell(role):
                take(role, unless_none(text))
    with faults.reading(row, "categories"):
        if (categories := _categories(row, known.categories if known else ())) is not None:
            take("categories", categories)
    for role in ("paid", "fee"):
        with faults.reading(row, role):
            if text := row.cell(role):
                # Whoever is ticked as paid may have brought the rest to the door.
                _check_amount(row, 0 if known and known.paid else fee_cents, currency)
                take("paid", _paid(row, role, text, currency))
    return found


def number_in(row: Row) -> int | None:
    """None unless the row has a readable start number."""
    return as_number(row.cell("number").strip("#.) "))


def amount_in(row: Row, currency: str) -> int:
    """The cents that the column "bezahlt" names, as in "10" or "bar 10 €", or else 0."""
    text = row.cell("paid").lower()
    if _word(text) in _TICKS or _OPEN.match(text):
        return 0
    with suppress(ValueError):
        text = _WORD_OR_SIGN.sub(lambda word: _plain(word[0], currency), text)
        within = _WITH_AMOUNT.search(text)
        return parse_euros(within[0] if within else text)
    return 0


def _plain(word: str, currency: str) -> str:
    """A remark may hold what looks like another currency, such as the initial in "bei R."."""
    try:
        return with_plain_units(word, currency)
    except OtherCurrency:
        return word


def _check_amount(row: Row, fee_cents: int, currency: str) -> None:
    """A row with several players may name the fee of one, or of all."""
    if _AMOUNT_ALONE.fullmatch(text := _PAID.sub("", row.cell("paid").lower()).strip()):
        try:
            with_plain_units(text, currency)
        except OtherCurrency as error:
            raise _unclear(row, "paid", str(error)) from None
    if fee_cents and amount_in(row, currency) not in (
        0,
        fee_cents,
        fee_cents * len(row.header.names),
    ):
        cell = quoted(row.cell("paid"))
        cause = t(
            "%(cell)s ist nicht das Startgeld von %(fee)s. Bitte „ja“ schreiben, wenn es ganz "
            "bezahlt ist, sonst „nein“.",
            cell=cell,
            fee=money(fee_cents, currency),
        )
        raise _unclear(row, "paid", cause)


def _number(row: Row) -> int:
    number = number_in(row)
    if number is None:
        text = row.cell("number")
        raise _unclear(row, "number", t("%(text)s ist keine ganze Zahl.", text=quoted(text)))
    return number


def _categories(row: Row, before: tuple[str, ...]) -> tuple[str, ...] | None:
    """A column of crosses says nothing about the other categories, so those stay.

    One that we know is named in the user's language, unless the player has it in another.
    """
    text = row.cell("categories")
    held = {category_key(name): name for name in before}

    def named(category: str) -> str:
        return held.get(category_key(category), translated(category))

    crosses = {named(name): _ticked(row, name) for name in KNOWN_CATEGORIES if row.cell(name)}
    if not (text or crosses):
        return None
    if text:
        words = (word.strip() for word in re.split(r"[,;/+&]| und | and ", text))
        before = tuple(
            named(_CATEGORY_OF[key(word)]) if key(word) in _CATEGORY_OF else word
            for word in words
            if key(word) not in _NONE
        )
    kept = (name for name in before if crosses.get(name, True))
    return (*kept, *(name for name, ticked in crosses.items() if ticked))


def _ticked(row: Row, category: str) -> bool:
    word = _word(row.cell(category))
    if _CATEGORY_OF.get(word) == category:
        return True
    if word not in _TICKS:
        text = row.cell(category)
        raise _unclear(
            row,
            category,
            t("%(text)s ist unklar. Bitte „x“ schreiben oder leer lassen.", text=quoted(text)),
        )
    return _TICKS[word]


def _paid(row: Row, role: str, text: str, currency: str) -> bool:
    word = _word(text)
    if word in _TICKS:
        return _TICKS[word]
    if _OPEN.match(word):
        return False
    if (_PAID.match(word) and not _DOUBT.search(text.lower())) or _DATE.fullmatch(text.lower()):
        return True
    with suppress(ValueError):
        cents = parse_amount(text, currency)
        if cents and role == "fee":
            raise _unclear(
                row,
                role,
                t(
                    "%(text)s kann bezahlt oder erst fällig sein. Ist es bezahlt, nennen Sie die "
                    "Spalte bitte „bezahlt“, sonst „fällig“.",
                    text=quoted(text),
                ),
            )
        return cents > 0
    raise _unclear(
        row, role, t("%(text)s ist unklar. Bitte „ja“ oder „nein“ schreiben.", text=quoted(text))
    )


def _word(text: str) -> str:
    """Without the mark that makes a tick an emoji. A spreadsheet's 1.0 is 1."""
    number = as_number(text)
    return key(text).replace("\ufe0f", "") if number is None else str(number)


def _unclear(row: Row, role: str, cause: str) -> Unclear:
    return Unclear(located(column_place(quoted(row.header.title(role))), cause))
