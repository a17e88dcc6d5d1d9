"""Joins a page's ES modules into one script.

The sources are plain modules that node and the type checker read as they are. Sent one by one,
the writing page's seventy would take twice the bytes, and a bad Wi-Fi seventy chances to lose one.
What a page imports with `import("…")` is joined into a second script, which it fetches later.

The modules follow each other in one scope, so most imports and exports need no code. A module
that declares a name which is taken goes into a block, and leaves its exports in `$m[number]`. The
object `$m` also carries names from the first script to the later one.

That serves only a part of the language: for the rest, ValueError names file and cause.
"""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.web.assets.literals import GAP, put_back, take_literals

Sources = Mapping[str, str]

_IMPORT = re.compile(r'^import (\{[\w\s,$]*\}|\* as \w+) from "(\.[^"]+)";', re.MULTILINE)
_LATER = re.compile(r'(?<![\w$.#])import\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export (?=(async function|function|class|const) ([\w$]+))", re.MULTILINE)
_BRACKET_OR_DECLARATION = re.compile(
    r"[()\[\]{}]|(?<![\w$.#])(const|let|class|function)(?![\w$])\s*([\w$]*)"
)
_REFUSED = {
    r"export\b(?!:)": "an export other than one named const, function or class",
    # `import(new URL(…))` is left to the browser: it loads a library that is served by itself.
    r"import\b(?!:|\(new URL\()": (
        'an import other than `{…}`, `* as` or `import("…")` of a relative path'
    ),
    r"var\s": "a `var`, which all modules would share",
    r"\$(?:m|n|later)\b": "a name that the joined script uses itself",
}
# Browsers remember an import that failed, so each new attempt takes another address.
_PRELUDE = """globalThis.$m={};let $n=0;globalThis.$later=(number)=>
import(import.meta.url.replace(/js$/,"later.js")+($n?`?${$n}`:""))
.then(()=>$m[number],(error)=>{$n++;throw error});
"""


@dataclass(frozen=True)
class _Module:
    path: str
    code: str
    """Without its literals, its `import` statements and the word `export`."""
    literals: list[str]
    imports: list[tuple[str, str]]
    """What is imported, as it is written, and from which path."""
    later: list[str]
    """The paths of its `import("…")`."""
    exports: list[str]
    declared: set[str] | None
    """The names that it declares outside all brackets. None if they are not plain to see."""


def linked(sources: Sources, roots: Sequence[str]) -> str:
    return _PRELUDE + _scripts(sources, roots)[0]


def linked_later(sources: Sources, roots: Sequence[str]) -> str:
    return _scripts(sources, roots)[1]


def _ordered(sources: Sources, roots: Sequence[str]) -> tuple[list[_Module], int]:
    """The modules in the order in which they run, and how many of them come with the page."""
    modules: dict[str, _Module] = {}
    order: list[_Module] = []

    def add(path: str, importers: list[str]) -> _Module:
        """Puts the module into `order`, after all that it imports."""
        if path in modules:
            return modules[path]
        if path in importers:
            raise ValueError(f"{path} imports itself: {' -> '.join([*importers, path])}")
        if path not in sources:
            importer = importers[-1] if importers else "The page"
            raise ValueError(f"{importer} imports {path}, which does not exist")
        module = _parsed(path, sources[path])
        for names, source in module.imports:
            exports = add(source, [*importers, path]).exports
            for name in re.findall(r"[{,]\s*([\w$]+)", names):
                if name not in exports:
                    raise ValueError(f"{path} imports {name}, which {source} does not export")
        modules[path] = module
        order.append(module)
        return module

    for root in roots:
        add(root, [])
    first = len(order)
    for module in order:
        for path in module.later:
            add(path, [module.path])
    return order, first


def _scripts(sources: Sources, roots: Sequence[str]) -> tuple[str, str]:
    """The first script and the later one, which number their modules alike."""
    order, first = _ordered(sources, roots)
    scope = _Scope(order)
    imported = {name for module in order[first:] for name in scope.imports_by_name(module)}
    script, handed, ready = "", list[str](), list[str]()
    for module in order[:first]:
        # A page's own script may wait for the later one, which must find its names by then.
        if module.path in roots:
            script, ready = script + _handing_over(ready), []
        script += scope.code(module)
        if module.path not in scope.blocks:
            wanted = [name for name in module.exports if name in imported]
            ready += wanted
            handed += wanted
    later = "".join(scope.code(module) for module in order[first:])
    return script + _handing_over(ready), f"const {{{','.join(handed)}}}=$m;\n{later}"


def _handing_over(names: list[str]) -> str:
    return f"$m={{...$m,{','.join(names)}}};\n" if names else ""


class _Scope:
    """The scope that modules share, and how each of them gets at its imports."""

    def __init__(self, order: list[_Module]) -> None:
        self.blocks: set[str] = set()
        """The paths of the modules that keep their names to themselves."""
        self._numbers: dict[str, int] = {}
        taken: set[str] = set()
        for module in order:
            from_objects = self._imports_from_objects(module)
            for path in [*module.later, *(path for _, path in from_objects)]:
                self._numbers.setdefault(path, len(self._numbers))
            names = {name for written, _ in from_objects for name in _bound_by(written)}
            if module.declared is None or taken & (names | module.declared):
                self.blocks.add(module.path)
            else:
                taken |= names | module.declared

    def _imports_from_objects(self, module: _Module) -> list[tuple[str, str]]:
        """The imports that need a declaration: those from a block, and those with `as`."""
        return [
            (names, path)
            for names, path in module.imports
            if path in self.blocks or "as" in names.split()
        ]

    def imports_by_name(self, module: _Module) -> list[str]:
        plain = set(module.imports).difference(self._imports_from_objects(module))
        return [name for written, _ in plain for name in _bound_by(written)]

    def code(self, module: _Module) -> str:
        numbers = self._numbers
        imports = ""
        for names, path in self._imports_from_objects(module):
            pattern = re.sub(r"\s+as\s+", ":", names.removeprefix("* as "))
            imports += f"const {pattern}=$m[{numbers[path]}];"
        code = _LATER.sub(lambda it: f"$later({numbers[_path(module.path, it[1])]})", module.code)
        code = f"{imports}{put_back(code, module.literals).rstrip().removesuffix(';')};\n"
        if module.path in numbers:
            code += f"$m[{numbers[module.path]}]={{{','.join(module.exports)}}};\n"
        return f"{{\n{code}}}\n" if module.path in self.blocks else code


def _bound_by(names: str) -> list[str]:
    """The names that an import gives to its module: `b` and `d` for `{b, c as d}`."""
    return re.findall(r"([\w$]+)\s*(?:[,}]|\Z)", names)


def _path(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))


def _parsed(path: str, script: str) -> _Module:
    code, literals = take_literals(path, script)
    imports = [(names, _path(path, relative)) for names, relative in _IMPORT.findall(code)]
    later = [_path(path, relative) for relative in _LATER.findall(code)]
    exports = []
    for export in _EXPORT.finditer(code):
        if export[1] == "const" and _declares_several(code, export.end()):
            raise ValueError(f"{path} exports several names in one const, from {export[2]} on")
        exports.append(export[2])
    code = _EXPORT.sub("", _IMPORT.sub("", code))
    rest = _LATER.sub("", code)
    for pattern, cause in _REFUSED.items():
        if found := re.search(rf"(?<![\w$.#]){pattern}.*", rest):
            raise ValueError(f"{path} is not joined. It has {cause}: {found[0].replace(GAP, '…')}")
    return _Module(path, code, literals, imports, later, exports, _declared(code))


def _declared(code: str) -> set[str] | None:
    names, depth = set(), 0
    for found in _BRACKET_OR_DECLARATION.finditer(code):
        keyword, name = found.groups()
        if not keyword:
            depth += 1 if found[0] in "([{" else -1
        elif depth == 0:
            if not name or (keyword in ("const", "let") and _declares_several(code, found.end())):
                return None
            names.add(name)
    return names


def _declares_several(code: str, start: int) -> bool:
    """Whether the declaration at `start` has a comma outside all brackets."""
    depth = 0
    for sign in re.compile(r"[()\[\]{},;]").finditer(code, start):
        depth += (sign[0] in "([{") - (sign[0] in ")]}")
        if depth == 0 and sign[0] in ",;":
            return sign[0] == ","
    return False
