"""Stakes and fees as people type them. ValueError names what cannot be read."""

import re
from decimal import Decimal

from app.language import phrase, t

_LONGEST = 300
_FRACTIONS = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅕": "1/5", "⅒": "1/10", "⅓": "1/3", "⅛": "1/8"}
_DECIMAL = r"(?=[.,]?[0-9])([0-9]{0,6})(?:[.,]([0-9]{1,4}))?"
_FRACTION = r"(?:([0-9]{1,4}) )?([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})"
_STAKE = re.compile(rf"(?:{_DECIMAL}|{_FRACTION})([€¢]?)")
_FEE = re.compile(rf"{_DECIMAL}([€¢]?)")
_NO_STAKE = phrase("Bitte einen Betrag in Cent eingeben, etwa 0,5 oder 1/4.")
_NO_FEE = phrase("Bitte Beträge wie 50 Cent oder 0,50 € eingeben.")


def parse_stake(typed: str) -> Decimal:
    """The stake in cents per point. A number without a unit is in cents."""
    text = re.sub(r" ?(je|pro|per|a|/) ?(punkt|point)$", "", _plain(typed, _NO_STAKE))
    if not text:
        return Decimal(0)
    match = _STAKE.fullmatch(text)
    if not match:
        raise ValueError(_NO_STAKE)
    whole, decimals, mixed, above, below, unit = match.groups("")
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
    hundredths, rest = divmod(parts * (10_000 if unit == "€" else 100), per)
    if rest:
        raise ValueError(t("Möglich sind Cent mit höchstens zwei Nachkommastellen, etwa 0,25."))
    return Decimal(hundredths) / 100


def parse_fees(typed: str) -> tuple[int, ...]:
    """The fees in cents. Without a unit, 50 is in cents and 0,50 in euros."""
    words = re.split(r"[ ;/]|,(?![0-9])|(?<=[€¢]),?", _plain(typed, _NO_FEE))
    return tuple(_fee(amount) for word in words if word for amount in _amounts(word))


def _amounts(word: str) -> list[str]:
    """50,50,100 is three amounts, since it cannot be one."""
    several = re.fullmatch(r"[1-9][0-9]+((,[1-9][0-9]+){2,}|,[1-9][0-9]{2})¢?", word)
    return word.split(",") if several else [word]


def _fee(word: str) -> int:
    match = _FEE.fullmatch(word)
    if not match:
        raise ValueError(_NO_FEE)
    whole, decimals, unit = match.groups("")
    number = int(whole or 0)
    if len(decimals) > 2 or (decimals and (unit == "¢" or (not unit and number >= 10))):
        raise ValueError(
            t("Ein Betrag oder mehrere? Bitte ganze Cent angeben und mit Leerzeichen trennen.")
        )
    if not unit and not decimals and 0 < number < 10:
        raise ValueError(
            t(
                "%(cents)s Cent oder %(euros)s €? Bitte die Einheit dazuschreiben.",
                cents=number,
                euros=number,
            )
        )
    return number * 100 + int(decimals.ljust(2, "0")) if decimals or unit == "€" else number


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
