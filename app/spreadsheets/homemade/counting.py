"""Decides how a table is scored: by the way its entries are written, its footer, or the user."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.rules.lists import SCORING_NAMES, Scoring
from app.rules.scorings import row_points
from app.spreadsheets.homemade import sums, words
from app.spreadsheets.homemade.contents import Contents, Row, Stated
from app.spreadsheets.homemade.evenings import Part
from app.spreadsheets.homemade.games import Writing, best_writing
from app.spreadsheets.reading import Counting

_UNSIGNED = (
    "Die Zahlen sehen aus wie Bierlachs ohne Minuszeichen und sind übernommen, wie sie dastehen. "
    "Mit der Wertung „Bierlachs“ werden daraus Spiele und Minuspunkte."
)
_WRITTEN: dict[Scoring, str] = {
    "plain": "Ein Eintrag mit Minus gilt als verlorenes Spiel, schon doppelt gezählt.",
    "seeger_fabian": "Die Einträge enthalten schon die Zuschläge nach Seeger-Fabian.",
    "bierlachs": "Die Einträge sind Minuspunkte wie beim Bierlachs.",
}


@dataclass(frozen=True, kw_only=True)
class Counted:
    rows: list[Row]
    writing: Writing | None
    """None if no row is to be taken for a game."""
    counting: Counting
    games: bool
    """Whether the rows look like games, even if they are not taken as such."""
    notes: tuple[str, ...] = ()

    @property
    def scoring(self) -> Scoring:
        return "plain" if self.counting == "points" else self.counting


def counted(rows: list[Row], chosen: Counting | None, group: Scoring | None) -> Counted:
    """`group` is the scoring of the group that the rows are for."""
    entries = [row.entries for row in rows if row.entries and not (row.ramsch or row.extra)]
    writing, games = best_writing(entries, "plain" if chosen in (None, "points") else chosen)
    # A plain list may have any number of other rows, such as a Ramsch with two losers.
    tried = sum(len(row) == 1 for row in entries) if writing.scoring == "plain" else len(entries)
    seen = not entries or (2 * games >= tried and 4 * games >= len(entries) and games > 0)
    as_points = Counted(rows=rows, writing=None, counting="points", games=seen)
    if chosen == "points" or not (seen or chosen):
        return as_points
    if writing.unsigned and chosen != "bierlachs":
        return replace(as_points, notes=(_UNSIGNED,))
    if not chosen and group and writing.scoring not in ("plain", group):
        note = (
            f"Die Datei ist nach „{SCORING_NAMES[writing.scoring]}“ geschrieben, die Runde wertet "
            f"„{SCORING_NAMES[group]}“. Die Zahlen sind übernommen, wie sie dastehen."
        )
        return replace(as_points, notes=(note,))
    if writing.unsigned:
        rows = [replace(r, numbers={name: -n for name, n in r.numbers.items()}) for r in rows]
    by_entries = not any(row.game for row in rows)
    return Counted(
        rows=rows,
        writing=replace(writing, unsigned=False),
        counting=chosen or writing.scoring,
        games=True,
        notes=(_WRITTEN[writing.scoring],) * by_entries,
    )


def gains(rows: Sequence[Row], parts: Sequence[Part], scoring: Scoring) -> list[Counter[str]]:
    """What each row adds to the totals under this scoring."""
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for made in (part.built for part in parts if part.built):
        head = made.result.list
        for row, played in zip(made.rows, made.result.rows, strict=True):
            gained = row_points(played, scoring, head.rules)
            found[row.place].update({head.players[player]: gained[player] for player in gained})
    return [found.get(row.place, Counter(row.numbers)) for row in rows]


def has_seeger_footer(contents: Contents, rows: Sequence[Row], parts: Sequence[Part]) -> bool:
    """Whether a row below the deals holds their result with Seeger-Fabian's bonuses."""
    below = [Stated(totals=row.numbers, at=row.line.number) for row in contents.asides]
    open_sums = [one.stated for one in sums.compared(rows, contents.stated + below) if one.wrong]
    found = sums.compared(rows, open_sums, gains(rows, parts, "seeger_fabian")) if open_sums else []
    return any(one.right > 1 and not one.wrong for one in found)


def names_seeger(contents: Contents) -> bool:
    return any(words.says_seeger(row.label) for row in contents.asides)
