"""A form that was open while its values were changed elsewhere.

The form carries the values that it opened with, in the hidden field `opened`. Only the fields that
the user changed are saved. If one of them was also changed elsewhere, the user is asked first.
"""

import datetime
from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field

from app.language import joined, pgettext, t
from app.rules.dates import day
from app.rules.words import listed
from app.web.common.forms.fields import RulesForm, Typed


class Merge:
    """A three-way merge of a form's values: as it opened, as posted, and as stored now.

    `now` is the form as it would open now. `typed` is what was posted, or else `now`.
    """

    def __init__(self, form: Callable[[Typed], RulesForm], now: Typed, typed: Typed) -> None:
        self.fields = MultiDict(now)
        """What to save: the user's changes on top of the present values."""
        self.overtaken: list[Field] = []
        """The fields that both the user and someone else have changed, with their stored values."""
        self.kept_others = False
        """Whether `fields` holds a change that the user has not seen."""
        self._opened = MultiDict(parse_qsl(typed["opened"]) if "opened" in typed else now)
        for field in form(now):
            was, posted, present = (_values(x, field.name) for x in (self._opened, typed, now))
            if posted == was:
                self.kept_others |= present != was
                continue
            self.fields.setlist(field.name, typed.getlist(field.name))
            if present not in (was, posted):
                self.overtaken.append(field)
                # Warn only once: saving again overwrites the other change.
                self._opened.setlist(field.name, present)
        # Drop names without a value, which WTForms would treat as fields that were filled in.
        self.fields = MultiDict(list(self.fields.items(multi=True)))

    def may_save(self, *, changes: bool) -> bool:
        """False if there is a conflict and saving `changes` something.

        A form that is sent twice changes nothing, but can look like a conflict: its "50" has been
        stored and now reads "0,50 €".
        """
        return not (self.overtaken and changes)

    @property
    def opened(self) -> str:
        """The value for the hidden field `opened`."""
        return urlencode(list(self._opened.items(multi=True)))

    @property
    def notice(self) -> str:
        """The value of `?erledigt=` for the page that follows the saving."""
        return "vereint" if self.kept_others else "gespeichert"

    @property
    def warning(self) -> str:
        if not self.overtaken:
            return ""
        changes = [
            t("%(label)s (jetzt %(value)s)", label=field.label.text, value=_shown(field))
            for field in self.overtaken
        ]
        return t(
            "Nicht gespeichert. Inzwischen an anderer Stelle geändert: %(changes)s. "
            "Soll trotzdem Ihre Eingabe gelten, speichern Sie noch einmal.",
            changes=listed(changes),
        )


def _values(fields: Typed, name: str) -> list[str]:
    return sorted(filter(None, (value.strip() for value in fields.getlist(name))))


def _shown(field: Field) -> str:
    if isinstance(field, BooleanField):
        return t("mit Haken") if field.data else t("ohne Haken")
    if isinstance(field.data, datetime.date):
        return day(field.data)
    if hasattr(field, "iter_choices"):
        values = [str(label) for _, label, chosen, _ in field.iter_choices() if chosen]
    else:
        values = field.raw_data or []
    return t("„%(name)s“", name=joined(", ", values)) if any(values) else pgettext("field", "leer")
