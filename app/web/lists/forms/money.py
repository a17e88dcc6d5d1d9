"""Stakes and fees as people type them. ValueError names what cannot be read.

The parsers take € for any whole unit: `with_plain_units` comes first. `currency` is for messages.
"""

import re
from decimal import Decimal

from app.language import t
from app.rules.currencies import CURRENCIES, EURO, in_cents, unit

_LONGEST = 300
_FRACTIONS = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅕": "1/5", "⅒": "1/10", "⅓": "1/3", "⅛": "1/8"}
_DECIMAL = r"(?=[.,]?[0-9])([0-9]{0,6})(?:[.,]([0-9]{1,4}))?"
_FRACTION = r"(?:([0-9]{1,4}) )?([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})"
_STAKE = re.compile(rf"(?:{_DECIMAL}|{_FRACTION})([€¢]?)")
_FEE = re.compile(rf"{_DECIMAL}([€¢]?)")


def parse_stake(typed: str, currency: str = EURO) -> Decimal:
    """The stake in cents per point. A number without a unit is in cents."""
    cent = CURRENCIES[currency].cent
    refusal = t("Bitte einen Betrag in %(cent)s eingeben, etwa 0,5 oder 1/4.", cent=cent)
    text = re.sub(r" ?(je|pro|per|a|/) ?(punkt|point)$", "", _plain(typed, refusal))
    if not text:
        return Decimal(0)
    match = _STAKE.fullmatch(text)
    if not match:
        raise ValueError(refusal)
    whole, decimals, mixed, above, below, sign = match.groups("")
    if below:
        # Refuse an improper fraction: "11/2" may be meant as 1 1/2.
        if int(above) >= int(below):
            raise ValueError(
                t(
                    "„%(above)s/%(below)s“ ist nicht eindeutig. Bitte etwa 1,5 schreiben.",
                    above=above,
                    below=below,
                )
            )
        parts, per = int(mixed or 0) * int(below) + int(above), int(below)
    else:
        if int(whole or 0) and len(decimals) == 3:
            raise ValueError(
                t("Tausender oder Komma? Bitte höchstens zwei Nachkommastellen angeben.")
            )
        parts, per = int(whole + decimals), 10 ** len(decimals)
    hundredths, rest = divmod(parts * (10_000 if sign == "€" else 100), per)
    if rest:
        raise ValueError(
            t("Möglich sind %(cent)s mit höchstens zwei Nachkommastellen, etwa 0,25.", cent=cent)
        )
    return Decimal(hundredths) / 100


def parse_fees(typed: str, currency: str = EURO, plain_from: int = 10) -> tuple[int, ...]:
    """The fees in cents. Without a unit, 50 is in cents and 0,50 in euros.

    A whole number below `plain_from` could be either, and needs its unit.
    """
    words = re.split(r"[ ;/]|,(?![0-9])|(?<=[€¢]),?", _plain(typed, _no_fee(currency)))
    return tuple(
        _fee(one, currency, plain_from) for word in words if word for one in _amounts(word)
    )


def _amounts(word: str) -> list[str]:
    """50,50,100 is three amounts, since it cannot be one."""
    several = re.fullmatch(r"[1-9][0-9]+((,[1-9][0-9]+){2,}|,[1-9][0-9]{2})¢?", word)
    return word.split(",") if several else [word]


def _no_fee(currency: str) -> str:
    return t(
        "Bitte Beträge wie 50 %(cent)s oder 0,50 %(unit)s eingeben.",
        cent=CURRENCIES[currency].cent,
        unit=unit(currency),
    )


def _fee(word: str, currency: str, plain_from: int) -> int:
    match = _FEE.fullmatch(word)
    if not match:
        raise ValueError(_no_fee(currency))
    whole, decimals, sign = match.groups("")
    number = int(whole or 0)
    if len(decimals) > 2 or (decimals and (sign == "¢" or (not sign and number >= 10))):
        raise ValueError(
            t(
                "Ein Betrag oder mehrere? Bitte ganze %(cent)s angeben und mit Leerzeichen "
                "trennen.",
                cent=CURRENCIES[currency].cent,
            )
        )
    if not sign and not decimals and 0 < number < plain_from:
        raise ValueError(
            t(
                "%(cents)s oder %(number)s %(unit)s? Bitte die Einheit dazuschreiben.",
                cents=in_cents(number, currency),
                number=number,
                unit=unit(currency),
            )
        )
    return number * 100 + int(decimals.ljust(2, "0")) if decimals or sign == "€" else number


def _plain(typed: str, refusal: str) -> str:
    """With single spaces, fractions spelt out, and each unit as € or ¢ right after its number."""
    if len(typed) > _LONGEST:
        raise ValueError(refusal)
    text = "".join(f" {_FRACTIONS[sign]}" if sign in _FRACTIONS else sign for sign in typed)
    text = " ".join(text.lower().replace("⁄", "/").split())
    text = re.sub(r" ?(euros?|eur|dollars?|[€$])", "€", re.sub(r" ?(cents?|ct\.?|c|¢)", "¢", text))
    text = re.sub(r"(?<=[0-9])[.,][-–]+€?", "€", text)
    if text.startswith("€"):
        return re.sub(
            r"€ ?([0-9]+(?:[.,][0-9]+)?|\.[0-9]+)(?:€(?! ?[0-9]))?", r" \1€", text
        ).strip()
    return text
