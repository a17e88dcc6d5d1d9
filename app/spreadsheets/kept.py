"""What the two importers of home-made spreadsheets share: `by_player` and `by_verdict`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.rules import Deal, PassedDeal, RuleError, SkatList, ValueDeal
from app.rules.games import GAME_VALUES
from app.rules.lists import MAX_DEALS
from app.rules.outcome import DOUBLING_NAMES
from app.rules.table import MOST_SEATS
from app.rules.words import MAX_TITLE
from app.spreadsheets import seating
from app.spreadsheets.cells import FileLine, Unclear, key
from app.spreadsheets.draft import Imported, rows_named, scored, unread_rows
from app.spreadsheets.grids import TOO_LONG

FEWEST_PLAYERS = 3
_SCORING_NOTE = (
    "Gewertet wird „Einfach“. Seeger-Fabian, Bierlachs und einen Einsatz wählen Sie nach dem "
    "Anlegen unter „Menü“ in den „Einstellungen“."
)
_PASSED = re.compile(r"(alle )?(ein|weg)?(gepa(ss)t|passen)|pass|passe|eingemischt|eing|e\.p")
_SUM = re.compile(
    r"(gesamt|end|zwischen|spiel)?(summen?|ergebnis|stand|punkte)( gesamt)?"
    r"|gesamt|insgesamt|total|sum|übertrag|σ|∑"
)


@dataclass(frozen=True)
class KeptRow:
    """A row of the file, and the deal that was read from it."""

    line: FileLine
    deal: Deal | None
    """None for a row that has its number or date, but no game."""


def says_passed(text: str) -> bool:
    return bool(_PASSED.fullmatch(key(text)))


def says_sum(text: str) -> bool:
    return bool(_SUM.fullmatch(key(text)))


def sits_out(text: str) -> bool:
    return key(text) in ("x", "*", "•", "geber", "gibt")


def is_nothing(text: str) -> bool:
    return bool(re.fullmatch(r"-*|/|0+([.,]0+)?", key(text)))


def value_deal(declarer: int, worth: int, *, won: bool) -> ValueDeal:
    """A game of this worth. If no game has that value, it is taken as doubled by Kontra or Bock."""
    for doublings in range(len(DOUBLING_NAMES) + 1):
        value, rest = divmod(worth, 2**doublings)
        if not rest and value in GAME_VALUES:
            return ValueDeal(declarer=declarer, value=value, won=won, doublings=doublings)
    raise Unclear(f"Kein Spiel zählt {worth}.")


def kept_list(
    above: Sequence[FileLine],
    header: FileLine,
    names: Sequence[str],
    rows: Sequence[KeptRow],
    notes: Sequence[str],
) -> Imported:
    """Builds and scores the list, guessing seats and dealers. Its notes say what was assumed."""
    # Rows are often numbered ahead, so those after the last game were never dealt.
    rows = rows[: max((index + 1 for index, row in enumerate(rows) if row.deal), default=0)]
    if not rows:
        raise header.refusal("Unter dieser Überschrift steht kein Spiel.")
    if len(rows) > MAX_DEALS:
        raise RuleError("file", TOO_LONG)
    deals = [row.deal or PassedDeal() for row in rows]
    declarers = [deal.declarer if isinstance(deal, ValueDeal) else None for deal in deals]
    title, *unread = above or [FileLine(0, ())]
    in_turn = seating.in_turn(declarers, len(names))
    places = in_turn or seating.patched(declarers, len(names))
    last_table = places[-1][0]
    skat_list = SkatList(
        title=_title(title),
        players=tuple(names),
        table=None if last_table == tuple(range(len(names))) else last_table,
        deals=tuple(
            replace(deal, table=table, dealer=dealer)
            for deal, (table, dealer) in zip(deals, places, strict=True)
        ),
    )
    result = scored(skat_list, [row.line for row in rows], {"players": header})
    assumed = [
        _seating_note(result.list.players, places[0], in_turn=bool(in_turn)),
        _SCORING_NOTE,
        *unread_rows(unread),
    ]
    passed = [row.line for row in rows if not isinstance(row.deal, ValueDeal)]
    if blank := [line for line in passed if not any(map(says_passed, line.cells))]:
        assumed.append(f"{rows_named(blank)}: Ohne Eintrag gilt das Spiel als eingepasst.")
    if doubled := [row.line for row in rows if getattr(row.deal, "doublings", 0)]:
        assumed.append(
            f"{rows_named(doubled)}: Diesen Wert gibt es nur verdoppelt, wie mit Kontra."
        )
    return Imported(result, (*notes, *assumed))


def _title(line: FileLine) -> str:
    return "".join(filter(str.isprintable, " ".join(line.filled))).lstrip("# ")[:MAX_TITLE]


def _seating_note(names: Sequence[str], first: seating.RowSeats, *, in_turn: bool) -> str:
    table, dealer = first
    note = (
        f"Geber und Sitzordnung sind angenommen: {', '.join(names[seat] for seat in table)}. "
        f"Zuerst gibt {names[dealer]}"
    )
    if in_turn:
        return f"{note}, dann geht es reihum."
    note += ". Wo der Spieler sonst aussetzen müsste, gibt der Nächste."
    if len(names) > MOST_SEATS:
        note += " Wer dazukommt, löst einen anderen ab."
    return f"{note} Für Seeger-Fabian, Bierlachs und Geld bitte prüfen."
