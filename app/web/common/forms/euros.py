"""An amount in euros, as people type it."""

import re

from wtforms import Field
from wtforms.widgets import TextInput

from app.language import GERMAN, current, joined, phrase

_LONGEST = 40
_SPELLINGS = [
    re.compile(r"(?=[.,]?[0-9])([0-9]*)(?:[.,]([0-9]{0,2}))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:[. '’][0-9]{3})+)(?:,([0-9]{0,2}))?"),
    # As in English. The point is needed, since 1,200 alone may be a slip for 1,20.
    re.compile(r"([1-9][0-9]{0,2}(?:[, '’][0-9]{3})+)\.([0-9]{1,2})"),
]
_SWAPPED_SIGNS = str.maketrans(".,", ",.")
_UNREADABLE = phrase("Bitte einen Betrag in Euro eingeben, etwa 12 oder 12,50.")


def parse_euros(typed: str) -> int:
    """The cents in 12, 12,5, 12.50, 12,-, 1.200,00 € or 50 Cent. ValueError names the cause.

    Outside German it also parses $5 and 50¢. Where the decimal sign is a point, 1,200 is 1200.
    """
    text = " ".join(typed.lower().split())
    if len(text) > _LONGEST:
        raise ValueError(_UNREADABLE)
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
    raise ValueError(_UNREADABLE)


class EurosField(Field):
    """A required amount, as cents. It shows what was typed, and `app.rules` checks its range."""

    widget = TextInput()
    data: int | None

    def process_formdata(self, valuelist: list[str]) -> None:
        try:
            self.data = parse_euros(valuelist[0] if valuelist else "")
        except ValueError as error:
            raise ValueError(joined(": ", [self.label.text, str(error)])) from None

    def _value(self) -> str:
        return str(self.raw_data[0]) if self.raw_data else ""
