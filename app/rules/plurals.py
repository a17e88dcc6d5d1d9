"""A number of deals in words. It has a twin in the browser."""

from app.language.phrases import nphrase


def deals_words(count: int) -> str:
    return nphrase("%(num)s Spiel", "%(num)s Spiele", count)


def of_deals(some: int, count: int) -> str:
    """As in "3 von 36 Spielen"."""
    return nphrase("%(some)s von %(num)s Spiel", "%(some)s von %(num)s Spielen", count, some=some)
