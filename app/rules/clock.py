"""The clock of a series. It shows the playing time and stops nothing. It has a twin in the browser.

`now` and all other moments are seconds since 1970 (UTC), so no time zone has a say.
"""

from dataclasses import dataclass, replace

from app.language.phrases import phrase
from app.rules.errors import RuleError, check_range

MAX_MINUTES = 600
MINUTES_A_ROUND = 10
_YEAR_3000 = 32_503_680_000


@dataclass(frozen=True, kw_only=True, slots=True)
class Clock:
    """A countdown. It holds no present moment, so it stays true in any cache."""

    minutes: int
    """The whole playing time, without pauses."""
    ends_at: int | None = None
    """In seconds since 1970 (UTC), by the server's time. Null while it is paused."""
    seconds_left: int | None = None
    """Null while it runs."""

    def __post_init__(self) -> None:
        check_range("minutes", phrase("Minuten"), self.minutes, 1, MAX_MINUTES)
        if (self.ends_at is None) == (self.seconds_left is None):
            raise RuleError(None, phrase("Uhr: Sie muss entweder laufen oder stehen."))
        check_range("ends_at", phrase("Ende"), self.ends_at or 0, 0, _YEAR_3000)
        check_range(
            "seconds_left", phrase("Sekunden"), self.seconds_left or 0, 0, 60 * self.minutes
        )

    @property
    def running(self) -> bool:
        return self.ends_at is not None


def remaining(clock: Clock, now: int) -> int:
    """The seconds that are left. 0 once the time is up."""
    seconds = (clock.seconds_left or 0) if clock.ends_at is None else clock.ends_at - now
    return max(0, min(seconds, 60 * clock.minutes))


def deals_behind(clock: Clock, now: int, played: int, length: int) -> int:
    """How many whole deals a table lacks to the even pace that ends its list with the time."""
    whole = 60 * clock.minutes
    return max(0, length * (whole - remaining(clock, now)) // whole - played)


def usual_minutes(rounds: int) -> int:
    return min(MINUTES_A_ROUND * rounds, MAX_MINUTES)


def changed_clock(
    clock: Clock | None, now: int, *, minutes: int | None = None, running: bool | None = None
) -> Clock:
    """Starts a clock, or gives one another length, pauses or resumes it.

    The same change made twice counts once. Minutes that are added after the end count from `now`.
    """
    if minutes is not None:
        check_range("minutes", phrase("Minuten"), minutes, 1, MAX_MINUTES)
    if clock is None:
        if minutes is None:
            raise RuleError(
                "minutes", phrase("Minuten: Bitte angeben, wie lange die Serie dauert.")
            )
        clock = Clock(minutes=minutes, ends_at=now + 60 * minutes)
    wanted = clock.minutes if minutes is None else minutes
    runs = clock.running if running is None else running
    if (wanted, runs) == (clock.minutes, clock.running):
        return clock
    used = 60 * clock.minutes - remaining(clock, now)
    if 60 * wanted < used:
        least = -(-used // 60)
        raise RuleError(
            "minutes",
            phrase("Minuten: Mindestens %(least)s, so lange wird schon gespielt.", least=least),
        )
    left = 60 * wanted - used
    if runs:
        return replace(clock, minutes=wanted, ends_at=now + left, seconds_left=None)
    return replace(clock, minutes=wanted, ends_at=None, seconds_left=left)
