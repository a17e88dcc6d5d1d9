"""The steps by which names are made alike, for searching, matching and sorting."""

import unicodedata
from typing import Literal

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def spelled_out(text: str) -> str:
    """In lower case, and with umlauts written out: Jürgen gives juergen."""
    return text.casefold().translate(_SPELLED_OUT)


def without_accents(text: str, form: Literal["NFD", "NFKD"] = "NFD") -> str:
    """René gives Rene, and Müller gives Muller. NFKD also takes ligatures and the like apart."""
    parts = unicodedata.normalize(form, text)
    return "".join(part for part in parts if not unicodedata.combining(part))
