"""What the footer says: the sums of the list's scoring, the money, and the notes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from app.language import ngettext, pgettext, t, translated
from app.rules import Result
from app.rules.currencies import money
from app.rules.result import Standing
from app.rules.rows import numbered
from app.rules.scorings import DEFENCE_BONUS, GAME_BONUS
from app.rules.table import MOST_SEATS
from app.rules.words import listed, points, signed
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
    ranks = _each(result, lambda p: pgettext("place", "%(rank)s.", rank=p.rank))
    rows = [*_points(result), Sum(t("Platz"), ranks), *_money(result)]
    if not by_pen:
        return rows
    blank = [replace(row, values=(), counts=None if row.counts is None else {}) for row in rows]
    if not result.rows:
        return blank
    number = numbered(result.rows)[-1]
    if result.list.scoring == "seeger_fabian":
        label = t("Zwischenstand mit Zuschlägen nach Spiel %(number)s", number=number)
    else:
        label = t("Zwischenstand nach Spiel %(number)s", number=number)
    return [Sum(label, _each(result, lambda p: points(p.total))), *blank]


def remarks(result: Result) -> list[str]:
    """Who lost a Bierlachs, who pays whom, and what goes to the kitty."""
    names = result.list.players
    found = []
    if result.losers:
        found.append(
            ngettext(
                "%(names)s hat den Bierlachs verloren.",
                "%(names)s haben den Bierlachs verloren.",
                len(result.losers),
                names=listed([names[p] for p in result.losers]),
            )
        )
    owed = [
        t(
            "%(payer)s zahlt %(amount)s an %(payee)s",
            payer=names[payment.payer],
            amount=money(payment.cents, result.list.rules.currency),
            payee=names[payment.payee],
        )
        for payment in result.payments
    ]
    if result.kitty_cents:
        owed.append(
            t(
                "In die Kasse gehen %(amount)s",
                amount=money(result.kitty_cents, result.list.rules.currency),
            )
        )
    if owed:
        heading = (
            pgettext("of a list", "Abrechnung")
            if result.finished
            else t("Abrechnung nach Spiel %(number)s", number=numbered(result.rows)[-1])
        )
        found.append(f"{heading}: {' · '.join(owed)}")
    return found


def notes(result: Result) -> list[str]:
    return [
        t("Spiel\u00a0%(number)s: %(note)s", number=number, note=row.deal.note)
        for number, row in zip(numbered(result.rows), result.rows, strict=True)
        if row.deal.note
    ]


def _each(result: Result, text: Callable[[Standing], str]) -> tuple[str, ...]:
    return tuple(translated(text(player)) for player in result.players)


def _points(result: Result) -> list[Sum]:
    counts = {"passed": str(result.passed)}
    for index, player in enumerate(result.players):
        counts |= {f"won{index}": str(player.won), f"lost{index}": str(player.lost)}
    games = []
    if len(result.players) > MOST_SEATS:
        games = [
            Sum(t("Spiele gewonnen / verloren"), _each(result, lambda p: f"{p.won} / {p.lost}"))
        ]
    totals = _each(result, lambda p: points(p.total))
    if result.list.scoring != "seeger_fabian":
        label = t("Minuspunkte") if result.list.scoring == "bierlachs" else t("Spielpunkte")
        return [Sum(label, totals, bold=True, counts=counts), *games]
    return [
        Sum(t("A: Spielpunkte"), _each(result, lambda p: points(p.game_points)), counts=counts),
        *games,
        Sum(
            t("B: (gewonnen − verloren) × %(bonus)s", bonus=GAME_BONUS),
            _each(result, lambda p: signed(p.game_bonus)),
        ),
        Sum(
            t("C: verlorene Spiele der anderen × %(bonus)s", bonus=_defence_bonuses(result)),
            _each(result, lambda p: signed(p.defence_bonus)),
        ),
        Sum(t("Ergebnis: A + B + C"), totals, bold=True),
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
        gains = _each(
            result,
            lambda p: "+" * (p.money_cents > 0) + translated(money(p.money_cents, rules.currency)),
        )
        rows.append(Sum(t("Gewinn oder Verlust"), gains))
    if rules.has_fees:
        rows.append(
            Sum(t("In die Kasse"), _each(result, lambda p: money(p.fee_cents, rules.currency)))
        )
    return rows
