"""Tracebacks that are safe to log."""

import traceback


def trace(error: BaseException) -> str:
    """A traceback with its causes, but without the exceptions' texts, which quote values."""
    parts, seen = [], set()
    link: BaseException | None = error
    while link and id(link) not in seen:
        seen.add(id(link))
        kind = f"{type(link).__module__}.{type(link).__qualname__}".removeprefix("builtins.")
        parts.append("".join([*traceback.format_tb(link.__traceback__), kind]))
        link = link.__cause__ or link.__context__
    return "\nwhich led to\n".join(reversed(parts))
