"""What a blank sheet is asked for with: the query of /blank.pdf."""

import re
from typing import Any

from wtforms import Field, Form, RadioField, SelectChoice, StringField, ValidationError

from app.rules import RuleError
from app.rules.lists import MAX_DEALS, SCORING_NAMES
from app.rules.words import MAX_NAME, MAX_TITLE, clean_text, listed
from app.web.date_field import TypedDateField


class _Choice(RadioField):
    """Takes a choice's value or its label, in any letter case, and the default for none."""

    def __init__(self, label: str, names: dict[str, str], **options: Any) -> None:
        choices = [SelectChoice(value, name) for value, name in names.items()]
        super().__init__(label, choices=choices, **options)
        self._names = names

    def process_formdata(self, valuelist: list[str]) -> None:
        typed = _plain(valuelist[0]) if valuelist else ""
        known = {
            _plain(spelling): value
            for value, name in self._names.items()
            for spelling in (value, name)
        }
        self.data = known.get(typed) if typed else self.default

    def pre_validate(self, form: object) -> None:
        if self.data is None:
            raise ValidationError(
                f"{self.label.text}: Möglich sind {listed(list(self._names.values()))}."
            )


def _plain(text: str) -> str:
    return re.sub(r"[\s_-]+", " ", text).strip().lower()


class _Words(StringField):
    """One clean line of at most `limit` characters."""

    def __init__(self, label: str, limit: int, **options: Any) -> None:
        super().__init__(label, default="", render_kw={"maxlength": limit}, **options)
        self._limit = limit

    def pre_validate(self, form: object) -> None:
        try:
            self.data = clean_text(self.name, str(self.label.text), self.data or "", self._limit)
        except RuleError as error:
            raise ValidationError(error.message) from None


class BlankForm(Form):
    """Every field may be left out. The default is Seeger-Fabian, twelve rounds for four."""

    players = _Choice("Spieler am Tisch", {seats: seats for seats in "345"}, default="4")
    deals = StringField(
        "Anzahl der Spiele",
        description="Leer lassen für 12 Runden: 36 Spiele zu dritt, 48 zu viert, 60 zu fünft.",
        default="",
        render_kw={"inputmode": "numeric"},
    )
    scoring = _Choice(
        "Wertung", {str(key): name for key, name in SCORING_NAMES.items()}, default="seeger_fabian"
    )
    title = _Words("Titel", MAX_TITLE)
    date = TypedDateField("Datum", description="Zum Beispiel 26.12.2026")
    name1 = _Words("Spieler 1", MAX_NAME)
    name2 = _Words("Spieler 2", MAX_NAME)
    name3 = _Words("Spieler 3", MAX_NAME)
    name4 = _Words("Spieler 4", MAX_NAME)
    name5 = _Words("Spieler 5", MAX_NAME)

    @property
    def names(self) -> list[StringField]:
        return [self.name1, self.name2, self.name3, self.name4, self.name5]

    @property
    def length(self) -> int | None:
        """The number of deals of a valid form; None for the usual one."""
        digits = re.sub(r"\D", "", self.deals.data or "")
        return int(digits) if digits else None

    def validate_deals(self, field: Field) -> None:
        typed = (field.data or "").strip()
        if not typed:
            return
        if (
            not re.fullmatch(r"[0-9]{1,6}|1\.000", typed)
            or not 1 <= (self.length or 0) <= MAX_DEALS
        ):
            raise ValidationError(
                f"{field.label.text}: Möglich sind ganze Zahlen von 1 bis {MAX_DEALS}."
            )

    def validate(self, extra_validators: object = None) -> bool:
        """Also refuses a name that would find no column."""
        valid = super().validate()
        seats = int(self.players.data or len(self.names))
        for field in self.names[seats:]:
            if field.data:
                field.errors = [f"{field.label.text}: Am Tisch sitzen nur {seats} Spieler."]
                valid = False
        return valid
