"""Points that a player gets without playing for them: a penalty, or what he carries in."""

from dataclasses import dataclass, replace

from app.language.phrases import phrase, pphrase
from app.rules.errors import RuleError, check_range
from app.rules.words import MAX_TITLE, clean_text, is_invisible

MAX_ADJUSTMENTS = 20
MAX_ADJUSTED_POINTS = 1_000_000
_MOST_CARRIED = 500
CARRIED_OVER = phrase("Übertrag")


@dataclass(frozen=True, kw_only=True)
class Adjustment:
    id: str
    points: int
    series: int = 0
    """They count for the minimums and in the divisor only."""
    dates: int | None = None
    """On how many dates those series were played. Null is one for each."""
    reason: str

    @property
    def evenings(self) -> int:
        return self.series if self.dates is None else self.dates

    @property
    def shown_reason(self) -> str:
        """The reason that we give a carry-over is stored in German. Any other is the user's."""
        return CARRIED_OVER if self.reason == CARRIED_OVER else self.reason


def checked_adjustment(one: Adjustment) -> Adjustment:
    check_range("points", phrase("Punkte"), one.points, -MAX_ADJUSTED_POINTS, MAX_ADJUSTED_POINTS)
    check_range("series", phrase("Serien"), one.series, 0, _MOST_CARRIED)
    if not (one.points or one.series):
        raise RuleError(
            "points", phrase("Punkte: Bitte eine Zahl eingeben, für einen Abzug mit Minus.")
        )
    if one.dates is not None and not 0 <= one.dates <= one.series:
        raise RuleError("dates", phrase("Spieltage: Möglich sind höchstens so viele wie Serien."))
    reason = clean_text("reason", pphrase("reason", "Grund"), one.reason, MAX_TITLE)
    if not reason or is_invisible(reason):
        raise RuleError("reason", phrase("Grund: Bitte angeben, etwa „Übertrag“ oder „Strafe“."))
    return replace(one, reason=reason)


def with_adjustment(own: tuple[Adjustment, ...], given: Adjustment) -> tuple[Adjustment, ...]:
    """One player's adjustments, with `given` added or in the place of the one with its id."""
    by_id = {one.id: one for one in own} | {given.id: checked_adjustment(given)}
    if len(by_id) > MAX_ADJUSTMENTS:
        raise RuleError(
            None, phrase("Korrekturen: Möglich sind %(most)s je Spieler.", most=MAX_ADJUSTMENTS)
        )
    return tuple(by_id.values())
