"""Mail addresses and phone numbers in a pasted line, which must not reach the public standings."""

import re

_PART = r"[^ @<>()\[\],;:/|\"]+"
_MAIL = re.compile(
    rf"(?<![^ @<>()\[\],;:/|\"]){_PART}(?:@{_PART}| ?(?:@|\(at\)|\[at\]) ?(?=[\w-]+\.\w){_PART})"
)
_DIGITS = r"(?:[0-9]|\(\+?[0-9]{1,6}\))"
_NUMBER = re.compile(rf"\+? ?{_DIGITS}(?:[ ./\u2010-\u2015-]{{0,3}}{_DIGITS})+")
# The 2 of "Karl 2 0171 1234567" belongs to the name.
_NAMESAKE = re.compile(r"[1-9] (?=\(?0)")
_FEWEST_DIGITS = 5
_LABEL = re.compile(
    r"(?:\b(?:tel(?:efon)?|mobil|handy|festnetz|fon|fax|whatsapp)(?:\.?-?(?:nr|nummer))?"
    r"|\b(?:(?:cell ?|tele)?phone|cell|mobile)(?: number| no| ?#)?"
    r"|\b(?:e-?)?mail(?:to|-?adresse| address)?|[☎📞📱✉]\ufe0f?)[.: ]*$",
    re.IGNORECASE,
)
_GLUE = " -–—/|:,.'"
_LEFT_OVER = re.compile(r"\(?(?:und|oder|bzw|privat|dienstlich|abends|and|or|home|work)?\)?")
# Marks where a contact was cut out. No cell contains a tab, since cells are split at tabs.
_CUT = "\t"


def mail_addresses(cell: str) -> list[str]:
    return _MAIL.findall(cell)


def without_contacts(cell: str) -> str:
    """Removes mail addresses and phone numbers, with their labels.

    The texts before and after a removed one are joined by a comma, since they may be two names.
    """
    *before, last = _NUMBER.sub(_cut_phone, _MAIL.sub(_CUT, cell)).split(_CUT)
    if not before:
        return cell
    pieces = [*(_unlabelled(piece) for piece in before), last]
    pieces[1:] = [piece.lstrip(_GLUE + ")>]") for piece in pieces[1:]]
    text = ", ".join(piece for piece in pieces if not _LEFT_OVER.fullmatch(piece))
    return text + ")" * (text.count("(") > text.count(")"))


def _cut_phone(match: re.Match[str]) -> str:
    number = match[0].lstrip()
    if sum(map(str.isdigit, number)) < _FEWEST_DIGITS:
        return match[0]
    namesake = _NAMESAKE.match(number)
    return f" {namesake[0] if namesake else ''}{_CUT}"


def _unlabelled(piece: str) -> str:
    # The dot of "Hans jun." stays.
    glue = _GLUE.replace(".", "") + "(<["
    return _LABEL.sub("", piece.rstrip(glue)).rstrip(glue)
