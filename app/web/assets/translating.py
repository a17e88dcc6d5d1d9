"""Puts one language's words into the scripts as they are served, so that none loads a catalogue.

A script marks its words with the functions of `static/js/common/language.js`. Its `${…}` have no
names, so a message belongs to the catalogue's entry that has the same words around them.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from babel.messages import Message

from app.language import GERMAN, Language

Shape = tuple[str | None, tuple[str, ...]]
"""A message's context, and its one or two forms with `%s` for each placeholder."""

LOCALE_MODULE = "js/common/locale.js"
PLACEHOLDER = re.compile(r"(?<!%)%\((\w+)\)s")
_WORDS = r"t`(?:\\.|[^`\\])*`"
_MARKED = re.compile(
    rf'(?<![\w$])(?:pgettext\(\s*"(?P<context>[^"]+)",\s*(?P<meant>{_WORDS}),?\s*\)'
    rf"|ngettext\(\s*(?P<one>{_WORDS}),\s*(?P<several>{_WORDS})"
    rf"|(?P<plain>{_WORDS}))"
)
_EXPRESSION = re.compile(r"\$\{([^{}]*)\}")


@dataclass(frozen=True)
class Marked:
    """One marked message of a script."""

    context: str | None
    literals: tuple[str, ...]
    """What stands between the backticks: once, or for the singular and the plural."""

    @property
    def expressions(self) -> list[str]:
        return [found for literal in self.literals for found in _EXPRESSION.findall(literal)]

    @property
    def shape(self) -> Shape:
        return self.context, tuple(
            "%s".join(map(_as_message, _EXPRESSION.split(literal)[::2]))
            for literal in self.literals
        )


def marked_in(script: str) -> Iterator[Marked]:
    return map(_marked, _MARKED.finditer(script))


def forms_of(words: str | Sequence[str] | None) -> tuple[str, ...]:
    """A message's id or translation, which Babel gives as a sequence only for a plural."""
    return (words,) if isinstance(words, str) else tuple(words or ())


def shape_of(message: Message) -> Shape:
    return message.context, tuple(PLACEHOLDER.sub("%s", form) for form in forms_of(message.id))


def translated_scripts(scripts: Mapping[str, str], language: Language) -> dict[str, str]:
    """The scripts by path, with plain template strings in place of the marked ones."""

    def replacement(found: re.Match[str]) -> str:
        marked = _marked(found)
        literals = ",".join(f"`{literal}`" for literal in _literals(marked, language))
        return f"ngettext({literals}" if found["one"] else literals

    spoken = {path: _MARKED.sub(replacement, script) for path, script in scripts.items()}
    return spoken if language == GERMAN else spoken | {LOCALE_MODULE: _locale_module(language)}


def _marked(found: re.Match[str]) -> Marked:
    written = filter(None, found.group("meant", "one", "several", "plain"))
    return Marked(found["context"], tuple(literal[2:-1] for literal in written))


def _as_message(written: str) -> str:
    """The words of a template string as gettext has them: without escapes, and with `%%`."""
    quoted = written.replace('"', '\\"')
    return str(json.loads(f'"{quoted}"')).replace("%", "%%")


@cache
def _translated_messages(language: Language) -> dict[Shape, Message]:
    messages = (one for one in language.catalogue if one.id and all(forms_of(one.string)))
    return {shape_of(message): message for message in messages if not message.fuzzy}


def _literals(marked: Marked, language: Language) -> Sequence[str]:
    message = _translated_messages(language).get(marked.shape)
    if message is None:
        return marked.literals
    names = PLACEHOLDER.findall(" ".join(forms_of(message.id)))
    expressions = dict(zip(names, marked.expressions, strict=True))
    values = {name: f"${{{expression}}}" for name, expression in expressions.items()}
    return [_escaped(form) % values for form in forms_of(message.string)]


def _escaped(words: str) -> str:
    return re.sub(r"[\\`$]", r"\\\g<0>", words).replace("\n", "\\n")


def _locale_module(language: Language) -> str:
    """The exports of `LOCALE_MODULE`. A catalogue's rule for plurals is C, and JavaScript too."""
    return (
        f"export const LOCALE = {json.dumps(language.code)};\n"
        f"export const DECIMAL_SIGN = {json.dumps(language.decimal_sign)};\n"
        f"export const pluralForm = (n) => +({language.catalogue.plural_expr});\n"
    )
