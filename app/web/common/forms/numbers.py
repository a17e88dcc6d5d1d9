"""Whole numbers as people type them."""

import re

from wtforms import Field
from wtforms.widgets import TextInput

_NUMBER = re.compile(r"[+-]?([0-9]{1,9}|[0-9]{1,3}(\.[0-9]{3}){1,2})")


def parse_number(typed: str) -> int | None:
    """A whole number, or else None. Accepts any dash as a minus, and dots between thousands."""
    plain = re.sub(r"\s", "", re.sub("[−–—]", "-", typed))
    return int(plain.replace(".", "")) if _NUMBER.fullmatch(plain) else None


class NumberField(Field):
    """An optional whole number. It shows what was typed, and `app.rules` checks its range."""

    widget = TextInput()
    data: int | None

    def process_formdata(self, valuelist: list[str]) -> None:
        if not valuelist:
            return
        self.data = parse_number(valuelist[0])
        if self.data is None and valuelist[0].strip():
            raise ValueError(f"{self.label.text}: Bitte eine ganze Zahl eingeben.")

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else str(self.data)
