"""The date that the organiser is working on, and those that he can choose from."""

import datetime
from collections.abc import Iterable

from app.language import joined
from app.rules.dates import day
from app.store import StoredCompetition
from app.web.competitions.views.winners import nth_date

_SMALL_HOURS = datetime.timedelta(hours=5)


def next_date(stored: StoredCompetition, moment: datetime.datetime) -> datetime.date:
    """The last series' date unless it is past, and else today.

    An evening may be prepared days ahead, and may go on past midnight.
    """
    if stored.series and stored.series[-1].date >= (moment - _SMALL_HOURS).date():
        return stored.series[-1].date
    return moment.date()


def date_choices(stored: StoredCompetition, dates: Iterable[datetime.date]) -> dict[str, str]:
    """Labels such as "3. Spieltag, 17.12.2026", by their values in a form."""
    return {one.isoformat(): joined(", ", [nth_date(stored, one), day(one)]) for one in dates}
