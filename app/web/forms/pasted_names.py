"""Names as people paste them from a spreadsheet or a mail."""

import re
from dataclasses import dataclass

_MARKER = re.compile(r"^(?:[-–•*·>]+ ?|\(?[0-9]{1,4}(?:\.?\)|[.:]| -| –|(?= )) ?)+")
_ADDRESS = re.compile(r"<[^<>@]{1,64}@[^<>]{1,255}>")
_NO_NAME = re.compile(r"[0-9 .,:/()+€-]*|[^ @]+@[^ @]+")
_HEADING = re.compile(
    r"(?:(?:lfd\.? ?|start-?)?(?:nr\.?|nummer)|(?:vor|nach|familien)?namen?|spieler|verein|e-?mail"
    r"|teilnehmer(?:liste)?|#):?",
    re.IGNORECASE,
)
_CLEARLY_SEVERAL = 3


@dataclass(frozen=True)
class Reading:
    """One way to understand the text."""

    label: str
    names: tuple[str, ...]


def readings(text: str) -> dict[str, Reading]:
    """More than one where "Meier, Hans" may be one player or two."""
    in_columns = any(len(row) > 1 for row in _rows(text, r"[\t;]"))
    rows = _rows(text, r"[\t;]" if in_columns else r"[\t;,]")
    if rows and all(_HEADING.fullmatch(cell) for cell in rows[0]):
        del rows[0]
    if len(rows) == 1 and len(rows[0]) > 1 and not in_columns:
        rows[0][-1:] = rows[0][-1].removesuffix(".").split(" und ")
    each = Reading("Jeder Teil ist ein Spieler", tuple(cell for row in rows for cell in row))
    widest = max(map(len, rows), default=0)
    if widest <= 1 or (len(rows) == 1 and widest >= _CLEARLY_SEVERAL):
        return {"each": each}

    def first(cells: int) -> tuple[str, ...]:
        return tuple((" " if in_columns else ", ").join(row[:cells]) for row in rows)

    found = {"rows": Reading("Jede Zeile ist ein Spieler", first(widest)), "each": each}
    if widest > 2:
        found["two"] = Reading("Der Name steht in den ersten beiden Spalten", first(2))
    return found | {"first": Reading("Der Name steht nur in der ersten Spalte", first(1))}


def _rows(text: str, separator: str) -> list[list[str]]:
    lines = _ADDRESS.sub("", text).splitlines()
    rows = ([_bare(cell) for cell in re.split(separator, line)] for line in lines)
    named = ([cell for cell in row if not _NO_NAME.fullmatch(cell)] for row in rows)
    return [row for row in named if row]


def _bare(cell: str) -> str:
    words = " ".join(cell.replace("\ufeff", "").split())
    name = words if _NO_NAME.fullmatch(words) else _MARKER.sub("", words)
    quoted = name.count('"') == 1 or (name.startswith('"') and name.endswith('"'))
    return name.strip('" ') if quoted else name
