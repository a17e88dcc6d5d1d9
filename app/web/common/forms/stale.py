"""A form that was open while its values were changed elsewhere.

Such a form carries the values that it opened with. Only what the user changed of those is saved,
and where the same field was changed elsewhere, he is asked first.
"""

import datetime
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field

from app.rules.words import listed
from app.web.common.forms.fields import RulesForm, Typed


class Merge:
    """`now` is the form as it would open now. `typed` is what was posted, or else `now`."""

    def __init__(self, form: type[RulesForm], now: Typed, typed: Typed) -> None:
        self.fields = MultiDict(now)
        """What to save: the user's changes on top of the present values."""
        self.overtaken: list[Field] = []
        """The fields that both have changed, with their present values."""
        self.kept_others = False
        """Whether `fields` holds a change that the user has not seen."""
        self._opened = MultiDict(parse_qsl(typed["opened"]) if "opened" in typed else now)
        for field in form(now):
            was, his, present = (_values(x, field.name) for x in (self._opened, typed, now))
            if his == was:
                self.kept_others |= present != was
                continue
            self.fields.setlist(field.name, typed.getlist(field.name))
            if present not in (was, his):
                self.overtaken.append(field)
                # He is told once, and his next save overwrites it.
                self._opened.setlist(field.name, present)
        # WTForms takes a name without a value for a field that was filled in.
        self.fields = MultiDict(list(self.fields.items(multi=True)))

    def may_save(self, *, changes: bool) -> bool:
        """A form sent twice `changes` nothing, although its "50" reads "0,50 €" by then."""
        return not (self.overtaken and changes)

    @property
    def opened(self) -> str:
        """For the hidden field of that name."""
        return urlencode(list(self._opened.items(multi=True)))

    @property
    def warning(self) -> str:
        if not self.overtaken:
            return ""
        told = listed([f"{field.label.text} (jetzt {_shown(field)})" for field in self.overtaken])
        return (
            f"Nicht gespeichert. Inzwischen an anderer Stelle geändert: {told}. "
            "Soll trotzdem Ihre Eingabe gelten, speichern Sie noch einmal."
        )


def _values(fields: Typed, name: str) -> list[str]:
    return sorted(filter(None, (value.strip() for value in fields.getlist(name))))


def _shown(field: Field) -> str:
    if isinstance(field, BooleanField):
        return "mit Haken" if field.data else "ohne Haken"
    if isinstance(field.data, datetime.date):
        return f"{field.data:%d.%m.%Y}"
    if hasattr(field, "iter_choices"):
        values = [str(label) for _, label, chosen, _ in field.iter_choices() if chosen]
    else:
        values = field.raw_data or []
    return f"„{', '.join(values)}“" if any(values) else "leer"
