"""The entry fee, and what is added to the pot or kept from it."""

from werkzeug.datastructures import MultiDict

from app.language import decimal, phrase, t, translated
from app.rules import RuleError
from app.rules.competition import Terms
from app.rules.prizes import MAX_ENTRY_FEE_CENTS, MAX_PRIZE_CENTS, check_amount
from app.web.common.forms.euros import EurosField
from app.web.common.forms.fields import RulesForm, Typed

DASHES = ("-", "−", "–")


def typed_euros(cents: int) -> str:
    """As a field shows an amount: 10, 7,50, or nothing."""
    whole, rest = divmod(cents, 100)
    return translated(decimal(f"{whole}.{rest:02}".removesuffix(".00"))) if cents else ""


class AmountField(EurosField):
    """An amount that may be left out. Empty, or a lone dash, is 0."""

    def process_formdata(self, valuelist: list[str]) -> None:
        typed = valuelist[0].strip() if valuelist else ""
        if typed in ("", *DASHES):
            self.data = 0
        elif typed.startswith(DASHES):
            raise ValueError(t("%(label)s: Bitte ohne Minus eingeben.", label=self.label.text))
        else:
            super().process_formdata(valuelist)


def pot_fields(terms: Terms) -> Typed:
    extra = terms.prize_extra_cents
    cents = {"entry_fee": terms.entry_fee_cents, "added": max(extra, 0), "kept": max(-extra, 0)}
    return MultiDict({name: typed_euros(amount) for name, amount in cents.items()})


class PotForm(RulesForm):
    entry_fee = AmountField(
        phrase("Startgeld"), lambda unit: t("in %(unit)s, je Teilnehmer", unit=unit)
    )
    added = AmountField(
        phrase("Zuschuss zum Topf"),
        lambda unit: t("in %(unit)s, etwa vom Wirt oder Verein", unit=unit),
    )
    kept = AmountField(
        phrase("Die Kasse behält"), lambda unit: t("in %(unit)s, vom gesamten Startgeld", unit=unit)
    )

    def __init__(self, typed: Typed, currency: str) -> None:
        self.currency = currency
        super().__init__(typed)

    def amounts(self) -> dict[str, int]:
        """By the names of the terms."""
        self.check()
        for field in self:
            most = MAX_ENTRY_FEE_CENTS if field is self.entry_fee else MAX_PRIZE_CENTS
            check_amount(field.name, str(field.label.text), field.data or 0, 0, most, self.currency)
        fee, added, kept = (field.data or 0 for field in self)
        if added and kept:
            raise RuleError(
                "kept",
                t(
                    "Die Kasse behält: Das geht nicht zusammen mit einem Zuschuss. Bitte beide "
                    "verrechnen und nur ein Feld ausfüllen."
                ),
            )
        return {"entry_fee_cents": fee, "prize_extra_cents": added - kept}
