"""An amount in euros or another whole unit, as people type it."""

import re
from collections.abc import Callable
from typing import Any

from wtforms import Field
from wtforms.widgets import TextInput

from app.language import GERMAN, current, joined, phrase
from app.rules.currencies import CURRENCIES, EURO
from app.web.common.forms.units import with_plain_units

_LONGEST = 40
_SPELLINGS = [
    re.compile(r"(?=[.,]?[0-9])([0-9]*)(?:[.,]([0-9]{0,2}))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:[. '’][0-9]{3})+)(?:,([0-9]{0,2}))?"),
    # As in English. The point is needed, since 1,200 alone may be a slip for 1,20.
    re.compile(r"([1-9][0-9]{0,2}(?:[, '’][0-9]{3})+)\.([0-9]{1,2})"),
]
_SWAPPED_SIGNS = str.maketrans(".,", ",.")


def parse_amount(typed: str, currency: str) -> int:
    """As `parse_euros`, with this currency's signs and names. Those of another are refused."""
    return parse_euros(with_plain_units(typed, currency), currency)


def parse_euros(typed: str, currency: str = EURO) -> int:
    """The cents in 12, 12,5, 12.50, 12,-, 1.200,00 € or 50 Cent. ValueError names the cause.

    Outside German it also parses $5 and 50¢. Where the decimal sign is a point, 1,200 is 1200.
    """
    unreadable = phrase(
        "Bitte einen Betrag in %(unit)s eingeben, etwa 12 oder 12,50.",
        unit=CURRENCIES[currency].whole,
    )
    text = " ".join(typed.lower().split())
    if len(text) > _LONGEST:
        raise ValueError(unreadable)
    if current() != GERMAN:
        text = re.sub(r"\$|dollars?|euros", "€", re.sub(r"(?:¢|c)$", "ct", text))
    if cents := re.fullmatch(r"([0-9]+) ?(?:cents?|ct\.?)", text):
        return int(cents[1])
    text = re.sub(r"^(?:€|euro?) ?| ?(?:€|euro?)$", "", text)
    if text.startswith(("-", "−", "–")):
        raise ValueError(
            phrase("Bitte ohne Minus eingeben. Die Richtung folgt aus der Art der Buchung.")
        )
    text = re.sub(r"^\+ ?|(?<=[.,])[-–—]+$", "", text)
    if current().decimal_sign == ".":
        text = text.translate(_SWAPPED_SIGNS)
    for spelling in _SPELLINGS:
        if match := spelling.fullmatch(text):
            whole, decimals = match.groups("")
            return int(re.sub(r"\D", "", whole) + decimals.ljust(2, "0"))
    if re.fullmatch(r"[0-9]*[.,][0-9]{3,}", text):
        raise ValueError(phrase("Möglich sind höchstens zwei Stellen nach dem Komma, etwa 12,50."))
    raise ValueError(unreadable)


class EurosField(Field):
    """A required amount, as cents. It shows what was typed, and `app.rules` checks its range."""

    widget = TextInput()
    data: int | None

    def __init__(self, label: str, hint: Callable[[str], str], **options: Any) -> None:
        """The form must have a `currency` before it makes its fields. `hint` gets its name."""
        self._currency: str = options["_form"].currency
        super().__init__(label, description=hint(CURRENCIES[self._currency].whole), **options)

    def process_formdata(self, valuelist: list[str]) -> None:
        try:
            self.data = parse_amount(valuelist[0] if valuelist else "", self._currency)
        except ValueError as error:
            raise ValueError(joined(": ", [self.label.text, str(error)])) from None

    def _value(self) -> str:
        return str(self.raw_data[0]) if self.raw_data else ""
