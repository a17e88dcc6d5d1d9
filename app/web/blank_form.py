"""What a blank sheet is asked for with: the query of /blank.pdf."""

import re

from wtforms import Field, Form, RadioField, StringField, ValidationError

from app.rules import RuleError
from app.rules.lists import MAX_DEALS, SCORING_NAMES
from app.rules.words import MAX_NAME, MAX_TITLE, clean_text
from app.web.date_field import TypedDateField


class _Choice(RadioField):
    """Takes a choice's value or its label, in any letter case, and the default for none."""

    def process_formdata(self, valuelist: list[str]) -> None:
        typed = _plain(valuelist[0]) if valuelist else ""
        known = {
            _plain(spelling): choice.value
            for choice in self.iter_choices()
            for spelling in (choice.value, choice.label)
        }
        self.data = known.get(typed) if typed else self.default

    def pre_validate(self, form: object) -> None:
        if self.data is None:
            *others, last = (choice.label for choice in self.iter_choices())
            raise ValidationError(f"{self.label.text}: Möglich sind {', '.join(others)} und {last}.")


def _plain(text: str) -> str:
    return re.sub(r"[\s_-]+", " ", text).strip().lower()


class _Words(StringField):
    """One clean line of at most `limit` characters."""

    def __init__(self, label: str, limit: int, **options: object) -> None:
        super().__init__(label, default="", render_kw={"maxlength": limit}, **options)
        self._limit = limit

    def pre_validate(self, form: object) -> None:
        try:
            self.data = clean_text(self.name, self.label.text, self.data or "", self._limit)
        except RuleError as error:
            raise ValidationError(error.message) from None


class BlankForm(Form):
    """Every field may be left out: the default is a Seeger-Fabian list of twelve rounds for four."""

    players = _Choice("Spieler am Tisch", choices=["3", "4", "5"], default="4")
    deals = StringField(
        "Anzahl der Spiele",
        description="Leer lassen für 12 Runden: 36 Spiele zu dritt, 48 zu viert, 60 zu fünft.",
        default="",
        render_kw={"inputmode": "numeric"},
    )
    scoring = _Choice("Wertung", choices=list(SCORING_NAMES.items()), default="seeger_fabian")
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
        if not re.fullmatch(r"[0-9]{1,6}|1\.000", typed) or not 1 <= (self.length or 0) <= MAX_DEALS:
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
