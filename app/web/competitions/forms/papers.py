"""What an organiser chooses before he prints start cards or certificates."""

import datetime
import re
from collections.abc import Mapping, Sequence

from wtforms import (
    BooleanField,
    Field,
    SelectChoice,
    SelectField,
    SelectMultipleField,
    ValidationError,
)

from app.language import joined, phrase, t
from app.rules.competition import MAX_ROSTER
from app.rules.words import MAX_NAME
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import RulesForm, Typed, WordsField
from app.web.common.forms.numbers import NumberField

MOST_CARD_ROWS = 8
_GONE = phrase("Diese Auswahl gibt es nicht oder nicht mehr. Bitte neu wählen.")


def with_defaults(query: Typed, defaults: Mapping[str, str | Sequence[str]]) -> Typed:
    """The query, with a default for each field that it lacks.

    An unticked box is lacking too, so nothing is added to a form that says it was `sent`.
    """
    typed = query.copy()
    for name, value in () if "sent" in query else defaults.items():
        typed.setlistdefault(name, [value] if isinstance(value, str) else list(value))
    return typed


def _offer(field: SelectField, labels: Mapping[str, str]) -> None:
    field.choices = [SelectChoice(value, label) for value, label in labels.items()]


def _offered(_form: RulesForm, field: SelectField) -> None:
    chosen = field.data if isinstance(field.data, list) else [field.data]
    if not {value for value, *_ in field.iter_choices()}.issuperset(chosen):
        raise ValidationError(joined(": ", [field.label.text, _GONE]))


class _PlacesField(NumberField):
    """A last place, also as "3." or "3rd". Empty, or "alle", is no limit."""

    def process_formdata(self, valuelist: list[str]) -> None:
        typed = [re.sub(r"(\.|(?<=\d)(st|nd|rd|th))$", "", text.strip()) for text in valuelist[:1]]
        super().process_formdata(
            ["" if text.lower() in ("alle", "all") else text for text in typed]
        )


class StartCardsForm(RulesForm):
    who = SelectField(phrase("Für wen"), [_offered], validate_choice=False)
    date = PickedDateField(phrase("Datum"))
    series = NumberField(
        phrase("Zahl der Serien"), description=phrase("Jede Serie bekommt eine Zeile.")
    )

    def __init__(self, typed: Typed, who: Mapping[str, str]) -> None:
        super().__init__(typed)
        _offer(self.who, who)

    def validate_date(self, field: Field) -> None:
        if not (isinstance(field.data, datetime.date) or field.errors):
            raise ValidationError(t("Datum: Bitte Tag, Monat und Jahr angeben."))

    def validate_series(self, field: NumberField) -> None:
        if not (field.errors or 1 <= (field.data or 0) <= MOST_CARD_ROWS):
            raise ValidationError(
                t(
                    "%(label)s: Möglich sind 1 bis %(most)s.",
                    label=field.label.text,
                    most=MOST_CARD_ROWS,
                )
            )


class CertificatesForm(RulesForm):
    standings = SelectField(phrase("Tabelle"), [_offered], validate_choice=False)
    contests = SelectMultipleField(phrase("Wertungen"), [_offered], validate_choice=False)
    places = _PlacesField(
        phrase("Bis Platz"), description=phrase("Leer lassen, wenn alle eine bekommen.")
    )
    each_member = BooleanField(
        phrase("Für jedes Mitglied eine eigene Urkunde"),
        description=phrase("Sonst eine für jede Mannschaft und jedes Tandem."),
    )
    town = WordsField(
        phrase("Ort"), MAX_NAME, description=phrase("Steht mit dem Datum über den Unterschriften.")
    )
    date = PickedDateField(phrase("Datum"), description=phrase("Leer lassen für den Spieltag."))
    left = WordsField(phrase("Unter der linken Linie"), MAX_NAME)
    right = WordsField(phrase("Unter der rechten Linie"), MAX_NAME)

    def __init__(
        self, typed: Typed, standings: Mapping[str, str], contests: Mapping[str, str]
    ) -> None:
        super().__init__(typed)
        _offer(self.standings, standings)
        _offer(self.contests, contests)

    def validate_contests(self, field: SelectMultipleField) -> None:
        if not field.data:
            raise ValidationError(t("Wertungen: Bitte mindestens eine ankreuzen."))

    def validate_places(self, field: NumberField) -> None:
        if field.data is not None and not 1 <= field.data <= MAX_ROSTER:
            raise ValidationError(
                t(
                    "%(label)s: Möglich sind 1 bis %(most)s.",
                    label=field.label.text,
                    most=MAX_ROSTER,
                )
            )
