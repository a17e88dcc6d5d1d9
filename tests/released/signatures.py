"""Signatures as lists of words, such as `["a", "/", "b=1", "*", "c"]`, and their comparison."""

import dataclasses
import enum
import inspect
import re
from inspect import Parameter

from pydantic import BaseModel

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_STARS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}


def spelled(value):
    """A `repr` that stays the same in every process, and when a dataclass gains a field."""
    if isinstance(value, enum.Enum):
        return spelled(value.value)
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(spelled, value))) + "}" if value else "set()"
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        given = [
            f"{field.name}={spelled(getattr(value, field.name))}"
            for field in dataclasses.fields(value)
            if getattr(value, field.name) != _default(field)
        ]
        return f"{repr(value).partition('(')[0]}({', '.join(given)})"
    return re.sub(r" at 0x[0-9a-fA-F]+", "", repr(value))


def _default(field):
    makes = field.default_factory
    return field.default if makes is dataclasses.MISSING else makes()


def words(function):
    """The signature of anything callable, without its annotations."""
    if isinstance(function, type) and issubclass(function, BaseModel):
        # Until its first use, a model with `defer_build` says only `**data`.
        function.model_rebuild()
    # For a field with a factory, the signature says only "<factory>".
    fields = getattr(function, "__dataclass_fields__", {})
    found = []
    for parameter in inspect.signature(function).parameters.values():
        name, kind, default = parameter.name, parameter.kind, parameter.default
        if name in fields and repr(default) == "<factory>":
            default = _default(fields[name])
        if kind is Parameter.KEYWORD_ONLY and not any(word[0] == "*" for word in found):
            found.append("*")
        ending = "" if default is Parameter.empty else f"={spelled(default)}"
        found.append(_STARS.get(kind, "") + name + ending)
        if kind is Parameter.POSITIONAL_ONLY:
            found = [word for word in found if word != "/"] + ["/"]
    return found


@dataclasses.dataclass
class _Parameter:
    name: str
    kind: object
    default: str


def _parsed(signature):
    kind = Parameter.POSITIONAL_ONLY if "/" in signature else Parameter.POSITIONAL_OR_KEYWORD
    for word in signature:
        name, _, default = word.partition("=")
        if word == "/":
            kind = Parameter.POSITIONAL_OR_KEYWORD
        elif word.startswith("**"):
            yield _Parameter(name, Parameter.VAR_KEYWORD, "")
        elif word.startswith("*"):
            kind = Parameter.KEYWORD_ONLY
            if word != "*":
                yield _Parameter(name, Parameter.VAR_POSITIONAL, "")
        else:
            yield _Parameter(name, kind, default)


def _successor(old, position, today):
    """The parameter of today that takes whatever a caller could pass for the old one."""
    for index, new in enumerate(today):
        by_position = new.kind in _POSITIONAL and index == position
        by_name = new.kind in _NAMED and new.name == old.name
        if {
            Parameter.POSITIONAL_ONLY: by_position,
            Parameter.POSITIONAL_OR_KEYWORD: by_position and by_name,
            Parameter.KEYWORD_ONLY: by_name,
            Parameter.VAR_POSITIONAL: new.kind is old.kind and index == position,
            Parameter.VAR_KEYWORD: new.kind is old.kind,
        }[old.kind]:
            return new
    return None


def breaks(released, today):
    """Why a call that the released signature allowed would now fail or mean something else."""
    parameters = list(_parsed(today))
    added = list(parameters)
    for position, old in enumerate(_parsed(released)):
        new = _successor(old, position, parameters)
        if new not in added:
            yield f"{old.name} is gone or has moved"
            added = [other for other in added if other.name != old.name]
            continue
        added.remove(new)
        if old.default and new.default != old.default:
            yield f"the default of {old.name} was {old.default} and is {new.default or 'gone'}"
    for new in added:
        if not new.default and new.kind not in _STARS:
            yield f"{new.name} is new and has no default"
