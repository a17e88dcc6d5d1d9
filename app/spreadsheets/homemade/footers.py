"""The rows around the deals: Seeger-Fabian's bonuses, points carried over, a penalty."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations

from app.language import nphrase, phrase
from app.rules.scorings import row_points
from app.spreadsheets.draft import about, rows_named
from app.spreadsheets.homemade import sums, words
from app.spreadsheets.homemade.contents import Contents, Row, Stated, in_order
from app.spreadsheets.homemade.evenings import Frame, Part, parted

# Of this many rows beside the deals, every choice is tried for the one that makes up the sum.
_MOST_ASIDES = 8


@dataclass(frozen=True)
class Footed:
    frame: Frame
    rows: Sequence[Row]
    parts: Sequence[Part]
    seeger: bool = False
    """Whether plain entries have a Seeger-Fabian footer, be it added up rightly or not."""


def footed(contents: Contents, frame: Frame, rows: Sequence[Row], *, rescore: bool) -> Footed:
    """The evenings as the footer has them. With `rescore`, it may decide their scoring."""
    bare = Footed(frame, rows, parted(frame, rows))
    included = _included(rows, contents)
    if frame.writing and frame.writing.scoring == "plain":
        named = any(words.says_seeger(row.label) for row in contents.asides)
        if _adds_up_by_seeger(contents, bare) or (named and not included):
            frame = replace(frame, scoring="seeger_fabian") if rescore else frame
            return Footed(frame, rows, parted(frame, rows), seeger=True)
    if included:
        rows = in_order([*rows, *included])
        return Footed(frame, rows, parted(frame, rows))
    return bare


def _adds_up_by_seeger(contents: Contents, bare: Footed) -> bool:
    below = list(map(Stated.of, contents.asides))
    others = [one.stated for one in sums.compared(bare.rows, contents.stated + below) if one.wrong]
    found = sums.compared(bare.rows, others, _with_bonuses(bare)) if others else []
    return any(one.right > 1 and not one.wrong for one in found)


def _with_bonuses(table: Footed) -> list[Counter[str]]:
    """What each row adds to the totals under Seeger-Fabian."""
    found: defaultdict[object, Counter[str]] = defaultdict(Counter)
    for made in (part.built for part in table.parts if part.built):
        head = made.result.list
        for row, played in zip(made.rows, made.result.rows, strict=True):
            gained = row_points(played, "seeger_fabian", head.rules)
            found[row.page, row.place].update({head.players[one]: gained[one] for one in gained})
    return [found.get((row.page, row.place), Counter(row.numbers)) for row in table.rows]


def _included(rows: Sequence[Row], contents: Contents) -> list[Row]:
    """The rows beside the deals that make up the difference to the table's last sum."""
    last = sums.compared(rows, contents.stated)[-1:] if contents.asides else []
    if not last or not last[0].wrong:
        return []
    totals, ours = last[0].stated.totals, last[0].ours
    near = contents.asides[-_MOST_ASIDES:]
    for count in range(1, len(near) + 1):
        for some in combinations(near, count):
            added = {name: sum(row.numbers.get(name, 0) for row in some) for name in totals}
            if all(ours[name] + added[name] == total for name, total in totals.items()):
                return [replace(row, extra=True) for row in some]
    return []


def compared(contents: Contents, table: Footed, written: Sequence[Row]) -> list[sums.Compared]:
    """Each of the table's sums beside the nearest of ours, since a footer has several kinds.

    `written` are the rows before any was added or changed.
    """
    stated = _without_interim(contents) if table.seeger else contents.stated
    ways = [
        sums.compared(table.rows, stated, _with_bonuses(table) if with_bonuses else ())
        for with_bonuses in {False, table.seeger}
    ]
    ways.append(sums.compared(written, stated))
    # A sum that has no rows to add up is missing from a way.
    tried = defaultdict(list)
    for one in chain(*ways):
        tried[one.stated].append(one)
    found = (min(its, key=sums.Compared.distance) for its in tried.values())
    return [one for one in found if one.stated.certain or one.right]


def _without_interim(contents: Contents) -> list[Stated]:
    """Leaves out a sum between Seeger-Fabian's two bonuses, which holds only the first."""
    bonuses = {row.position for row in contents.asides if words.says_seeger(row.label)}
    order = sorted({*bonuses, *(sums.position for sums in contents.stated)})
    triples = zip(order, order[1:], order[2:], strict=False)
    interim = {at for before, at, after in triples if {before, after} <= bonuses}
    return [sums for sums in contents.stated if sums.position not in interim]


def remarks(contents: Contents, table: Footed) -> Iterator[str]:
    included = [row.line for row in table.rows if row.extra]
    left_out = [row.line for row in contents.asides if row.line not in included]
    first = table.rows[0].line.number
    if early := [line for line in left_out if line.number < first]:
        yield about(
            early,
            nphrase(
                "%(rows)s vor dem ersten Spiel zählt nicht mit.",
                "%(rows)s vor dem ersten Spiel zählen nicht mit.",
                len(early),
                rows=rows_named(early),
            ),
        )
    if table.seeger:
        yield phrase("Unter den Spielen ist nach Seeger-Fabian abgerechnet.")
    elif late := [line for line in left_out if line.number > first]:
        yield about(
            late,
            nphrase(
                "%(rows)s unter den Spielen zählt nicht mit.",
                "%(rows)s unter den Spielen zählen nicht mit.",
                len(late),
                rows=rows_named(late),
            ),
        )
    if included:
        yield about(
            included,
            nphrase(
                "%(rows)s zählt in der Datei mit und steht als freie Punkte dabei.",
                "%(rows)s zählen in der Datei mit und stehen als freie Punkte dabei.",
                len(included),
                rows=rows_named(included),
            ),
        )
