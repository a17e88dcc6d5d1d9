"""A number of deals in words. It has a twin in the browser."""


def deals_words(count: int) -> str:
    return f"{count} {'Spiel' if count == 1 else 'Spiele'}"


def of_deals(some: int, count: int) -> str:
    """As in "3 von 36 Spielen"."""
    return f"{some} von {count} {'Spiel' if count == 1 else 'Spielen'}"
