"""What the footer says: the sums of the list's scoring, the money, and the notes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from app.rules import Result
from app.rules.result import Standing
from app.rules.rows import numbered
from app.rules.scorings import DEFENCE_BONUS, GAME_BONUS
from app.rules.table import MOST_SEATS
from app.rules.words import euros, listed, points, signed
from app.sheets.lines import Cells


@dataclass(frozen=True)
class Sum:
    """One row of the footer. Without values it is filled in by pen."""

    label: str
    values: tuple[str, ...] = ()
    """One for each player."""
    bold: bool = False
    counts: Cells | None = field(default=None, kw_only=True)
    """The games won, lost and passed. Only the row that sums up the points columns has them."""


def sums(result: Result, *, by_pen: bool) -> list[Sum]:
    """The footer's rows. With rows left to fill in `by_pen`: the totals so far, then blanks."""
    rows = [*_points(result), Sum("Platz", _each(result, lambda p: f"{p.rank}.")), *_money(result)]
    if not by_pen:
        return rows
    blank = [replace(row, values=(), counts=None if row.counts is None else {}) for row in rows]
    if not result.rows:
        return blank
    bonuses = " mit Zuschlägen" * (result.list.scoring == "seeger_fabian")
    label = f"Zwischenstand{bonuses} nach Spiel {numbered(result.rows)[-1]}"
    return [Sum(label, _each(result, lambda p: points(p.total))), *blank]


def remarks(result: Result) -> list[str]:
    """Who lost a Bierlachs, who pays whom, and what goes to the kitty."""
    names = result.list.players
    found = []
    if result.losers:
        verb = "hat" if len(result.losers) == 1 else "haben"
        found.append(f"{listed([names[p] for p in result.losers])} {verb} den Bierlachs verloren.")
    owed = [
        f"{names[payment.payer]} zahlt {euros(payment.cents)} an {names[payment.payee]}"
        for payment in result.payments
    ]
    if result.kitty_cents:
        owed.append(f"In die Kasse gehen {euros(result.kitty_cents)}")
    if owed:
        when = "" if result.finished else f" nach Spiel {numbered(result.rows)[-1]}"
        found.append(f"Abrechnung{when}: {' · '.join(owed)}")
    return found


def notes(result: Result) -> list[str]:
    return [
        f"Spiel\u00a0{number}: {row.deal.note}"
        for number, row in zip(numbered(result.rows), result.rows, strict=True)
        if row.deal.note
    ]


def _each(result: Result, text: Callable[[Standing], str]) -> tuple[str, ...]:
    return tuple(text(player) for player in result.players)


def _points(result: Result) -> list[Sum]:
    counts = {"passed": str(result.passed)}
    for index, player in enumerate(result.players):
        counts |= {f"won{index}": str(player.won), f"lost{index}": str(player.lost)}
    games = []
    if len(result.players) > MOST_SEATS:
        games = [Sum("Spiele gewonnen / verloren", _each(result, lambda p: f"{p.won} / {p.lost}"))]
    totals = _each(result, lambda p: points(p.total))
    if result.list.scoring != "seeger_fabian":
        label = "Minuspunkte" if result.list.scoring == "bierlachs" else "Spielpunkte"
        return [Sum(label, totals, bold=True, counts=counts), *games]
    return [
        Sum("A: Spielpunkte", _each(result, lambda p: points(p.game_points)), counts=counts),
        *games,
        Sum(
            f"B: (gewonnen − verloren) × {GAME_BONUS}",
            _each(result, lambda p: signed(p.game_bonus)),
        ),
        Sum(
            f"C: verlorene Spiele der anderen × {_defence_bonuses(result)}",
            _each(result, lambda p: signed(p.defence_bonus)),
        ),
        Sum("Ergebnis: A + B + C", totals, bold=True),
    ]


def _defence_bonuses(result: Result) -> str:
    sizes = {len(row.table) for row in result.rows}
    if not (sizes and result.finished):
        sizes.add(len(result.list.seated))
    return "/".join(str(DEFENCE_BONUS[size]) for size in sorted(sizes))


def _money(result: Result) -> list[Sum]:
    rules = result.list.rules
    rows = []
    if rules.has_stake_between_players:
        gains = _each(result, lambda p: "+" * (p.money_cents > 0) + euros(p.money_cents))
        rows.append(Sum("Gewinn oder Verlust", gains))
    if rules.has_fees:
        rows.append(Sum("In die Kasse", _each(result, lambda p: euros(p.fee_cents))))
    return rows
