"""Tracebacks that are safe to log."""

import traceback


def trace(error: BaseException) -> str:
    """A traceback with its causes, but without the exceptions' messages, which may quote data."""
    parts, seen = [], set()
    cause: BaseException | None = error
    while cause and id(cause) not in seen:
        seen.add(id(cause))
        kind = f"{type(cause).__module__}.{type(cause).__qualname__}".removeprefix("builtins.")
        parts.append("".join([*traceback.format_tb(cause.__traceback__), kind]))
        cause = cause.__cause__ or cause.__context__
    return "\nwhich led to\n".join(reversed(parts))
