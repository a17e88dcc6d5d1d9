"""Which day it is, in the server's time zone."""

import datetime

_NIGHT = datetime.timedelta(hours=6)


def today() -> datetime.date:
    return datetime.datetime.now().astimezone().date()


def evening_day() -> datetime.date:
    """Today, but before 6 in the morning still yesterday. See `eveningDay` in static/js/ui."""
    return (datetime.datetime.now().astimezone() - _NIGHT).date()
