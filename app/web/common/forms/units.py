"""The signs and names of currencies, as people type them in German and English."""

import re

from app.language import phrase

_DOLLAR, _CENT = "$ dollar dollars", "¢ c ct ct. cent cents"
# The words for the whole unit, besides its code, and those for a hundredth.
_WORDS = {
    "EUR": ("€ euro euros", _CENT),
    "USD": (f"{_DOLLAR} us$ us-dollar", _CENT),
    "CAD": (f"{_DOLLAR} c$ ca$ can$", _CENT),
    "AUD": (f"{_DOLLAR} a$ au$", _CENT),
    "NZD": (f"{_DOLLAR} nz$ neuseeland-dollar", _CENT),
    "CHF": ("fr fr. sfr sfr. franken franc francs", "rp rp. rappen ct ct. centime centimes"),
    "GBP": ("£ pfund pound pounds", "p penny pence"),
    "PLN": ("zł zl złoty zloty zlotys", "gr gr. grosz groszy groschen"),
    "DKK": ("kr kr. krone kronen kroner", "øre öre ore"),
    "ZAR": ("r rand", _CENT),
    "NAD": (f"{_DOLLAR} n$ namibia-dollar", _CENT),
}
_MEANINGS = {
    code: dict.fromkeys([code.lower(), *whole.split()], "€") | dict.fromkeys(cent.split(), "ct")
    for code, (whole, cent) in _WORDS.items()
}
_KNOWN = {word for meanings in _MEANINGS.values() for word in meanings}
_UNIT = re.compile(
    "(?<![a-złøö])(?:{})(?![a-złøö$])|[€$£¢]".format(
        "|".join(map(re.escape, sorted(_KNOWN, key=len, reverse=True)))
    ),
    re.IGNORECASE,
)


class OtherCurrency(ValueError):
    """An amount names a currency that does not apply."""


def with_plain_units(typed: str, *currencies: str) -> str:
    """In lower case, with € for the whole unit and ct for a hundredth, which the parsers know.

    Raises OtherCurrency for a unit that none of the `currencies` has. The first is the valid one.
    """

    def plain(found: re.Match[str]) -> str:
        for currency in currencies:
            if meaning := _MEANINGS[currency].get(found[0].lower()):
                return meaning
        raise OtherCurrency(
            phrase(
                "„%(unit)s“ gehört zu einer anderen Währung. Hier gilt %(currency)s, und "
                "umgerechnet wird nicht.",
                unit=found[0],
                currency=currencies[0],
            )
        )

    return _UNIT.sub(plain, typed).lower()
