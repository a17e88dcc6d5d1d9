"""The organiser's orders to a series' clock."""

from collections.abc import Mapping

from app.language import t
from app.rules import RuleError
from app.rules.clock import Clock, changed_clock
from app.store import Conflict
from app.web.common.forms.numbers import parse_number

_UNITS = ("minuten", "minutes", "minute", "mins", "min.", "min")


def wound(typed: Mapping[str, str], clock: Clock | None, now: int) -> Clock | None:
    """The clock after a posted form. Raises RuleError, or Conflict if the form is outdated.

    Each order names the state that it wants, so a repeated one changes nothing. `seen` is the
    length that the form showed, and is empty if it showed no clock.
    """
    order, length = typed.get("order", ""), clock.minutes if clock else None
    seen = parse_number(typed.get("seen", ""))
    if order in ("pause", "resume"):
        if not clock:
            raise _overtaken(None)
        return changed_clock(clock, now, running=order == "resume")
    wanted = None if order == "remove" else _minutes(typed.get("minutes", ""))
    if length not in (seen, wanted):
        raise _overtaken(length)
    return None if wanted is None else changed_clock(clock, now, minutes=wanted)


def _minutes(typed: str) -> int:
    text = typed.strip().lower()
    for unit in _UNITS:
        text = text.removesuffix(unit)
    if (minutes := parse_number(text)) is None:
        raise RuleError("minutes", t("Minuten: Bitte eine ganze Zahl eingeben, etwa 120."))
    return minutes


def _overtaken(length: int | None) -> Conflict:
    if not length:
        return Conflict(t("Nicht geändert: Die Uhr wurde inzwischen entfernt. Bitte prüfen."))
    return Conflict(
        t(
            "Nicht geändert: Die Uhr wurde inzwischen auf %(minutes)s Minuten gestellt. Bitte "
            "prüfen.",
            minutes=length,
        )
    )
