"""The languages that there are, and the one that is being spoken."""

import gettext
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol

CATALOGUES = Path(__file__).parent / "catalogues"


@dataclass(frozen=True)
class Language:
    """Its catalogue is read on first use. German has none."""

    code: str

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code)

    @cached_property
    def name(self) -> str:
        """What its speakers call it."""
        return self.locale.get_display_name() or self.code

    @cached_property
    def decimal_sign(self) -> str:
        return get_decimal_symbol(self.locale)

    @cached_property
    def catalogue(self) -> Catalog:
        if self == GERMAN:
            return Catalog(self.code)
        with (CATALOGUES / f"{self.code}.po").open("rb") as file:
            return read_po(file, self.code)

    @cached_property
    def translations(self) -> gettext.NullTranslations:
        if self == GERMAN:
            return gettext.NullTranslations()
        compiled = BytesIO()
        write_mo(compiled, self.catalogue)
        return gettext.GNUTranslations(BytesIO(compiled.getvalue()))

    def __reduce__(self) -> tuple[object, ...]:
        """Goes to another process by its code alone, without its catalogue."""
        return _language, (self.code,)


GERMAN = Language("de")
_spoken = ContextVar("language", default=GERMAN)


@cache
def languages() -> Mapping[str, Language]:
    """By their codes: German, and one for each catalogue."""
    others = (Language(path.stem) for path in sorted(CATALOGUES.glob("*.po")))
    return {language.code: language for language in (GERMAN, *others)}


def _language(code: str) -> Language:
    return languages()[code]


def current() -> Language:
    """The language of this request. It is German wherever nothing has chosen one."""
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Makes `language` the current one. Another thread or process does not inherit it."""
    before = current()
    _spoken.set(language)
    try:
        yield
    finally:
        _spoken.set(before)
