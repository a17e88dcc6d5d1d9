"""How one player's series and adjustments add up under a championship's rules."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from app.rules.competition import Player, Terms


@dataclass(frozen=True, kw_only=True, slots=True)
class Line:
    """One player's result in one series."""

    player: str
    total: int
    won: int
    lost: int
    fee_cents: int
    final: bool
    """Whether the list is finished or its series closed."""
    date: datetime.date | None = None
    """Needed only for a minimum of dates."""


class Tally:
    """The order is: drop the worst, take the best, add the adjustments, divide."""

    def __init__(self, terms: Terms, player: Player | None = None) -> None:
        self._terms = terms
        adjustments = player.adjustments if player else ()
        self.adjusted = sum(one.points for one in adjustments)
        self.carried = sum(one.series for one in adjustments)
        self._carried_dates = sum(one.evenings for one in adjustments)
        self.usable: list[Line] = []
        """The lines that could count, including those that better ones push out."""
        self.counted: list[Line] = []
        self.total, self.won, self.lost = self.adjusted, 0, 0

    def add(self, own: Iterable[Line]) -> "Tally":
        terms = self._terms
        # An unfinished list is left out of an average, which its few deals would distort.
        new = [line for line in own if line.final or terms.ranking != "average"]
        self.usable += new
        kept = min(len(self.usable) - self.dropped, terms.best_series or len(self.usable))
        if kept < len(self.usable):
            self.usable.sort(key=lambda line: (-line.total, -line.won, line.lost))
            self.counted, self.total, self.won, self.lost = [], self.adjusted, 0, 0
            new = self.usable[:kept]
        self.counted += new
        for line in new:
            self.total += line.total
            self.won += line.won
            self.lost += line.lost
        return self

    @property
    def dropped(self) -> int:
        """How many worst series he drops by `drop_worst_from`."""
        played = len(self.usable)
        return min(played, sum(played >= number for number in self._terms.drop_worst_from))

    @property
    def dates(self) -> int | None:
        """On how many he has played. None unless there is a minimum of them."""
        if not self._terms.minimum_dates:
            return None
        return len({line.date for line in self.usable}) + self._carried_dates

    @property
    def lacks_series(self) -> int:
        """How many more he needs for a rank. In a sum, points carried in will do for one."""
        terms = self._terms
        least = terms.minimum_series or int(terms.ranking == "average" or self.adjusted <= 0)
        return max(least - len(self.usable) - self.carried, 0)

    @property
    def lacks_dates(self) -> int:
        return max((self._terms.minimum_dates or 0) - (self.dates or 0), 0)

    @property
    def ranked(self) -> bool:
        has_result = self._terms.ranking == "sum" or self.divisor > 0
        return has_result and not (self.lacks_series or self.lacks_dates)

    @property
    def divisor(self) -> int:
        """0 while nothing counts."""
        series = len(self.counted) + self.carried
        return series and max(series, self._terms.minimum_divisor or 0)

    @property
    def average(self) -> Decimal | None:
        if not self.divisor:
            return None
        return (Decimal(self.total) / self.divisor).quantize(Decimal("0.01"), ROUND_HALF_UP)
