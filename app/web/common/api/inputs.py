"""Reading an API request's body, headers and query parameters."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from flask import request
from pydantic import TypeAdapter

from app.documents import read
from app.language import phrase
from app.rules import RuleError
from app.web.common.polls import LONGEST_WAIT_SECONDS

T = TypeVar("T")

_WAITING = (
    "With If-None-Match: answers as soon as there is a change, or with 304 after so many seconds, "
    f"at most {LONGEST_WAIT_SECONDS}. It may answer sooner."
)
WAIT = {"wait": (int, _WAITING)}
_NUMBER = re.compile(r"[0-9]{1,9}")
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def body() -> bytes:
    """The raw body, whatever the Content-Type says."""
    return request.get_data()


def sent(shape: type[T]) -> T:
    """The body, read as JSON of this shape."""
    document: T = read(_adapter(shape), body())
    return document


def idempotency_key() -> str | None:
    return request.headers.get("Idempotency-Key") or None


def token_to_check() -> str | None:
    """The token of a write with a body. Check it first, so that a link's error comes before others.

    /links is exempt: a retry of replacing a link arrives with the old, now invalid token.
    """
    has_body = request.method in ("POST", "PUT", "PATCH") and not request.path.endswith("/links")
    return (request.view_args or {}).get("token") if has_body else None


def check_wait() -> None:
    """Refuses a malformed `wait`. The gateway has already handled and removed a valid one."""
    number("wait")


def number(name: str) -> int | None:
    """The query parameter `name` as a whole number, or None if it is absent."""
    text = request.args.get(name)
    if text is not None and not _NUMBER.fullmatch(text):
        raise RuleError(
            None, phrase("„%(name)s“ in der Adresse: Erwartet wird eine ganze Zahl.", name=name)
        )
    return None if text is None else int(text)
