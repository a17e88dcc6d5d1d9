"""A list's links as its own page follows them. Those that are handed on carry no language."""

from urllib.parse import urlencode

from app.web.common.language import language_query


def followed(link: str) -> str:
    """`link` has no query of its own."""
    return f"{link}?{urlencode(language_query())}".removesuffix("?")
