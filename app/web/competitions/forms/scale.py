"""The scale as the organiser types it: a field for each place, in euros, per cent or parts."""

import re
from decimal import Decimal
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict
from wtforms import StringField

from app.language import joined, phrase, t
from app.rules import RuleError
from app.rules.currencies import CURRENCIES, EURO
from app.rules.errors import check_range
from app.rules.prizes import MAX_SHARE, MAX_SHARES
from app.web.common.digest import digest
from app.web.common.forms.euros import parse_euros
from app.web.common.forms.fields import ChoiceField, RulesForm, Typed
from app.web.common.forms.numbers import NumberField
from app.web.common.forms.units import OtherCurrency, with_plain_units
from app.web.competitions.forms.pot import DASHES, typed_euros

_SHARES = {"percent": phrase("Prozent"), "parts": phrase("Anteile")}
_SIGNS = {
    "euros": re.compile("€|ct"),
    "percent": re.compile("%|prozent|per ?cent"),
    "parts": re.compile("(?:an)?teile?|parts?|shares?"),
}
_SPARE_FIELDS = 3
_LONGEST = 40
_WHOLE = 100_00
# Three times 33,3 % mean the whole too.
_NEARLY_WHOLE = 10


class TypedScale(NamedTuple):
    unit: str
    hundredths: tuple[int, ...]
    """Each place's figure times 100, which for euros is cents."""

    @property
    def digest(self) -> str:
        return digest(*self)

    @property
    def adds_up(self) -> bool:
        """Whether the figures make 100."""
        return abs(sum(self.hundredths) - _WHOLE) <= _NEARLY_WHOLE

    @property
    def terms(self) -> dict[str, Any]:
        """Euros are fixed. Per cent and parts follow the pot."""
        if self.unit == "euros":
            return {"prize_shares": (), "prize_amounts_cents": self.hundredths}
        shares = tuple(Decimal(one) / 100 for one in self.hundredths)
        return {"prize_shares": shares, "prize_amounts_cents": ()}


def scale_fields(scale: TypedScale) -> Typed:
    figures = {f"share{n}": typed_euros(one) for n, one in enumerate(scale.hundredths, 1)}
    return MultiDict({"unit": scale.unit, **figures})


class ScaleForm(RulesForm):
    """`scale_form` adds the fields. The unit "euros" stands for amounts in any currency."""

    currency: str
    unit: ChoiceField

    @property
    def places(self) -> list[StringField]:
        return [field for field in self if isinstance(field, StringField)]

    def scale(self) -> TypedScale:
        """A sign after a figure, as in "50 %", overrules the chosen unit."""
        self.check()
        read = [_figure(field, self.currency) for field in self.places]
        while read and not read[-1][0]:
            read.pop()
        unit = next((sign for _, sign in read if sign), self.unit.data)
        for field, (figure, sign) in zip(self.places, read, strict=False):
            if not figure:
                raise _fault(
                    field, t("Hier fehlt die Zahl. Nur die letzten Plätze gehen leer aus.")
                )
            if sign not in ("", unit):
                names = _units(self.currency)
                mixed = t(
                    "%(one)s und %(other)s lassen sich nicht mischen.",
                    one=names[unit],
                    other=names[sign],
                )
                raise _fault(field, mixed)
        typed = TypedScale(unit, tuple(figure for figure, _ in read))
        if read and unit == "percent" and not typed.adds_up:
            raise RuleError(
                "unit",
                t(
                    "Prozent: Ihre Zahlen ergeben %(total)s\u00a0%%, nicht 100\u00a0%%. "
                    "Bitte ändern, oder mit „Anteile“ den ganzen Topf in diesem Verhältnis teilen.",
                    total=typed_euros(sum(typed.hundredths)),
                ),
            )
        return typed


def _units(currency: str) -> dict[str, str]:
    return {"euros": CURRENCIES[currency].name, **_SHARES}


def scale_form(typed: Typed, currency: str = EURO) -> ScaleForm:
    """With a field for each place that is filled in, and a few for further ones."""
    filled = (n for n in range(1, MAX_SHARES + 1) if typed.get(f"share{n}", "").strip())
    count = min(max(filled, default=0) + _SPARE_FIELDS, MAX_SHARES)
    fields = {f"share{n}": StringField(t("Platz %(rank)s", rank=n)) for n in range(1, count + 1)}
    unit = ChoiceField(phrase("Die Zahlen sind"), _units(currency), default="euros")
    own = {"currency": currency, "unit": unit, **fields}
    form: ScaleForm = type("ScaleForm", (ScaleForm,), own)(typed)
    return form


class PlacesForm(RulesForm):
    plaetze = NumberField(
        phrase("Zahl der Plätze"), description=phrase("Leer: Etwa jeder Vierte gewinnt.")
    )

    def count(self) -> int | None:
        self.check()
        if self.plaetze.data is not None:
            check_range("plaetze", t("Zahl der Plätze"), self.plaetze.data, 1, MAX_SHARES)
        return self.plaetze.data


def _figure(field: StringField, currency: str) -> tuple[int, str]:
    """The hundredths, and the unit if the text names one."""
    text = (field.data or "").strip().lower()
    if text in ("", *DASHES):
        return 0, ""
    if not _SIGNS["percent"].search(text):
        try:
            text = with_plain_units(text, currency)
        except OtherCurrency as error:
            raise _fault(field, str(error)) from None
    sign = next((unit for unit, pattern in _SIGNS.items() if pattern.search(text[:_LONGEST])), "")
    try:
        figure = parse_euros(_SIGNS[sign].sub("", text) if sign in ("percent", "parts") else text)
    except ValueError:
        words = t("Bitte eine Zahl ohne Minus eingeben, mit höchstens zwei Stellen nach dem Komma.")
        raise _fault(field, words) from None
    if figure > 100 * MAX_SHARE:
        raise _fault(field, t("Möglich sind höchstens %(most)s.", most=MAX_SHARE))
    return figure, sign


def _fault(field: StringField, cause: str) -> RuleError:
    return RuleError(field.name, joined(": ", [field.label.text, cause]))
