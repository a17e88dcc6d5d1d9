"""Names as people paste them from a spreadsheet or a mail."""

import re
from dataclasses import dataclass

from app.language import t
from app.rules.words import is_invisible
from app.web.competitions.forms.pasted_contacts import mail_addresses, without_contacts
from app.web.competitions.forms.pasted_mail import chatter

_MARKER = re.compile(r"^(?:[-–•*·>]+ ?|\(?[0-9]{1,4}(?:\.?\)|[.:]| -| –|(?= )) ?)+")
# Invisible characters. Phones copy a number with text direction marks around it.
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202d\u2066-\u2069\ufeff]")
_NO_NAME = re.compile(r"[0-9 .,:/()+€$£_=*-]*")
_HEADING = re.compile(
    r"(?:(?:lfd\.? ?|start-?)?(?:nr\.?|nummer)|(?:vor|nach|familien)?namen?|spieler|verein|e-?mail"
    r"|tel(?:efon|\.)?|handy|mobil|teilnehmer(?:liste)?|#|no\.|number|club|phone|mobile"
    r"|(?:first |last |full |sur)?names?|players?|participants?):?",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"^(?:teilnehmer|spieler|name[ns]?|players|participants): ?(?=.)", re.IGNORECASE
)
_CLEARLY_SEVERAL = 3


@dataclass(frozen=True)
class Reading:
    """One way to understand the text."""

    label: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Pasted:
    lines: list[str]
    """The lines that name players, without mail addresses and phone numbers."""
    left_out: list[str]
    """Dropped text that might still mean a player, such as a mail address without a name."""


def sorted_out(text: str) -> Pasted:
    """Splits pasted text into the lines that name players and what is left out."""
    lines, unnamed = [], []
    for line in _UNSEEN.sub("", text).splitlines():
        cells = [" ".join(cell.split()) for cell in re.split(r"[\t;]", line)]
        bare = "\t".join(_LEAD_IN.sub("", without_contacts(cell)) for cell in cells).strip()
        parts = _cells(bare, r"[\t,]")
        if parts:
            lines.append(bare)
        addresses = dict.fromkeys(found for cell in cells for found in mail_addresses(cell))
        if len(addresses) > len(parts):
            unnamed.append(", ".join(addresses))
    dropped = chatter([_bare(line) for line in lines])
    kept = [line for index, line in enumerate(lines) if index not in dropped]
    if kept and _is_heading(kept[0]):
        del kept[0]
    told = [" ".join(lines[i].split()) for i in sorted(dropped) if not _is_heading(lines[i])]
    return Pasted(kept, told + unnamed)


def readings(text: str) -> dict[str, Reading]:
    """The ways to split the text into names. "Meier, Hans" may be one player or two."""
    lines = sorted_out(text).lines
    in_columns = any(len(_cells(line, r"\t")) > 1 for line in lines)
    rows = [_cells(line, r"\t" if in_columns else r"[\t,]") for line in lines]
    if len(rows) == 1 and len(rows[0]) > 1 and not in_columns:
        rows[0][-1:] = re.split(" und | and ", rows[0][-1].removeprefix("and ").removesuffix("."))
    each = Reading(t("Jeder Teil ist ein Spieler"), tuple(cell for row in rows for cell in row))
    widest = max(map(len, rows), default=0)
    if widest <= 1 or (len(rows) == 1 and widest >= _CLEARLY_SEVERAL):
        return {"each": each}

    def first(cells: int) -> tuple[str, ...]:
        return tuple((" " if in_columns else ", ").join(row[:cells]) for row in rows)

    found = {"rows": Reading(t("Jede Zeile ist ein Spieler"), first(widest)), "each": each}
    if widest > 2:
        found["two"] = Reading(t("Der Name steht in den ersten beiden Spalten"), first(2))
    return found | {"first": Reading(t("Der Name steht nur in der ersten Spalte"), first(1))}


def name_in(cell: str) -> str:
    """The name in one cell of a table, without numbering and contacts. It may be empty."""
    return " ".join(_cells(without_contacts(_UNSEEN.sub("", cell)), r"\t"))


def _is_heading(line: str) -> bool:
    return all(_HEADING.fullmatch(cell) for cell in _cells(line, r"[\t,]"))


def _cells(line: str, separator: str) -> list[str]:
    cells = map(_bare, re.split(separator, line))
    return [cell for cell in cells if not (_NO_NAME.fullmatch(cell) or is_invisible(cell))]


def _bare(cell: str) -> str:
    words = " ".join(cell.split())
    name = words if _NO_NAME.fullmatch(words) else _MARKER.sub("", words)
    quoted = name.count('"') == 1 or (name.startswith('"') and name.endswith('"'))
    return name.strip('" ') if quoted else name
