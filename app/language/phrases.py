"""German words that can be said in another language later.

They are for whatever must not depend on who asks: the rules, constants, and all that is cached.
"""

import datetime
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from babel.dates import format_date, format_datetime
from markupsafe import escape

from app.language.languages import GERMAN, Language, current, languages


class Phrase(str):
    """A German string that remembers how it was made.

    A template shows it in the current language. Python code must call `translated`: an f-string,
    `+` or `join` gives plain German.
    """

    __slots__ = ("_parts", "_say")
    _say: Callable[..., str]
    _parts: tuple[object, ...]

    def __new__(cls, say: Callable[..., str], *parts: object) -> Self:
        """`say(language, *parts)` gives the words. A lambda would not pickle."""
        self = super().__new__(cls, say(GERMAN, *parts))
        self._say, self._parts = say, parts
        return self

    def said_in(self, language: Language) -> str:
        return str.__str__(self) if language is GERMAN else self._say(language, *self._parts)

    def in_every_language(self) -> list[str]:
        return [self.said_in(language) for language in languages().values()]

    def __str__(self) -> str:
        """So that `str(error)` keeps the phrase with which the error was raised."""
        return self

    def __html__(self) -> str:
        return escape(self.said_in(current()))

    def __reduce__(self) -> tuple[object, ...]:
        return Phrase, (self._say, *self._parts)


def phrase(message: str, /, **values: object) -> Phrase:
    """`message` has a `%(name)s` for each value. A value may be a phrase itself."""
    return Phrase(say, message, values)


def nphrase(one: str, several: str, num: int, /, **values: object) -> Phrase:
    """The form that fits `num`, which is also the value of `%(num)s`."""
    return Phrase(say_counted, one, several, num, values)


def pphrase(context: str, message: str, /, **values: object) -> Phrase:
    """For German words with two meanings. `context` names the one that is meant."""
    return Phrase(say_in_context, context, message, values)


def joined(separator: str, parts: Iterable[object]) -> Phrase:
    """Like `separator.join`, but the parts that are phrases stay so."""
    return Phrase(_say_joined, separator, tuple(parts))


def decimal(number: str) -> Phrase:
    """A number that is written with a point, such as "12.50", with the language's own sign."""
    return Phrase(_say_decimal, number)


def capitalized(words: str) -> Phrase:
    """For the start of a sentence. Only the first letter changes."""
    return Phrase(_say_capitalized, words)


def dated(date: datetime.date, pattern: str) -> Phrase:
    """`pattern` is one of Babel's, such as "d MMMM". A phrase may differ by language."""
    return Phrase(_say_date, date, pattern)


def say(language: Language, message: str, values: Mapping[str, object]) -> str:
    return _filled(language, language.translations.gettext(message), values)


def say_counted(
    language: Language, one: str, several: str, num: int, values: Mapping[str, object]
) -> str:
    words = language.translations.ngettext(one, several, num)
    return _filled(language, words, {"num": num, **values})


def say_in_context(
    language: Language, context: str, message: str, values: Mapping[str, object]
) -> str:
    return _filled(language, language.translations.pgettext(context, message), values)


def _filled(language: Language, words: str, values: Mapping[str, object]) -> str:
    return words % {name: said(language, value) for name, value in values.items()}


def said(language: Language, value: Any) -> Any:
    """A phrase in that language. Anything else, such as a user's text, stays as it is."""
    return value.said_in(language) if isinstance(value, Phrase) else value


def _say_joined(language: Language, separator: str, parts: tuple[object, ...]) -> str:
    between: str = said(language, separator)
    return between.join(str(said(language, part)) for part in parts)


def _say_decimal(language: Language, number: str) -> str:
    return number.replace(".", language.decimal_sign)


def _say_capitalized(language: Language, words: str) -> str:
    text: str = said(language, words)
    return text[:1].upper() + text[1:]


def _say_date(language: Language, date: datetime.date, pattern: str) -> str:
    written = said(language, pattern)
    if isinstance(date, datetime.datetime):
        return format_datetime(date, written, locale=language.locale)
    return format_date(date, written, language.locale)
