"""Joins a page's ES modules into one script.

The sources are plain modules that node and the type checker read as they are. Sent one by one,
the writing page's sixty would take twice the bytes, and a bad Wi-Fi sixty chances to lose one.
What a page imports with `import("…")` is joined into a second script, which it fetches later.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping

Sources = Mapping[str, str]

_IMPORT = re.compile(r'^import (\{[^}]*\}|\* as \w+) from "(\.[^"]+)";$', re.MULTILINE)
# Not a type's `import("…").Name`.
_LATER = re.compile(r'\bimport\("(\.[^"]+)"\)(?!\.[A-Z])')
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_UNKNOWN = re.compile(r'^(?:import|export) .*|\bimport(?:\((?!"\.)|\.meta).*', re.MULTILINE)
# Browsers remember an import that failed, so each new attempt takes another address.
_PRELUDE = """globalThis.$m={};let $n=0;globalThis.$later=(path)=>
import(import.meta.url.replace(/js$/,"later.js")+($n?`?${$n}`:""))
.then(()=>$m[path],(error)=>{$n++;throw error});
"""


def linked(sources: Sources, roots: Iterable[str]) -> str:
    return _PRELUDE + "".join(_block(sources, path) for path in _ordered(sources, roots, []))


def linked_later(sources: Sources, roots: Iterable[str]) -> str:
    order = _ordered(sources, roots, [])
    first = len(order)
    for path in order:
        _ordered(sources, (_path(path, name) for name in _LATER.findall(sources[path])), order)
    return "".join(_block(sources, path) for path in order[first:])


def _path(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))


def _ordered(sources: Sources, paths: Iterable[str], order: list[str]) -> list[str]:
    """Adds the modules to `order`, each after all that it imports. Imports form no cycle."""
    for path in paths:
        if path not in order:
            imported = (_path(path, name) for _, name in _IMPORT.findall(sources[path]))
            _ordered(sources, imported, order).append(path)
    return order


def _block(sources: Sources, path: str) -> str:
    def taken(found: re.Match[str]) -> str:
        names = found[1].removeprefix("* as ").replace(" as ", ":")
        return f'const {names}=$m["{_path(path, found[2])}"];'

    code = _IMPORT.sub(taken, sources[path])
    code = _LATER.sub(lambda found: f'$later("{_path(path, found[1])}")', code)
    exports = ",".join(_EXPORT.findall(code))
    code = _EXPORT.sub("", code)
    if unknown := _UNKNOWN.search(code):
        raise ValueError(f"{path} has a kind of import or export that is not joined: {unknown[0]}")
    return f'{{\n{code}$m["{path}"]={{{exports}}};\n}}\n'
