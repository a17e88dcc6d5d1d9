"""Words in the current language, for what is shown now and kept by nobody."""

from typing import Any, TypeVar, overload

from app.language.languages import current
from app.language.phrases import said, say, say_counted, say_in_context

_Value = TypeVar("_Value")


def t(message: str, /, **values: object) -> str:
    """`message` has a `%(name)s` for each value. A value that is a phrase is translated too."""
    return say(current(), message, values)


def ngettext(one: str, several: str, num: int, /, **values: object) -> str:
    """The form that fits `num`, which is also the value of `%(num)s`."""
    return say_counted(current(), one, several, num, values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For German words with two meanings. `context` names the one that is meant."""
    return say_in_context(current(), context, message, values)


@overload
def translated(value: str) -> str: ...
@overload
def translated(value: _Value) -> _Value: ...
def translated(value: Any) -> Any:
    """A phrase in the current language. Anything else, such as a user's text, stays as it is."""
    return said(current(), value)
