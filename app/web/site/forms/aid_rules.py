"""The house rules that change what the calculator and the help with bidding say.

Its twin in the browser also ticks the rules of the device's last list.
"""

from wtforms import BooleanField, Form, HiddenField

from app.language import phrase
from app.rules import HouseRules, Scoring
from app.rules.games import OLD_GRAND_BASE


class AidRulesForm(Form):
    """Show it with `templates/site/parts/aid_rules.html`."""

    jacks_only = BooleanField(phrase("Nur Buben zählen als Spitzen"))
    old_grand = BooleanField(phrase("Grand zählt %(base)s", base=OLD_GRAND_BASE))
    single_loss = BooleanField(phrase("Bierlachs: Verlorene Spiele zählen einfach"))
    with_kontra = BooleanField(phrase("Mit Kontra und Re"))
    with_bock = BooleanField(phrase("Mit Bockrunden"))
    own_rules = HiddenField()
    """Set once the user has chosen rules here, so that the last list's rules are not applied."""

    @property
    def scoring(self) -> Scoring:
        return "bierlachs" if self.single_loss.data else "plain"

    def ticked(self) -> dict[str, str]:
        """The ticked rules as a query, so that clearing the form for the next game keeps them."""
        return {field.name: "y" for field in self if field.data}

    def house_rules(self) -> HouseRules:
        return HouseRules(
            jacks_only=self.jacks_only.data,
            grand_base=20 if self.old_grand.data else 24,
            bierlachs_double_loss=not self.single_loss.data,
            kontra=self.with_kontra.data,
            bock_rounds=self.with_bock.data,
        )
