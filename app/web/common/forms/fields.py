"""Fields that several forms share, and a base form that shows a RuleError at its field."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import Form, RadioField, SelectChoice, StringField, ValidationError

from app.language import joined, languages, phrase
from app.language.phrases import said
from app.rules import RuleError
from app.rules.words import clean_text, listed

Typed = MultiDict[str, str]
"""A form's raw fields as they were sent, before any is parsed."""


class ChoiceField(RadioField):
    """Accepts a choice's value or label, in any letter case and language. Empty is the default."""

    def __init__(self, label: str, names: Mapping[str, str], **options: Any) -> None:
        choices = [SelectChoice(value, name) for value, name in names.items()]
        super().__init__(label, choices=choices, **options)
        self._names = names

    def process_formdata(self, valuelist: list[str]) -> None:
        typed = _plain(valuelist[0]) if valuelist else ""
        meant = (value for spelling, value in self._spellings() if _plain(spelling) == typed)
        self.data = next(meant, None) if typed else self.default

    def _spellings(self) -> Iterator[tuple[str, str]]:
        """Each with its value. The values come first, since they need no catalogue."""
        for value in self._names:
            yield value, value
        for language in languages().values():
            for value, name in self._names.items():
                yield said(language, name), value

    def pre_validate(self, form: object) -> None:
        if self.data is None:
            cause = phrase("Möglich sind %(kinds)s.", kinds=listed(list(self._names.values())))
            raise ValidationError(joined(": ", [self.label.text, cause]))


def _plain(text: str) -> str:
    return re.sub(r"[\s_-]+", " ", text).strip().lower()


class WordsField(StringField):
    """One line of text of at most `limit` characters, normalised by `clean_text`."""

    def __init__(self, label: str, limit: int, **options: Any) -> None:
        super().__init__(label, default="", render_kw={"maxlength": limit}, **options)
        self._limit = limit

    def pre_validate(self, form: object) -> None:
        try:
            self.data = clean_text(self.name, str(self.label.text), self.data or "", self._limit)
        except RuleError as error:
            raise ValidationError(error.message) from None


class RulesForm(Form):
    """A form that only parses its fields, and leaves checking their values to `app.rules`."""

    def check(self) -> None:
        """Raises RuleError for the first field that cannot be read."""
        self.validate()
        for field in self:
            if field.errors:
                raise RuleError(field.name, field.errors[0])

    @staticmethod
    def field_of(error: RuleError) -> str:
        """The name of the form field that the error's dotted path points to."""
        match (error.field or "").split("."):
            case ["players", index]:
                return f"name{int(index) + 1}"
            case ["rules", rule, *_]:
                return rule
        return error.field or ""

    def show(self, error: RuleError) -> None:
        """Attaches the error's message to its field, or else to the whole form."""
        name = self.field_of(error)
        if name in self:
            field = self[name]
            field.errors = [error.message]
            # Scroll to the field: the page reloads at its top, and the house rules are far down.
            field.render_kw = {**(field.render_kw or {}), "autofocus": True}
        elif name.startswith("deals."):
            deal = phrase("Spiel %(number)s", number=int(name.split(".")[1]) + 1)
            self.form_errors = [joined(": ", [deal, error.message])]
        else:
            self.form_errors = [error.message]
