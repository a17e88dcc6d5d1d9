"""Finds a package's public names, in the form that `tests/released/names.py` explains.

A name is public if it has no leading underscore, and its module's source defines it or lists it in
`__all__`.
"""

import ast
import dataclasses
import enum
import inspect
from importlib import import_module

from pydantic import BaseModel

from tests.released import signatures
from tests.released.names import set_by_init

# Alembic runs this file during a migration, and an import of it fails at any other time.
NOT_IMPORTABLE = {"app.store.migrations.env"}
# The constructor's signature stands for the first two, and only `dataclass` calls the third.
_CONSTRUCTING = {"__init__", "__new__", "__post_init__"}


def describe(folder):
    """Of the package in that folder, which must be the one that an import finds."""
    modules = {}
    for file in folder.rglob("*.py"):
        parts = file.relative_to(folder.parent).with_suffix("").parts
        path = ".".join(parts).removesuffix(".__init__")
        if "._" not in path and path not in NOT_IMPORTABLE:
            module = import_module(path)
            assert file.samefile(module.__file__), f"{path} comes from {module.__file__}."
            modules[path] = dict(_module(module, ast.parse(file.read_bytes())))
    return dict(sorted(modules.items()))


def _defined(statements):
    """The names that the statements bind other than by importing."""
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif not isinstance(node, ast.comprehension | ast.Lambda):
            yield from _defined(ast.iter_child_nodes(node))


def _module(module, source):
    for name in sorted({*_defined(source.body), *getattr(module, "__all__", ())}):
        # What is defined for the type checker or for another system is not there.
        if name.startswith("_") or not hasattr(module, name):
            continue
        value = getattr(module, name)
        if not inspect.isclass(value):
            yield name, _function(value) if inspect.isroutine(inspect.unwrap(value)) else {}
        elif (value.__module__, value.__name__) == (module.__name__, name):
            yield from _class(name, value)
        else:
            yield name, {"is": _address(value)} if _is_public(value) else {}


def _function(function):
    facts = {"call": signatures.words(function)}
    return facts | {"async": True} if inspect.iscoroutinefunction(function) else facts


def _address(cls):
    return f"{cls.__module__}:{cls.__name__}"


def _is_public(cls):
    return "._" not in f".{cls.__module__}.{cls.__name__}" and hasattr(
        import_module(cls.__module__), cls.__name__
    )


def _class(name, cls):
    """What a library's base class brings is the library's to keep, and is left out."""
    package = cls.__module__.partition(".")[0]
    own = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == package]
    bases = [
        base
        for base in cls.__mro__[1:-1]
        if base in own or base.__module__ == "builtins" or issubclass(base, BaseException)
    ]
    facts = {"bases": [_address(base) for base in bases if _is_public(base)]}
    written = {member for base in own for member in _written(base)}
    has_fields = dataclasses.is_dataclass(cls) or issubclass(cls, BaseModel | tuple)
    if has_fields or written & _CONSTRUCTING:
        facts["call"] = signatures.words(cls)
    yield name, facts
    for member in sorted(written - _CONSTRUCTING):
        value = getattr(cls, member, None)
        is_special = member.startswith("__") and member.endswith("__") and inspect.isroutine(value)
        if is_special or not member.startswith("_"):
            yield f"{name}.{member}", _member(cls, value)


def _written(cls):
    source = ast.parse(inspect.getsource(inspect.getmodule(cls)))
    for node in ast.walk(source):
        if isinstance(node, ast.ClassDef) and node.name == cls.__name__:
            members = list(_defined(node.body))
            yield from members
            if "__init__" in members:
                yield from set_by_init(cls)


def _member(cls, value):
    if isinstance(value, enum.Enum) and isinstance(value, cls):
        return {"value": signatures.spelled(value)}
    return _function(value) if callable(value) and inspect.isroutine(value) else {"read": True}
