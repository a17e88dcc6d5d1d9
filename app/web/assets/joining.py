"""Joins a page's ES modules into one script.

The sources are plain modules that node and the type checker read as they are. Sent one by one,
the writing page's seventy would take twice the bytes, and a bad Wi-Fi seventy chances to lose one.
What a page imports with `import("…")` is joined into a second script, which it fetches later.

Each module becomes a block, which takes its imports from the object `$m` and leaves its exports
there. That serves only a part of the language: for the rest, ValueError names file and cause.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from app.web.assets.literals import GAP, put_back, take_literals

Sources = Mapping[str, str]

_IMPORT = re.compile(r'^import (\{[\w\s,$]*\}|\* as \w+) from "(\.[^"]+)";', re.MULTILINE)
_LATER = re.compile(r'(?<![\w$.#])import\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export (?=(async function|function|class|const) ([\w$]+))", re.MULTILINE)
_REFUSED = {
    r"export\b(?!:)": "an export other than one named const, function or class",
    r"import\b(?!:)": 'an import other than `{…}`, `* as` or `import("…")` of a relative path',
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


def linked(sources: Sources, roots: Iterable[str]) -> str:
    return _PRELUDE + _scripts(sources, roots)[0]


def linked_later(sources: Sources, roots: Iterable[str]) -> str:
    return _scripts(sources, roots)[1]


def _scripts(sources: Sources, roots: Iterable[str]) -> tuple[str, str]:
    """The first script and the later one, which number their modules alike."""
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
    numbers = _numbers(order)
    blocks = [_block(module, numbers) for module in order]
    return "".join(blocks[:first]), "".join(blocks[first:])


def _numbers(order: list[_Module]) -> dict[str, int]:
    """The modules whose exports lie in `$m[number]`. Those of all others lie in `$m` itself.

    That spares half a kilobyte. Only a module that is imported as a whole needs a number, or one
    that exports a name which is taken.
    """
    whole = {path for module in order for path in module.later}
    whole |= {path for module in order for names, path in module.imports if names[0] == "*"}
    numbers: dict[str, int] = {}
    taken: set[str] = set()
    for module in order:
        if module.path in whole or taken.intersection(module.exports):
            numbers[module.path] = len(numbers)
        else:
            taken.update(module.exports)
    return numbers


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
    return _Module(path, code, literals, imports, later, exports)


def _declares_several(code: str, start: int) -> bool:
    """Whether the declaration at `start` has a comma outside all brackets."""
    depth = 0
    for sign in re.compile(r"[()\[\]{},;]").finditer(code, start):
        depth += (sign[0] in "([{") - (sign[0] in ")]}")
        if depth == 0 and sign[0] in ",;":
            return sign[0] == ","
    return False


def _block(module: _Module, numbers: Mapping[str, int]) -> str:
    shared, apart = [], []
    for names, path in module.imports:
        pattern = re.sub(r"\s+as\s+", ":", names.removeprefix("* as "))
        if path in numbers:
            apart.append(f"{pattern}=$m[{numbers[path]}]")
        else:
            shared += re.findall(r"[\w$:]+", pattern)
    imports = ",".join([f"{{{','.join(shared)}}}=$m", *apart] if shared else apart)
    code = _LATER.sub(lambda found: f"$later({numbers[_path(module.path, found[1])]})", module.code)
    exports = ",".join(module.exports)
    if module.path in numbers:
        code += f"\n$m[{numbers[module.path]}]={{{exports}}};"
    elif exports:
        code += f"\n$m={{...$m,{exports}}};"
    return f"{{\n{imports and f'const {imports};'}{put_back(code, module.literals)}\n}}\n"
