"""Keeps the catalogues in step with the source: `python -m app.catalogue [new language's code]`."""

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from app.language.languages import CATALOGUES
from app.resources import PACKAGE, STATIC, TEMPLATES
from app.web.assets.files import sources
from app.web.assets.translating import PLACEHOLDER, Marked, Shape, forms_of, marked_in, shape_of

_Found = Iterator[tuple[str | None, tuple[str, ...]]]
"""The context and the forms of each message."""

_PLURAL, _IN_CONTEXT = (1, 2), ((1, "c"), 2)
_MARKERS = {
    **dict.fromkeys(("t", "gettext", "phrase")),
    **dict.fromkeys(("ngettext", "nphrase"), _PLURAL),
    **dict.fromkeys(("pgettext", "pphrase"), _IN_CONTEXT),
}
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
# A translation is markup in a template, and may stand in an attribute.
_MARKUP = re.compile(r'<[^>]*>|&#?\w+;|[<>&"]')


def extracted() -> Catalog:
    """Every marked message, with the files that use it. ValueError for one that is there twice."""
    found = Catalog()
    shapes: dict[Shape, tuple[str, ...]] = {}

    def add(path: Path, context: str | None, forms: tuple[str, ...]) -> None:
        # No line numbers, which would change a catalogue with every edit.
        place = path.relative_to(PACKAGE.parent).as_posix(), 0
        message = found.add(forms if forms[1:] else forms[0], locations=[place], context=context)
        if (known := shapes.setdefault(shape_of(message), forms)) != forms:
            raise ValueError(f"{path}: {forms} needs the placeholders of {known}.")

    for path in sorted([*PACKAGE.rglob("*.py"), *TEMPLATES.rglob("*.html")]):
        for context, forms in _in_python(path) if path.suffix == ".py" else _in_template(path):
            add(path, context, forms)
    for name, script in sources().items():
        for marked in marked_in(script) if name.endswith(".js") else ():
            add(STATIC / name, marked.context, shapes.get(marked.shape) or _script_forms(marked))
    return found


def _in_python(path: Path) -> _Found:
    """Babel's own reader passes over calls in f-strings, and over messages that are computed."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and (name := ast.unparse(node.func)) in _MARKERS:
            try:
                words = tuple(map(ast.literal_eval, node.args[: 2 if _MARKERS[name] else 1]))
            except ValueError:
                raise ValueError(f"{path}:{node.lineno}: A message must be a literal.") from None
            yield (words[0], words[1:]) if _MARKERS[name] == _IN_CONTEXT else (None, words)


def _in_template(path: Path) -> _Found:
    messages = extract_from_file("jinja2.ext:babel_extract", path, _MARKERS, options=_JINJA)
    return ((context, forms_of(words)) for _, words, _, context in messages)


def _script_forms(marked: Marked) -> tuple[str, ...]:
    """A message that only scripts have, with names for its placeholders."""
    names = iter(_names(marked.expressions))
    return tuple(re.sub("%[%s]", lambda it: _named(it[0], names), form) for form in marked.shape[1])


def _named(sign: str, names: Iterator[str]) -> str:
    return sign if sign == "%%" else f"%({next(names)})s"


def _names(expressions: list[str]) -> list[str]:
    """Each expression's last name, which is numbered if another expression has it too."""
    names: dict[str, str] = {}
    taken = Counter[str]()
    for expression in dict.fromkeys(expressions):
        name = ["value", *re.findall(r"[A-Za-z]\w*", expression)][-1]
        taken[name] += 1
        names[expression] = name if taken[name] == 1 else f"{name}{taken[name]}"
    return [names[expression] for expression in expressions]


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """What is missing, stale or broken in a catalogue."""
    wanted = {(one.context, forms_of(one.id)): one for one in source if one.id}
    held = {(one.context, forms_of(one.id)): one for one in catalogue if one.id}
    yield from (f"Missing: {key}" for key in wanted if key not in held)
    for key, message in held.items():
        if fault := _fault(message) if key in wanted else "Stale":
            yield f"{fault}: {key}"


def _fault(message: Message) -> str:
    german, translations = forms_of(message.id), forms_of(message.string)
    if not (translations and all(translations)):
        return "Missing"
    if message.fuzzy:
        return "Marked fuzzy"
    if any("%" in PLACEHOLDER.sub("", form).replace("%%", "") for form in german + translations):
        return "A percent sign that is not doubled"
    names, translated_names = (
        set(PLACEHOLDER.findall(" ".join(forms))) for forms in (german, translations)
    )
    if names != translated_names:
        return "Other placeholders"
    if sorted(_MARKUP.findall(german[-1])) != sorted(_MARKUP.findall(translations[-1])):
        return "Other markup"
    return ""


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, path.stem)


def update(path: Path, source: Catalog) -> Catalog:
    """Rewrites or begins a catalogue: new messages come in empty, and stale ones go."""
    catalogue = read(path) if path.exists() else Catalog(path.stem, fuzzy=False)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def main(new_codes: list[str]) -> int:
    source = extracted()
    paths = {*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{code}.po" for code in new_codes)}
    left = [f"{path.name}: {one}" for path in paths for one in faults(update(path, source), source)]
    print(*left, sep="\n")
    return bool(left)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
