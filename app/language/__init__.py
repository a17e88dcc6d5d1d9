"""The words in each language. German is the source, and docs/languages.md has the rest.

`t`, `ngettext` and `pgettext` translate now, into the language that is being spoken. `phrase`,
`nphrase` and `pphrase` give a German `Phrase` that is translated where it is shown.
"""

from app.language.languages import GERMAN, Language, current, languages, speaking
from app.language.phrases import (
    Phrase,
    capitalized,
    dated,
    decimal,
    joined,
    nphrase,
    phrase,
    pphrase,
)
from app.language.speech import ngettext, pgettext, t, translated

__all__ = [
    "GERMAN",
    "Language",
    "Phrase",
    "capitalized",
    "current",
    "dated",
    "decimal",
    "joined",
    "languages",
    "ngettext",
    "nphrase",
    "pgettext",
    "phrase",
    "pphrase",
    "speaking",
    "t",
    "translated",
]
