"""A table of players with a header, as it is pasted from a spreadsheet or saved as CSV."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from app.language import phrase, t
from app.rules.competition import MAX_ROSTER
from app.spreadsheets.cells import FileLine, key
from app.spreadsheets.grids import FOR_A_LIST, Grid, text_grids
from app.spreadsheets.text_files import DELIMITERS
from app.web.competitions.forms.pasted_mail import chatter
from app.web.competitions.forms.pasted_names import name_in
from app.web.competitions.forms.table_columns import Header, check_named, header_of, likeness

TOO_MANY = phrase("Möglich sind höchstens %(most)s Namen.", most=MAX_ROSTER)
LONGEST_TEXT = 200 * MAX_ROSTER
LIMITS = replace(FOR_A_LIST, lines=2 * MAX_ROSTER, too_long=TOO_MANY)

_HEADER_WITHIN = 30
_SUM = re.compile(
    r"(?:(?:gesamt|zwischen|end)?summen?|(?:ins)?gesamt|total|anzahl|[σ∑])(?:[ :].*)?"
    r"|(?:teilnehmer|spieler)(?:zahl| gesamt| insgesamt)?(?:: ?[0-9]+)?"
    r"|[0-9]+ (?:teilnehmer|spieler|personen|anmeldungen)"
    r"|(?:sub|grand )total(?:[ :].*)?|totals|sum|count|(?:players|participants)(?:: ?[0-9]+)?"
    r"|[0-9]+ (?:players|participants|people|entries)"
)
# What marks a title or a footnote, which is left out without a question.
_CAPTION = re.compile(
    r"[0-9]{2}|[:=*]|skat|turnier|liste|meldung|teilnehmer|meisterschaft|pokal|\bcup\b|spieltag"
    r"|verein|club|\be\. ?v\b|übersicht|tabelle|export|^\W*$"
    r"|tournament|championship|registration|sign-?up|roster|players|participants"
    r"|(?:entry|start) list",
    re.IGNORECASE,
)
_CENTS = re.compile(r"[0-9-]{1,2} ?[€$£]?")
_NOTE = re.compile(
    r"(?:stand|seite|erstellt|gedruckt|quelle|hinweis|as of|created|printed|updated|source|note)\b"
    r".*[0-9:]|page [0-9]",
    re.IGNORECASE,
)
_MAYBE_A_NOTE = re.compile(r"^\*|[:=] ")
_HEADING = re.compile(
    r"\W*(?:(?:warte|nachrück(?:er)?|ersatz|reserve|gäste)-?(?:liste|spieler|leute|bank)?"
    r"|(?:nach|ab|an)(?:meldung(?:en)?|gemeldete?)|absagen?|abgesagt|zusagen|nachzügler|unsicher"
    r"|vielleicht|(?:noch )?(?:offen|nicht bezahlt)|bezahlt|mitglieder|damen|herren|jugend"
    r"|senioren|junioren|einzel(?:spieler)?|tandems|mannschaften"
    r"|wait(?:ing)?[ -]?list|reserves|substitutes|standby|guests|cancell?(?:ed|ations)|confirmed"
    r"|late entries|maybe|(?:un|not )?paid|members|women|ladies|men|youth|juniors|seniors|singles"
    r"|teams|(?:table|group|team) (?:[0-9]+|[a-z])"
    r"|(?:tisch|gruppe|tandem|mannschaft) (?:[0-9]+|[a-z]))(?: ?[(:].*| ab .*)?\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    """One player of a table."""

    name: str
    line: FileLine
    header: Header

    def cell(self, role: str) -> str:
        return self.line.at(self.header.columns.get(role))


@dataclass(frozen=True)
class PlayerTable:
    rows: tuple[Row, ...]
    left_out: tuple[str, ...]
    """The lines beside the rows that might still mean a player."""


def table_in(text: str) -> PlayerTable | None:
    """None unless the text has a header. Raises RuleError."""
    grid = grid_of(text)
    at = header_index(grid.lines)
    if at is None:
        for line in grid.lines[:_HEADER_WITHIN]:
            check_named(line)
        return None
    # A single title in the first line is a list's heading, which `pasted_names` drops.
    if at == 0 and len(grid.lines[0].filled) == 1:
        return None
    if grid.fault:
        raise grid.fault
    return table_of(grid.lines, at)


def is_heading(text: str) -> bool:
    """Whether it is a word that heads a part of a table, such as "Warteliste"."""
    return bool(_HEADING.fullmatch(text))


def grid_of(text: str) -> Grid:
    """The text under the delimiter that gives the most convincing header."""
    by_delimiter = dict(zip(DELIMITERS, text_grids(text, LIMITS), strict=True))
    _mark_stray_comma(by_delimiter[","])
    grids = list(by_delimiter.values())
    if "\t" in text:
        # Excel copies a cell such as `"Gut Blatt" Kiel` unquoted, which is no valid CSV.
        grids.append(Grid(limits=LIMITS))
        grids[-1].fill(line.split("\t") for line in text.splitlines())
    return max(grids, key=_merit)


def header_index(lines: Sequence[FileLine]) -> int | None:
    found = _likenesses(lines)
    # The first row with two known titles. A title above the table may have one by chance.
    best = min(max(found, default=0), 2)
    return next(at for at, known in enumerate(found) if known >= best) if best else None


def table_of(lines: Sequence[FileLine], at: int) -> PlayerTable:
    """`at` is the index of the header. Raises RuleError."""
    header = header_of(lines[at])
    above = [
        _maybe_a_player(line, header)
        for line, following in pairwise(lines[: at + 1])
        if not _is_title(line, following)
    ]
    rows = list(_rows(lines[at + 1 :], header))
    # A line with one cell may be a mail's closing, or a name that was typed below the table.
    lone = [row for row in rows if len(row.line.filled) == 1]
    prose = {lone[index].line.number for index in chatter([row.line.filled[0] for row in lone])}
    prose |= {row.line.number for row in lone if _MAYBE_A_NOTE.search(row.line.filled[0])}
    prose |= {row.line.number for row in lone if is_heading(row.line.filled[0])}
    players = [row for row in rows if row.name and row.line.number not in prose]
    below = [
        _maybe_a_player(row.line, row.header) if not row.name else row.name
        for row in lone
        if not row.name or row.line.number in prose
    ]
    return PlayerTable(tuple(players), tuple(filter(None, [*above, *below])))


def _merit(grid: Grid) -> tuple[int, bool, int]:
    cells = sum(len(line.cells) for line in grid.lines[:_HEADER_WITHIN])
    return max(_likenesses(grid.lines), default=0), not grid.fault, cells


def _mark_stray_comma(grid: Grid) -> None:
    """A comma within a cell, as in "Meier, Hans", would shift the cells after it."""
    at = header_index(grid.lines)
    if at is None or len(grid.lines[at].cells) == 1:
        return
    for line in grid.lines[at + 1 :]:
        beyond = "".join(line.cells[len(grid.lines[at].cells) :])
        if beyond and not _CENTS.fullmatch(beyond):
            grid.fault = line.refusal(
                t(
                    "Hier stehen mehr Kommas als in der Kopfzeile. Bitte einen Eintrag mit "
                    'Komma in Anführungszeichen setzen: "Meier, Hans".'
                )
            )
            return


def _likenesses(lines: Sequence[FileLine]) -> list[int]:
    return [likeness(line) for line in lines[:_HEADER_WITHIN]]


def _rows(lines: Sequence[FileLine], header: Header) -> Iterator[Row]:
    """Includes a row without a name for each line of one cell that stands in another column."""
    for line in lines:
        if likeness(line) > 1 or line.cells == header.line.cells:
            header = header_of(line)
            continue
        names, lone = _names(line, header), len(line.filled) == 1
        if _is_sum(line, header) or (lone and _NOTE.match(line.filled[0])):
            continue
        if lone and not names:
            yield Row("", line, header)
        elif not names and _has_words(line, header):
            raise line.refusal(t("Der Name fehlt. Bitte ergänzen oder die Zeile löschen."))
        yield from (Row(name, line, header) for name in names)


def _names(line: FileLine, header: Header) -> list[str]:
    parts = ((name_in(line.at(at)) for at in name) for name in header.names)
    return list(filter(None, (" ".join(filter(None, name)) for name in parts)))


def _is_sum(line: FileLine, header: Header) -> bool:
    """A club may be called "Total egal", so in a row with a name only that name decides."""
    named = [line.at(at) for name in header.names for at in name if line.at(at)]
    words = named[:1] if any(map(name_in, named)) else line.filled
    return any(_SUM.fullmatch(key(cell)) for cell in words)


def _has_words(line: FileLine, header: Header) -> bool:
    """Whether a row without a name names a club or is marked as paid, unlike a spare row."""
    club = line.at(header.columns.get("club"))
    marked = key(line.at(header.columns.get("paid"))) in ("x", "ja", "yes", "✓", "wahr", "true")
    return marked or any(map(str.isalpha, club))


def _is_title(line: FileLine, following: FileLine) -> bool:
    """Unlike a typed name, it has empty cells beside it, or is line 1 above an empty one."""
    apart = line.number == 1 and following.number > 2
    return len(line.filled) == 1 and (len(line.cells) > 1 or apart)


def _maybe_a_player(line: FileLine, header: Header) -> str:
    """The text to ask about, or "" for a title or a note."""
    text = line.filled[0] if len(line.filled) == 1 else " ".join(_names(line, header))
    return "" if _CAPTION.search(text) or line.filled[0].endswith(":") else name_in(text)
