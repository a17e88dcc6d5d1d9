"""The scoring and the house rules, for any form that sets them.

Every field may be left out: what is unticked or empty is tournament Skat.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, SelectChoice, SelectMultipleField, StringField

from app.language import capitalized, decimal, joined, phrase, translated
from app.rules import HouseRules, Scoring
from app.rules.currencies import CURRENCIES, EURO, money, unit
from app.rules.house import BockTrigger
from app.rules.lists import SCORING_NAMES
from app.web.common.forms.fields import ChoiceField, RulesForm, Typed
from app.web.common.forms.numbers import NumberField
from app.web.common.forms.units import with_plain_units
from app.web.lists.forms.money import parse_fees, parse_stake

_SWITCHES = ("kontra", "ramsch", "jacks_only", "bock_rounds", "bierlachs_dealer_pays")
_NUMBERS = ("bock_high_value", "ramsch_cap", "bierlachs_limit")
# Rules with two values, shown as a checkbox: ticked means the rarer value, given here.
_RARER: dict[str, object] = {
    "grand_base": 20,
    "ramsch_skat": "subtracted",
    "bierlachs_double_loss": False,
    "stake_mode": "to_kitty",
}
_TRIGGERS = {
    "sixty": "60:60",
    "kontra_lost": phrase("verlorenem Spiel mit Kontra"),
    "re": "Re",
    "grand_hand": phrase("gewonnenem Grand Hand"),
    "schneider": phrase("Spiel mit Schneider"),
    "all_passed": phrase("eingepasstem Spiel oder Ramsch"),
    "high_value": phrase("hohem gewonnenem Spiel"),
}
_PATTERNS = {
    "bock": phrase("eine Runde Bock"),
    "bock_then_ramsch": phrase("eine Runde Bock, dann eine Runde Ramsch"),
    "alternating": phrase("zwei Runden Bock und Ramsch im Wechsel"),
}


def rule_fields(scoring: Scoring, rules: HouseRules) -> Typed:
    """The fields of a `HouseRulesForm` that shows this scoring and these rules."""
    ticked = [name for name in _SWITCHES if getattr(rules, name)]
    ticked += [name for name, value in _RARER.items() if getattr(rules, name) == value]
    stake = decimal(f"{rules.stake_cents.normalize():f}")
    amount = partial(money, currency=rules.currency)
    fields = [
        ("scoring", scoring),
        *((name, "y") for name in ticked),
        *(("bock_triggers", trigger) for trigger in rules.bock_triggers),
        ("bock_pattern", rules.bock_pattern),
        *((name, str(getattr(rules, name) or "")) for name in _NUMBERS),
        ("stake_cents", stake if rules.stake_cents else ""),
        ("loss_fee_cents", joined("; ", map(amount, rules.loss_fee_cents))),
        ("pass_fee_cents", amount(rules.pass_fee_cents) if rules.pass_fee_cents else ""),
        ("list_fee_cents", amount(rules.list_fee_cents) if rules.list_fee_cents else ""),
        ("rank_fee_cents", joined("; ", map(amount, rules.rank_fee_cents))),
        ("fee_cap_cents", "" if rules.fee_cap_cents is None else amount(rules.fee_cap_cents)),
        ("currency", "" if rules.currency == EURO else rules.currency),
    ]
    return MultiDict([(name, translated(value)) for name, value in fields if value])


@dataclass(frozen=True)
class Preset:
    name: str
    hint: str
    fields: Typed

    @property
    def query(self) -> str:
        return urlencode(list(self.fields.items(multi=True)))


_PUB = HouseRules(kontra=True, ramsch=True, bock_triggers=("sixty", "kontra_lost", "grand_hand"))
PRESETS = (
    Preset(phrase("Turnier"), phrase("ohne Extras"), rule_fields("seeger_fabian", HouseRules())),
    Preset(phrase("Kneipe"), "Kontra, Bock, Ramsch", rule_fields("plain", _PUB)),
    Preset(
        "Bierlachs",
        phrase("bis 501, mit Kontra"),
        rule_fields("bierlachs", HouseRules(kontra=True)),
    ),
)


def with_preset(typed: Typed) -> Typed:
    """What was typed, with all rules but the currency replaced if a preset's button sent it."""
    filled = MultiDict(typed)
    for preset in PRESETS:
        if typed.get("preset") in {preset.name, translated(preset.name)}:
            for field in HouseRulesForm():
                if field.name != "currency":
                    filled.setlist(field.name, preset.fields.getlist(field.name))
    return MultiDict(list(filled.items(multi=True)))


class _Money(StringField):
    """Shows what was typed; `cents` is what it means."""

    def __init__(self, label: str, parse: Callable[[str, str], Any], **options: Any) -> None:
        super().__init__(label, **options)
        self._parse = parse

    def pre_validate(self, form: Any) -> None:
        currency = form.currency.data or EURO
        shown_in = {form.shown_in.data} & CURRENCIES.keys()
        try:
            plain = with_plain_units(self.data or "", currency, *shown_in)
            self.cents = self._parse(plain, currency)
        except ValueError as error:
            self.errors = [joined(": ", [self.label.text, str(error)])]


def _one_amount(typed: str, currency: str, plain_from: int = 10) -> int | None:
    fees = parse_fees(typed, currency, plain_from)
    if len(fees) > 1:
        raise ValueError(phrase("Bitte nur einen Betrag eingeben."))
    return fees[0] if fees else None


def _large_amount(typed: str, currency: str) -> int | None:
    """For a whole list, 20 is as likely to mean euros as cents."""
    return _one_amount(typed, currency, 100)


def money_hints(currency: str) -> dict[str, str]:
    """By field, the hints that name a unit."""
    cent, sign = CURRENCIES[currency].cent, unit(currency)
    return {
        "stake_cents": phrase("%(cent)s je Punkt, etwa 0,5 oder 1/4.", cent=capitalized(cent)),
        "loss_fee_cents": phrase(
            "In die Kasse, je verlorenes Spiel. Gestaffelt in %(cent)s: 50, 50, 50, 100. "
            "Der letzte Betrag gilt weiter.",
            cent=cent,
        ),
        "list_fee_cents": phrase(
            "In die Kasse, je Spieler und Liste, etwa 2\u00a0%(unit)s.", unit=sign
        ),
        "rank_fee_cents": phrase(
            "In die Kasse, vom ersten Platz an, in %(cent)s: 0, 50, 100. "
            "Der letzte Betrag gilt weiter.",
            cent=cent,
        ),
        "fee_cap_cents": phrase(
            "Mehr zahlt niemand je Liste in die Kasse, etwa 5\u00a0%(unit)s. Leer: keine Grenze.",
            unit=sign,
        ),
    }


class HouseRulesForm(RulesForm):
    """Inherit from it, and show it with `templates/lists/parts/house_rules.html`."""

    presets = PRESETS

    scoring = ChoiceField(
        phrase("Wertung"), {str(key): name for key, name in SCORING_NAMES.items()}, default="plain"
    )
    kontra = BooleanField(
        phrase("Kontra und Re"), description=phrase("Jedes verdoppelt das Spiel.")
    )
    ramsch = BooleanField(
        phrase("Ramsch, wenn alle passen"),
        description=phrase("Wer die meisten Augen hat, verliert sie."),
    )
    jacks_only = BooleanField(
        phrase("Nur Buben als Spitzen"), description=phrase("Höchstens mit oder ohne 4.")
    )
    grand_base = BooleanField(
        phrase("Grand zählt 20"), description=phrase("Der alte Grundwert, statt 24.")
    )
    bock_rounds = BooleanField(
        phrase("Bock nach Ansage"),
        description=phrase("Der Tisch beginnt eine Bockrunde, wann er will."),
    )
    bock_triggers = SelectMultipleField(
        phrase("Bock von selbst nach"),
        choices=[SelectChoice(value, label) for value, label in _TRIGGERS.items()],
        validate_choice=False,
    )
    bock_high_value = NumberField(
        phrase("Hoher Spielwert"), description=phrase("Ab hier gilt ein Spiel als hoch.")
    )
    bock_pattern = ChoiceField(phrase("Gespielt wird dann"), _PATTERNS, default="bock")
    ramsch_skat = BooleanField(
        phrase("Skat abziehen"),
        description=phrase("Sonst bekommt der Verlierer dessen Augen dazu."),
    )
    ramsch_cap = NumberField(
        phrase("Ramsch-Obergrenze"),
        description=phrase("Mehr kostet kein Ramsch. Leer: keine Grenze."),
    )
    bierlachs_limit = NumberField(
        phrase("Bierlachs-Grenze"), description=phrase("Wer sie erreicht, zahlt die Runde.")
    )
    bierlachs_double_loss = BooleanField(
        phrase("Verlorene Spiele einfach zählen"), description=phrase("Sonst zählen sie doppelt.")
    )
    bierlachs_dealer_pays = BooleanField(
        phrase("Wer aussetzt, zahlt mit"),
        description=phrase("Ein gewonnenes Spiel kostet auch den Geber."),
    )
    stake_cents = _Money(phrase("Einsatz"), parse_stake)
    stake_mode = BooleanField(
        phrase("Rückstand in die Kasse"),
        description=phrase(
            "Niemand zahlt an Mitspieler. Jeder zahlt für jeden Punkt Rückstand zum "
            "Sieger in die Kasse."
        ),
    )
    loss_fee_cents = _Money(phrase("Verlustgeld"), parse_fees)
    pass_fee_cents = _Money(
        phrase("Passgeld"),
        _one_amount,
        description=phrase("In die Kasse, je Spieler, wenn alle passen."),
    )
    list_fee_cents = _Money(phrase("Listengeld"), _large_amount)
    rank_fee_cents = _Money(phrase("Platzgeld"), parse_fees)
    fee_cap_cents = _Money(phrase("Höchstbetrag"), _large_amount)
    currency = ChoiceField(
        phrase("Währung"),
        {code: one.name for code, one in CURRENCIES.items()},
        default=EURO,
        description=phrase("Sie nennt nur die Einheit. Beträge werden nicht umgerechnet."),
    )
    shown_in = StringField()
    """The currency whose sign the form wrote into its amounts. It passes beside the chosen one."""

    def __init__(self, typed: Typed | None = None) -> None:
        super().__init__(typed)
        for name, hint in money_hints(self.currency.data or EURO).items():
            self[name].description = hint

    def house_rules(self) -> HouseRules:
        """The house rules. Call `check` first; `score` checks the ranges later."""
        values: dict[str, Any] = {name: self[name].data for name in _SWITCHES}
        values |= {name: value for name, value in _RARER.items() if self[name].data}
        values |= {name: self[name].data for name in _NUMBERS if self[name].data is not None}
        ticked = self.bock_triggers.data or ()
        return HouseRules(
            **values,
            bock_triggers=tuple(name for name in get_args(BockTrigger) if name in ticked),
            bock_pattern=self.bock_pattern.data,
            stake_cents=self.stake_cents.cents,
            loss_fee_cents=self.loss_fee_cents.cents,
            pass_fee_cents=self.pass_fee_cents.cents or 0,
            list_fee_cents=self.list_fee_cents.cents or 0,
            rank_fee_cents=self.rank_fee_cents.cents,
            fee_cap_cents=self.fee_cap_cents.cents,
            currency=self.currency.data,
        )
