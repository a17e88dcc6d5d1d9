"""Lets Jinja templates speak the current language."""

from jinja2 import Environment

from app.language.languages import current, languages
from app.language.speech import translated


class _Spoken:
    """Jinja takes its translations once. These are always those of the current language."""

    def gettext(self, message: str) -> str:
        return current().translations.gettext(message)

    def ngettext(self, one: str, several: str, num: int) -> str:
        return current().translations.ngettext(one, several, num)

    def pgettext(self, context: str, message: str) -> str:
        return current().translations.pgettext(context, message)


def teach(environment: Environment) -> None:
    """Gives it `t`, `ngettext`, `pgettext` and `{% trans %}`, whose messages are markup.

    It also gets `language()`, `languages()` and the filter `translated`.
    """
    environment.add_extension("jinja2.ext.i18n")
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(_Spoken(), newstyle=True)  # type: ignore[attr-defined]
    environment.globals.update(t=environment.globals["gettext"], language=current)
    environment.globals["languages"] = languages
    environment.filters["translated"] = translated
