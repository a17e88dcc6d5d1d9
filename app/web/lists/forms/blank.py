"""The options for a blank sheet: the query of /blank.pdf."""

import re

from wtforms import Field, StringField, ValidationError

from app.language import phrase, t
from app.rules.lists import MAX_DEALS, SCORING_NAMES
from app.rules.words import MAX_NAME, MAX_TITLE
from app.web.common.forms.dates import TypedDateField
from app.web.common.forms.fields import ChoiceField, WordsField
from app.web.common.paper import PaperForm


class BlankForm(PaperForm):
    """Every field may be left out. The default is Seeger-Fabian, twelve rounds for four."""

    players = ChoiceField(
        phrase("Spieler am Tisch"), {seats: seats for seats in "345"}, default="4"
    )
    deals = StringField(
        phrase("Anzahl der Spiele"),
        description=phrase(
            "Leer lassen für 12 Runden: 36 Spiele zu dritt, 48 zu viert, 60 zu fünft."
        ),
        default="",
        render_kw={"inputmode": "numeric"},
    )
    scoring = ChoiceField(
        phrase("Wertung"),
        {str(key): name for key, name in SCORING_NAMES.items()},
        default="seeger_fabian",
    )
    title = WordsField(phrase("Titel"), MAX_TITLE)
    date = TypedDateField(phrase("Datum"), description=phrase("Zum Beispiel 26.12.2026"))
    name1 = WordsField(phrase("Spieler %(number)s", number=1), MAX_NAME)
    name2 = WordsField(phrase("Spieler %(number)s", number=2), MAX_NAME)
    name3 = WordsField(phrase("Spieler %(number)s", number=3), MAX_NAME)
    name4 = WordsField(phrase("Spieler %(number)s", number=4), MAX_NAME)
    name5 = WordsField(phrase("Spieler %(number)s", number=5), MAX_NAME)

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
            not re.fullmatch(r"[0-9]{1,6}|1[.,]000", typed)
            or not 1 <= (self.length or 0) <= MAX_DEALS
        ):
            raise ValidationError(
                t(
                    "%(label)s: Möglich sind ganze Zahlen von 1 bis %(most)s.",
                    label=field.label.text,
                    most=MAX_DEALS,
                )
            )

    def validate(self, extra_validators: object = None) -> bool:
        """Also refuses a name beyond the number of players."""
        valid = super().validate()
        seats = int(self.players.data or len(self.names))
        for field in self.names[seats:]:
            if field.data:
                field.errors = [
                    t(
                        "%(label)s: Am Tisch sitzen nur %(seats)s Spieler.",
                        label=field.label.text,
                        seats=seats,
                    )
                ]
                valid = False
        return valid
