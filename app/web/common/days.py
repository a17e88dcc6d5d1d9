"""The day that an evening counts for."""

import datetime

_NIGHT = datetime.timedelta(hours=6)


def evening_day() -> datetime.date:
    """Today, but before 6 in the morning still yesterday. See `eveningDay` in static/js/ui."""
    return (datetime.datetime.now().astimezone() - _NIGHT).date()
