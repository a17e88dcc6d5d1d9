"""The forms for a booking. Each offers the kinds that concern the same people."""

import datetime
from typing import ClassVar

from wtforms import SelectChoice, SelectField, SelectMultipleField

from app.clock import today
from app.documents.group import NewBooking
from app.language import pgettext, phrase, pphrase, t
from app.rules import RuleError
from app.rules.competition import Player
from app.rules.groups.cash import Kind
from app.rules.words import MAX_NOTE
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.euros import EurosField
from app.web.common.forms.fields import ChoiceField, RulesForm, Typed, WordsField
from app.web.groups.forms.members import shown_name

EVERYONE = "alle"
_FURTHEST_AHEAD = datetime.timedelta(days=366)


class BookingForm(RulesForm):
    heading: ClassVar[str]
    explanation: ClassVar[str]
    example: ClassVar[str]
    """For the note."""

    cents = EurosField(phrase("Betrag"), lambda unit: pgettext("unit", "in %(unit)s", unit=unit))
    note = WordsField(phrase("Notiz"), MAX_NOTE)
    date = PickedDateField(phrase("Datum"))

    def __init__(self, typed: Typed, people: list[Player], currency: str) -> None:
        self.currency = currency
        super().__init__(typed)
        self.people = people
        names = [SelectChoice(player.id, shown_name(player)) for player in people]
        for field in self:
            if isinstance(field, SelectMultipleField):
                field.choices = names
            elif type(field) is SelectField:
                field.choices = [SelectChoice("", t("Bitte wählen")), *names]

    def bookings(self) -> list[NewBooking]:
        """Raises RuleError for the first field that cannot be read."""
        self.check()
        date = self.date.data
        if date and date > today() + _FURTHEST_AHEAD:
            raise RuleError("date", t("Datum: Das liegt mehr als ein Jahr in der Zukunft."))
        cents, note = self.cents.data or 0, self.note.data or ""
        return [
            NewBooking(kind=kind, cents=cents, member=member, to=to, date=date, note=note)
            for kind, member, to in self.concerned()
        ]

    def concerned(self) -> list[tuple[Kind, str | None, str | None]]:
        """Each booking's `kind`, `member` and `to`."""
        raise NotImplementedError

    def chosen(self, name: str) -> str:
        field = self[name]
        if field.data not in {player.id for player in self.people}:
            raise RuleError(name, t("%(label)s: Bitte einen Namen wählen.", label=field.label.text))
        return str(field.data)


class KittyForm(BookingForm):
    heading = phrase("Ausgabe oder Einnahme")
    explanation = phrase(
        "Geld, das die Kasse ausgibt oder bekommt. Kein Konto ändert sich dadurch."
    )
    example = phrase("etwa Spielkarten")

    kind = ChoiceField(
        pphrase("booking", "Art"),
        {"expense": pphrase("money", "Ausgabe"), "income": phrase("Einnahme")},
        default="expense",
    )

    def concerned(self) -> list[tuple[Kind, str | None, str | None]]:
        return [(self.kind.data, None, None)]


class AccountForm(BookingForm):
    heading = phrase("Einzahlung oder Auszahlung")
    explanation = phrase(
        "Jemand zahlt in die Kasse oder bekommt Geld aus ihr, auch einen Teilbetrag."
    )
    example = phrase("etwa Überweisung")

    kind = ChoiceField(
        pphrase("booking", "Art"),
        {"deposit": phrase("Einzahlung"), "payout": phrase("Auszahlung")},
        default="deposit",
    )
    member = SelectField(phrase("Mitglied"), validate_choice=False)

    def concerned(self) -> list[tuple[Kind, str | None, str | None]]:
        return [(self.kind.data, self.chosen("member"), None)]


class PaymentForm(BookingForm):
    heading = phrase("Zahlung untereinander")
    explanation = phrase("Einer zahlt direkt an einen anderen. In der Kasse bleibt gleich viel.")
    example = phrase("etwa in bar")

    member = SelectField(phrase("Zahler"), validate_choice=False)
    to = SelectField(phrase("Empfänger"), validate_choice=False)

    def concerned(self) -> list[tuple[Kind, str | None, str | None]]:
        return [("paid", self.chosen("member"), self.chosen("to"))]


class ChargeForm(BookingForm):
    heading = phrase("Beitrag oder Strafe")
    explanation = phrase(
        "Jeder Gewählte schuldet der Kasse diesen Betrag. Bezahlt ist er damit noch nicht."
    )
    example = phrase("etwa Jahresbeitrag")

    members = SelectMultipleField(phrase("Für wen?"), validate_choice=False)

    @property
    def regulars(self) -> list[str]:
        """Whom `EVERYONE` stands for: neither guests nor the retired."""
        return [player.id for player in self.people if player.active]

    def concerned(self) -> list[tuple[Kind, str | None, str | None]]:
        ticked = set(self.members.data or ())
        if EVERYONE in ticked:
            ticked = ticked - {EVERYONE} | set(self.regulars)
        known = [player.id for player in self.people if player.id in ticked]
        if not known:
            raise RuleError("members", t("Für wen: Bitte mindestens einen Namen ankreuzen."))
        if len(known) < len(ticked):
            raise RuleError(
                "members", t("Für wen: Ein Name gehört nicht mehr zur Runde. Bitte prüfen.")
            )
        return [("charge", member, None) for member in known]


FORMS: dict[str, type[BookingForm]] = {
    "ausgabe": KittyForm,
    "einzahlung": AccountForm,
    "zahlung": PaymentForm,
    "beitrag": ChargeForm,
}
"""By the last part of their address."""
