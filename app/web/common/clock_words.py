"""What a page says of a series' clock until a script counts it down. It is true at any moment."""

import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from app.rules.clock import Clock

_ZONE_NAMES = {"CET": "MEZ", "CEST": "MESZ"}


def time_of_day(moment: int) -> str:
    """As in "21:30 MEZ". It names its zone, since a server's own need not be the hall's."""
    try:
        zone: datetime.tzinfo = ZoneInfo("Europe/Berlin")
    except ZoneInfoNotFoundError:
        zone = datetime.UTC
    local = datetime.datetime.fromtimestamp(moment, zone)
    name = local.strftime("%Z")
    return f"{local:%H:%M} {_ZONE_NAMES.get(name, name)}"


def figure(seconds: int) -> str:
    """As in "1:05:09", or "5:09"."""
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def face(clock: Clock) -> tuple[str, str]:
    """A caption, and the figure that goes with it."""
    if clock.ends_at is not None:
        return "Spielzeit bis", time_of_day(clock.ends_at)
    if not clock.seconds_left:
        return "Die Zeit ist um", figure(0)
    return "Uhr angehalten", figure(clock.seconds_left)


def brief_words(clock: Clock) -> str:
    """For the head of a table's list."""
    if clock.ends_at is not None:
        return f"bis {time_of_day(clock.ends_at)}"
    return "Uhr steht" if clock.seconds_left else "Zeit ist um"
