"""A lot that was drawn in the hall."""

from collections.abc import Sequence

from app.language import t
from app.rules import RuleError
from app.rules.payout import Contender
from app.web.common.forms.fields import RulesForm, Typed
from app.web.common.forms.numbers import NumberField


class LotForm(RulesForm):
    """`lot_form` adds a field for the place of each who ties."""

    def order(self) -> list[str]:
        """Their ids, the lowest number first. So "1, 2" says the same as the places "5, 6"."""
        self.check()
        drawn: dict[int, str] = {}
        for field in self:
            if field.data is None or field.data < 1:
                raise RuleError(
                    field.name, t("%(label)s: Bitte den Platz eingeben.", label=field.label.text)
                )
            if drawn.setdefault(field.data, field.name) != field.name:
                holder = self[drawn[field.data]].label.text
                taken = t(
                    "%(label)s: Platz %(place)s hat schon %(holder)s.",
                    label=field.label.text,
                    place=field.data,
                    holder=holder,
                )
                raise RuleError(field.name, taken)
        return [drawn[place].removeprefix("place-") for place in sorted(drawn)]


def lot_form(typed: Typed, tied: Sequence[Contender]) -> LotForm:
    fields = {f"place-{one.id}": NumberField(one.name) for one in tied}
    form: LotForm = type("LotForm", (LotForm,), fields)(typed)
    return form
