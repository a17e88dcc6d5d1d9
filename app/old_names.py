"""Lets programs import the module paths and names of earlier releases.

`app/released/table.py` lists them. It is loaded only when a module or name is not found otherwise.
"""

import sys
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_TABLE = "app.released.table"


def serve_paths() -> None:
    """Python asks its finders in order, so ours hears only of modules that have no file."""
    sys.meta_path.append(_Finder())


def serve_in(module: str) -> None:
    """For a module or package at its released path that has lost a released name or module."""
    vars(sys.modules[module])["__getattr__"] = partial(_lost_name, module)


def _lost_name(module: str, name: str) -> Any:
    # Python itself asks for names such as `__path__`, and for a module before it imports its file.
    folders = vars(sys.modules[module]).get("__path__", [])
    if not name.startswith("_") and not PathFinder.find_spec(name, folders):
        if f"{module}.{name}" in import_module(_TABLE).MODULES:
            return import_module(f"{module}.{name}")
        if home := _new_home(module, name):
            return getattr(*home)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _new_home(module: str, name: str) -> tuple[ModuleType, str] | None:
    """The module that has what `module.name` was, and its name there."""
    table = import_module(_TABLE)
    if moved := table.NAMES.get(f"{module}:{name}"):
        path, name = moved.split(":")
        return import_module(path), name
    return (import_module(table.MODULES[module]), name) if module in table.MODULES else None


class _Finder(MetaPathFinder, Loader):
    def find_spec(self, fullname: str, *_: object, **__: object) -> ModuleSpec | None:
        if not fullname.startswith("app.") or fullname.startswith("app.released"):
            return None
        modules = import_module(_TABLE).MODULES
        if fullname not in modules:
            return None
        is_package = any(path.startswith(f"{fullname}.") for path in modules)
        return ModuleSpec(fullname, self, is_package=is_package)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """An old module has no code of its own."""


class _OldModule(ModuleType):
    """Stands at an old path. Reading, setting or deleting a name does so at its new home."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [one for one in dir(self) if not one.startswith("_")]
        if f"{self.__name__}.{name}" in import_module(_TABLE).MODULES:
            return import_module(f"{self.__name__}.{name}")
        return getattr(*self._home(name))

    def __setattr__(self, name: str, value: object) -> None:
        # Python sets these itself: a module's own details, and the modules of a package.
        if name.startswith("__") or isinstance(value, _OldModule):
            super().__setattr__(name, value)
        else:
            setattr(*self._home(name), value)

    def __delattr__(self, name: str) -> None:
        delattr(*self._home(name))

    def __dir__(self) -> list[str]:
        table, prefix = import_module(_TABLE), f"{self.__name__}:"
        moved = [old.removeprefix(prefix) for old in table.NAMES if old.startswith(prefix)]
        return [*dir(import_module(table.MODULES[self.__name__])), *moved]

    def _home(self, name: str) -> tuple[ModuleType, str]:
        home = None if name.startswith("__") else _new_home(self.__name__, name)
        if home is None:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        return home
