"""What time it is, and which day in the server's time zone."""

import datetime
import time

_NIGHT = datetime.timedelta(hours=6)


def seconds() -> float:
    """Since 1970 (UTC). The clocks of series run by it."""
    return time.time()


def today() -> datetime.date:
    return datetime.datetime.now().astimezone().date()


def evening_day() -> datetime.date:
    """Today, but before 6 in the morning still yesterday. See `eveningDay` in static/js/ui."""
    return (datetime.datetime.now().astimezone() - _NIGHT).date()
