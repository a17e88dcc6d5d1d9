"""What the public sees of a competition, and its club's name."""

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField

from app.language import phrase, pphrase, t
from app.rules.publicity import DETAILS, Publicity, checked_publicity
from app.rules.words import MAX_TITLE, check_visible
from app.web.common.forms.fields import RulesForm, Typed, WordsField
from app.web.common.forms.numbers import NumberField


def public_fields(club: str, public: Publicity) -> Typed:
    """The fields of a `PublicForm` that shows these settings."""
    ticked = [detail for detail in DETAILS if detail not in public.hidden]
    fields = dict.fromkeys([*ticked, *["short_names"] * public.short_names], "y")
    return MultiDict(fields | {"top": str(public.top or ""), "club": club})


class PublicForm(RulesForm):
    trend = BooleanField(
        pphrase("of places", "Verlauf"), description=phrase("Gewonnene und verlorene Plätze.")
    )
    series = BooleanField(
        phrase("Serien"),
        description=phrase("Ihre Zahl, die Punkte jeder einzelnen, Abzüge und Überträge."),
    )
    games = BooleanField(
        phrase("Gewonnene und verlorene Spiele"), description=phrase("Auch die Statistik.")
    )
    fees = BooleanField(
        phrase("Was jeder zahlt und gewinnt"),
        description=phrase("Verlustgeld, Einsatz, Startgeld, Preise und alle anderen Beträge."),
    )
    kitty = BooleanField(phrase("Summe in der Kasse"))
    top = NumberField(
        phrase("Nur die ersten Plätze zeigen"),
        description=phrase("Etwa 10. Leer: alle. Wer einen Platz teilt, steht mit dabei."),
    )
    short_names = BooleanField(
        phrase("Nachnamen kürzen"), description=phrase("Aus Hans Peters wird Hans P.")
    )
    club = WordsField(phrase("Name des Vereins"), MAX_TITLE)

    def publicity(self) -> Publicity:
        self.check()
        if self.club.data:
            check_visible("club", t("Name des Vereins"), self.club.data)
        hidden = tuple(detail for detail in DETAILS if not self[detail].data)
        public = Publicity(hidden=hidden, top=self.top.data, short_names=self.short_names.data)
        return checked_publicity(public)
