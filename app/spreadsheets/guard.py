"""The apostrophe that keeps a spreadsheet from taking text for a formula, a number or a date."""

import re

_FORMULA = tuple("=+-@#\t\r")
_TRUTH = ("wahr", "falsch", "true", "false")
_WORD = re.compile(r"[^\W\d_]+")
# The only words that can be part of a number, a time or a date.
_PART_OF_A_VALUE = re.compile(
    r"[etap]|[ap]m|eur|jan(uary?)?|feb(ruary?)?|m(är|rz|ärz|ar|arch)|april|apr|ma[iy]|ju[nl][iey]?"
    r"|aug(ust)?|sept?(ember)?|o[ck]t(ober)?|(nov|de[cz])(ember)?"
)


def _is_at_risk(text: str) -> bool:
    text = text.lstrip("' ").lower()
    if text.startswith(_FORMULA) or text in _TRUTH:
        return True
    words = _WORD.findall(text)
    return any(map(str.isdigit, text)) and all(map(_PART_OF_A_VALUE.fullmatch, words))


def guarded(text: str) -> str:
    return f"'{text}" if _is_at_risk(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_at_risk(text) else text
