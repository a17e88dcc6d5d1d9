"""A number of deals in words. The twin of static/js/rules/plurals.js."""


def deals_words(count: int) -> str:
    return f"{count} {'Spiel' if count == 1 else 'Spiele'}"


def of_deals(some: int, count: int) -> str:
    """As in "3 von 36 Spielen"."""
    return f"{some} von {count} {'Spiel' if count == 1 else 'Spielen'}"
