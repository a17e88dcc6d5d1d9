"""The currencies that can be named. Each has hundredths, and none is ever converted."""

from typing import NamedTuple

from app.language.phrases import joined, phrase, pphrase
from app.rules.errors import RuleError
from app.rules.words import with_unit

EURO = "EUR"


class Currency(NamedTuple):
    sign: str
    name: str
    """As a choice among the others."""
    whole: str
    """As in "auf volle Euro"."""
    cent: str
    """As in "auf ganze Cent"."""


_CENT, _DOLLAR = pphrase("unit", "Cent"), pphrase("unit", "Dollar")
CURRENCIES = {
    EURO: Currency("€", phrase("Euro"), pphrase("unit", "Euro"), _CENT),
    "USD": Currency("$", phrase("US-Dollar"), _DOLLAR, _CENT),
    "CAD": Currency("$", phrase("Kanadische Dollar"), _DOLLAR, _CENT),
    "AUD": Currency("$", phrase("Australische Dollar"), _DOLLAR, _CENT),
    "NZD": Currency("$", phrase("Neuseeland-Dollar"), _DOLLAR, _CENT),
    "CHF": Currency(
        "CHF", phrase("Schweizer Franken"), pphrase("unit", "Franken"), pphrase("unit", "Rappen")
    ),
    "GBP": Currency(
        "£", phrase("Britische Pfund"), pphrase("unit", "Pfund"), pphrase("unit", "Pence")
    ),
    "PLN": Currency(
        "zł", phrase("Polnische Złoty"), pphrase("unit", "Złoty"), pphrase("unit", "Groszy")
    ),
    "DKK": Currency(
        "kr", phrase("Dänische Kronen"), pphrase("unit", "Kronen"), pphrase("unit", "Øre")
    ),
    "ZAR": Currency("R", phrase("Südafrikanische Rand"), pphrase("unit", "Rand"), _CENT),
    "NAD": Currency("N$", phrase("Namibia-Dollar"), _DOLLAR, _CENT),
}


def check_currency(currency: str) -> None:
    if currency not in CURRENCIES:
        raise RuleError(
            "currency", phrase("Währung: Möglich sind %(codes)s.", codes=", ".join(CURRENCIES))
        )


def money(cents: int, currency: str) -> str:
    """1,50 $ in German, and $1.50 or CHF 1.50 in English."""
    return with_unit(cents, unit(currency))


def unit(currency: str) -> str:
    """The sign beside a number. Letters get a space in a language that puts them first."""
    sign = CURRENCIES[currency].sign
    return pphrase("letters beside an amount", "%(sign)s", sign=sign) if sign.isalpha() else sign


def in_cents(number: object, currency: str) -> str:
    """0,5 Cent, or 0,5 Rappen."""
    cent = CURRENCIES[currency].cent
    if cent is _CENT:
        return pphrase("stake", "%(cents)s Cent", cents=number)
    return joined(" ", [number, cent])
