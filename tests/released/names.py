"""Compares today's modules with the names that a release recorded.

`names.json` maps each module to its names, with `Class.member` for a class's. Of each it may say:

    call    its signature
    async   that it is a coroutine function
    bases   the classes that it derives from, as `module:name`
    is      the class that it exports again, as `module:name`
    value   an enum member's value
    read    that it is a member which callers read and do not call

An old path may be served by an import hook and a name by a module's `__getattr__`, so this asks
only as a caller would, and never where something is defined.
"""

import dis
import inspect
from importlib import import_module
from itertools import pairwise

from tests.released import signatures

_ABSENT = object()


def breaks(modules):
    """One line for each thing that a program written for the release would miss."""
    for path, names in modules.items():
        try:
            module = import_module(path)
        except ImportError as error:
            yield f"{path}: cannot be imported ({error})"
            continue
        for name, facts in names.items():
            for problem in _name_breaks(module, name, facts):
                yield f"{path}:{name}: {problem}"


def _name_breaks(module, name, facts):
    first, _, member = name.partition(".")
    found = getattr(module, first, _ABSENT)
    if member:
        if found is _ABSENT:
            return  # The class's own line says so.
        owner, found = found, getattr(found, member, _ABSENT)
        if found is _ABSENT and "read" in facts and _instances_have(owner, member):
            return
    if found is _ABSENT:
        yield "is gone"
        return
    yield from _kind_breaks(found, facts)
    if "call" in facts:
        yield from _call_breaks(found, facts)


def _kind_breaks(found, facts):
    if "read" in facts and inspect.isfunction(found):
        yield "has become a method"
    if "is" in facts and found is not _named(facts["is"]):
        yield f"is no longer {facts['is']}"
    if "value" in facts and signatures.spelled(found) != facts["value"]:
        yield f"was {facts['value']} and is {signatures.spelled(found)}"
    if "bases" in facts and not isinstance(found, type):
        yield "is no longer a class"
        return
    for base in facts.get("bases", ()):
        if _named(base) not in found.__mro__:
            yield f"no longer derives from {base}"


def _call_breaks(found, facts):
    if not callable(found):
        yield "can no longer be called"
        return
    if inspect.iscoroutinefunction(found) != ("async" in facts):
        yield "is no longer async" if "async" in facts else "has become async"
    try:
        today = signatures.words(found)
    except ValueError:
        yield "has lost its signature"
    else:
        yield from signatures.breaks(facts["call"], today)


def _named(address):
    path, _, name = address.partition(":")
    try:
        return getattr(import_module(path), name, _ABSENT)
    except ImportError:
        return _ABSENT


def _instances_have(cls, name):
    """A field, or an attribute that `__init__` sets: neither shows on the class itself."""
    return any(
        name in getattr(base, "__annotations__", {}) or name in set_by_init(base)
        for base in getattr(cls, "__mro__", ())
    )


def set_by_init(cls):
    if not inspect.isfunction(cls.__init__):
        return []
    steps = list(dis.get_instructions(cls.__init__))
    return [
        step.argval
        for before, step in pairwise(steps)
        # Newer Pythons load two variables in one step.
        if step.opname == "STORE_ATTR" and str(before.argval).rstrip("')").endswith("self")
    ]
