"""What a page says of a series' clock until a script counts it down. It is true at any moment."""

import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel.dates import format_time

from app.language import current, pgettext, pphrase, t, translated
from app.rules.clock import Clock

_ZONE_NAMES = {"CET": pphrase("time zone", "MEZ"), "CEST": pphrase("time zone", "MESZ")}


def time_of_day(moment: int) -> str:
    """As in "21:30 MEZ". It names its zone, since a server's own need not be the hall's."""
    try:
        zone: datetime.tzinfo = ZoneInfo("Europe/Berlin")
    except ZoneInfoNotFoundError:
        zone = datetime.UTC
    local = datetime.datetime.fromtimestamp(moment, zone)
    name = local.strftime("%Z")
    time = format_time(local.time(), pgettext("time of day", "HH:mm"), locale=current().locale)
    return f"{time} {translated(_ZONE_NAMES.get(name, name))}"


def figure(seconds: int) -> str:
    """As in "1:05:09", or "5:09"."""
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def face(clock: Clock) -> tuple[str, str]:
    """A caption, and the figure that goes with it."""
    if clock.ends_at is not None:
        return t("Spielzeit bis"), time_of_day(clock.ends_at)
    if not clock.seconds_left:
        return t("Die Zeit ist um"), figure(0)
    return t("Uhr angehalten"), figure(clock.seconds_left)


def brief_words(clock: Clock) -> str:
    """For the head of a table's list."""
    if clock.ends_at is not None:
        return pgettext("clock", "bis %(time)s", time=time_of_day(clock.ends_at))
    return t("Uhr steht") if clock.seconds_left else t("Zeit ist um")
