"""What series and dates are called. After a year, "Serie 37" means nothing to anyone."""

import datetime
from collections import defaultdict
from collections.abc import Iterable

from app.language import pgettext, phrase, t, translated
from app.rules.dates import day
from app.store import StoredSeries


class SeriesNames:
    """Names each of a competition's series by its date.

    While all share one date, as at a Preisskat, they keep the numbers that their sheets bear.
    """

    def __init__(self, series: Iterable[StoredSeries]) -> None:
        self._numbers: dict[datetime.date, list[int]] = defaultdict(list)
        for one in series:
            self._numbers[one.date].append(one.number)
        self.dated = len(self._numbers) > 1

    def full(self, series: StoredSeries) -> str:
        """As in "Serie vom 17.12.2026", or "2. Serie vom 17.12.2026" if that date has several."""
        name = self.on_its_date(series)
        if not self.dated:
            return translated(name)
        return pgettext("series", "%(name)s vom %(date)s", name=name, date=day(series.date))

    def on_its_date(self, series: StoredSeries) -> str:
        """For where the date is known already: "2. Serie". A phrase, since it heads a column."""
        if not self.dated:
            return phrase("Serie %(number)s", number=series.number)
        numbers = self._numbers[series.date]
        nth = numbers.index(series.number) + 1
        return phrase("%(nth)s. Serie", nth=nth) if numbers[1:] else phrase("Serie")

    def in_files(self, series: StoredSeries) -> str:
        """As in "Serie 24 (17.12.2026)". Programs look for the number at its start."""
        name = t("Serie %(number)s", number=series.number)
        return f"{name} ({translated(day(series.date))})" if self.dated else name
