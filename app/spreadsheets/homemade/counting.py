"""Decides whether a table's rows are deals, and by which scoring they are games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.language import phrase
from app.rules.lists import SCORING_NAMES, Scoring
from app.spreadsheets.homemade.contents import Row
from app.spreadsheets.homemade.evenings import sittings
from app.spreadsheets.homemade.games import Writing, best_writing
from app.spreadsheets.homemade.running import Numbered
from app.spreadsheets.reading import Counting

# One player's results of one evening, as from several series. More numbers are single deals.
_MOST_SERIES = 6
_UNSIGNED = phrase(
    "Die Zahlen sehen aus wie Bierlachs ohne Minuszeichen und sind übernommen, wie sie dastehen. "
    "Mit der Wertung „Bierlachs“ werden daraus Spiele und Minuspunkte."
)
_WRITTEN: dict[Scoring, str] = {
    "plain": phrase("Ein Eintrag mit Minus gilt als verlorenes Spiel, schon doppelt gezählt."),
    "seeger_fabian": phrase("Die Einträge enthalten schon die Zuschläge nach Seeger-Fabian."),
    "bierlachs": phrase("Die Einträge sind Minuspunkte wie beim Bierlachs."),
}


@dataclass(frozen=True, kw_only=True)
class Counted:
    rows: list[Row]
    deals: bool = True
    """False if the rows are the results of evenings or series."""
    writing: Writing | None = None
    """None if no row is to be taken for a game."""
    scoring: Scoring = "plain"
    notes: tuple[str, ...] = ()


def counted(numbered: Numbered, chosen: Counting | None, group: Scoring | None) -> Counted:
    """`group` is the scoring of the group that the rows are for."""
    rows = numbered.rows
    entries = [row.entries for row in rows if row.entries and not (row.ramsch or row.extra)]
    writing, games = best_writing(entries, "plain" if chosen in (None, "points") else chosen)
    # A plain list may have any number of other rows, such as a Ramsch with two losers.
    tried = sum(len(row) == 1 for row in entries) if writing.scoring == "plain" else len(entries)
    seen = numbered.by_verdict or (2 * games >= tried and 4 * games >= len(entries))
    if not (numbered.by_verdict or _are_deals(rows, games=seen)):
        if numbered.numbers == "running":
            # A total that has not changed is that of someone who was not there.
            rows = [replace(row, numbers=row.entries) for row in rows]
        return Counted(rows=rows, deals=False)
    if chosen == "points" or not (seen or chosen):
        return Counted(rows=rows)
    if writing.unsigned and chosen != "bierlachs":
        return Counted(rows=rows, notes=(_UNSIGNED,))
    if not chosen and group and writing.scoring not in ("plain", group):
        note = phrase(
            "Die Datei ist nach „%(written)s“ geschrieben, die Runde wertet „%(scoring)s“. Die "
            "Zahlen sind übernommen, wie sie dastehen.",
            written=SCORING_NAMES[writing.scoring],
            scoring=SCORING_NAMES[group],
        )
        return Counted(rows=rows, notes=(note,))
    if writing.unsigned:
        rows = [replace(r, numbers={name: -n for name, n in r.numbers.items()}) for r in rows]
    only_wins = writing.scoring == "plain" and all(min(row.values()) > 0 for row in entries)
    return Counted(
        rows=rows,
        writing=replace(writing, unsigned=False),
        scoring=chosen or writing.scoring,
        notes=() if numbered.by_verdict or only_wins else (_WRITTEN[writing.scoring],),
    )


def _are_deals(rows: Sequence[Row], *, games: bool) -> bool:
    """`games` says that their numbers look like it."""
    parts = sittings(rows).values()
    if rows[0].sitting.names:
        longest = max(map(len, parts))
        return longest > _MOST_SERIES or (games and (longest > 1 or len(parts) == 1))
    written = (Counter(name for row in its for name in row.numbers) for its in parts)
    most = max(max(counts.values(), default=0) for counts in written)
    return most > _MOST_SERIES or (games and most > 1)
