"""Compares a table's own sums with what its rows add up to."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.language import phrase
from app.rules.words import points
from app.spreadsheets.homemade.contents import Row, Stated
from app.spreadsheets.messages import located, row_place

_MOST_NAMED = 8


@dataclass(frozen=True)
class Compared:
    stated: Stated
    ours: Mapping[str, int]
    """Over the rows that the sums fit best: all, or those of one page, evening or year."""

    @property
    def wrong(self) -> list[str]:
        return [name for name, total in self.stated.totals.items() if self.ours[name] != total]

    @property
    def right(self) -> int:
        """How many totals other than 0 are the same."""
        return sum(0 != total == self.ours[name] for name, total in self.stated.totals.items())

    @property
    def is_telling(self) -> bool:
        """Numbers that no word calls sums may agree with one of ours by chance."""
        return self.stated.certain or self.right > (len(self.wrong) > 1)

    def distance(self) -> tuple[bool, int]:
        """Sorts the best fit first."""
        return bool(self.wrong), -self.right


def compared(
    rows: Sequence[Row], stated: Sequence[Stated], gains: Sequence[Mapping[str, int]] = ()
) -> list[Compared]:
    """`gains` are what each row counts, if that is not its numbers."""
    if not stated:
        return []
    ledger = _Ledger(gains or [row.numbers for row in rows])
    positions = [row.position for row in rows]
    sittings = _run_starts([row.sitting for row in rows])
    years = _run_starts([row.sitting.dated and row.sitting.dated.date.year for row in rows])
    found, before, previous = [], 0, 0
    for sums in sorted(stated, key=lambda sums: sums.position):
        end = bisect_left(positions, sums.position)
        before, previous = (previous, end) if end > previous else (before, previous)
        spans = [(0, len(rows))] * (end in (0, len(rows)))
        spans += [(start, end) for start in (before, _start(sittings, end), _start(years, end), 0)]
        spans.append((end, next(iter(sittings[bisect_left(sittings, end + 1) :][:1]), len(rows))))
        tried = (
            Compared(sums, {name: ledger.between(name, *span) for name in sums.totals})
            for span in spans
            # One row's numbers, written again, are running totals rather than its sum.
            if span[1] - span[0] > 1 or span == (0, len(rows))
        )
        found += sorted(tried, key=Compared.distance)[:1]
    return found


class _Ledger:
    """Each player's total after each of his rows, so that any stretch adds up at once."""

    def __init__(self, gains: Sequence[Mapping[str, int]]) -> None:
        self._rows: defaultdict[str, list[int]] = defaultdict(list)
        self._totals: defaultdict[str, list[int]] = defaultdict(lambda: [0])
        for index, gained in enumerate(gains):
            for name, number in gained.items():
                self._rows[name].append(index)
                self._totals[name].append(self._totals[name][-1] + number)

    def between(self, name: str, start: int, end: int) -> int:
        rows, totals = self._rows[name], self._totals[name]
        return totals[bisect_left(rows, end)] - totals[bisect_left(rows, start)]


def _run_starts(values: Sequence[object]) -> list[int]:
    return [at for at, value in enumerate(values) if not at or value != values[at - 1]]


def _start(starts: Sequence[int], end: int) -> int:
    """Where the run begins that the row before `end` belongs to."""
    return starts[bisect_left(starts, end) - 1] if end else 0


def differences(found: Sequence[Compared]) -> list[str]:
    wrong = [(one, name) for one in found for name in one.wrong]
    said = [_difference(one, name) for one, name in wrong[:_MOST_NAMED]]
    if (more := len(wrong) - _MOST_NAMED) > 0:
        said.append(phrase("Noch %(more)s weitere Summen weichen ab.", more=more))
    return said


def _difference(one: Compared, name: str) -> str:
    stated, ours = points(one.stated.totals[name]), points(one.ours[name])
    said = phrase(
        "Für %(name)s nennt die Datei die Summe %(stated)s. Die Einträge ergeben %(ours)s.",
        name=name,
        stated=stated,
        ours=ours,
    )
    return located(row_place(one.stated.at), said) if one.stated.at else said
