"""Whole numbers as people type them."""

import re

from wtforms import Field
from wtforms.widgets import TextInput

from app.language import current, joined, phrase

_NUMBER = re.compile(r"[+-]?([0-9]{1,9}|[0-9]{1,3}( [0-9]{3}){1,2})")


def parse_number(typed: str) -> int | None:
    """A whole number, or else None. Accepts any dash as a minus, and 1.200 or in English 1,200."""
    between_thousands = "," if current().decimal_sign == "." else "."
    plain = re.sub(r"\s", "", re.sub("[−–—]", "-", typed)).replace(between_thousands, " ")
    return int(plain.replace(" ", "")) if _NUMBER.fullmatch(plain) else None


class NumberField(Field):
    """An optional whole number. It shows what was typed, and `app.rules` checks its range."""

    widget = TextInput()
    data: int | None

    def process_formdata(self, valuelist: list[str]) -> None:
        if not valuelist:
            return
        self.data = parse_number(valuelist[0])
        if self.data is None and valuelist[0].strip():
            raise ValueError(
                joined(": ", [self.label.text, phrase("Bitte eine ganze Zahl eingeben.")])
            )

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else str(self.data)
