"""The screens of the writing page differ only in their query."""

from urllib.parse import urlencode

from app.web.pages.look import look_query


def screen_url(**query: str) -> str:
    return "?" + urlencode({**query, **look_query()})
