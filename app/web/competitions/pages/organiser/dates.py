"""The date that the organiser is working on."""

import datetime

from app.store import StoredCompetition

_SMALL_HOURS = datetime.timedelta(hours=5)


def next_date(stored: StoredCompetition, moment: datetime.datetime) -> datetime.date:
    """The last series' date unless it is past, and else today.

    An evening may be prepared days ahead, and may go on past midnight.
    """
    if stored.series and stored.series[-1].date >= (moment - _SMALL_HOURS).date():
        return stored.series[-1].date
    return moment.date()
