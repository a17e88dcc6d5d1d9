"""How the stake and the fees become each player's amount, in steps that he can check."""

from itertools import groupby

from app.language import decimal, ngettext, pgettext, t, translated
from app.rules import PassedDeal, Result
from app.rules.currencies import CURRENCIES, in_cents, money
from app.rules.deals import is_extra
from app.rules.money import at_stake, fees, rank_fee
from app.rules.result import took_part
from app.rules.scorings import row_points
from app.rules.words import listed, points, signed
from app.web.common.slots import View
from app.web.lists.views.rows import row_numbers

_Gains = list[dict[int, int]]


def reckoning_view(result: Result) -> View:
    """`came_and_went` explains why the amounts do not follow from the totals, if that is so.

    The stake is under `stake` if the players pay each other, and else under `kitty_stake`.
    """
    rules, present = result.list.rules, sorted(took_part(result))
    if not (present and (rules.stake_cents or _itemised(result))):
        return {"came_and_went": "", "stake": "", "kitty_stake": "", "cent": "", "reckonings": []}
    gains, in_pairs = _gains(result), rules.stake_mode == "pairs"
    stays = [
        _stay(result, player)
        for player in present
        if rules.stake_cents and not all(player in row for row in gains)
    ]
    cents = decimal(f"{rules.stake_cents.normalize():f}")
    stake = translated(in_cents(cents, rules.currency)) if rules.stake_cents else ""
    return {
        "came_and_went": _explained(stays, in_pairs=in_pairs) if stays else "",
        "stake": stake if in_pairs else "",
        "kitty_stake": "" if in_pairs else stake,
        "cent": translated(CURRENCIES[rules.currency].cent),
        "reckonings": [
            _reckoning(result, gains, player, present, counting=bool(stays))
            for player in sorted(present, key=lambda player: result.players[player].rank)
        ],
    }


def _itemised(result: Result) -> bool:
    """Whether the kitty gets more than the fees for lost and passed deals, or has a cap."""
    rules = result.list.rules
    to_kitty = rules.stake_cents and rules.stake_mode == "to_kitty"
    capped = rules.fee_cap_cents is not None
    return bool(to_kitty or rules.list_fee_cents or any(rules.rank_fee_cents) or capped)


def _gains(result: Result) -> _Gains:
    """Each row's points for those at its table. A paper footer is one row."""
    head = result.list
    if head.totals is not None:
        return [{player: result.players[player].total for player in head.seated}]
    return [row_points(row, head.scoring, head.rules) for row in result.rows]


def _explained(stays: list[str], *, in_pairs: bool) -> str:
    counted = (
        t("Je zwei Spieler rechnen nur die Spiele ab, bei denen beide am Tisch saßen.")
        if in_pairs
        else t("Für den Rückstand zählen nur die Spiele, bei denen auch der Sieger am Tisch saß.")
    )
    return t(
        "Nicht alle waren immer dabei: %(stays)s. %(counted)s "
        "Darum folgen die Beträge nicht aus den Gesamtpunkten.",
        stays="; ".join(stays),
        counted=counted,
    )


def _stay(result: Result, player: int) -> str:
    """As in "Lena bei Spiel 1 bis 12 und 20"."""
    rows = zip(result.rows, row_numbers(result), strict=True)
    runs = (
        [number for _, number in run]
        for seated, run in groupby(rows, lambda pair: player in pair[0].table)
        if seated
    )
    spans = [
        pgettext("game numbers", "%(first)s bis %(last)s", first=run[0], last=run[-1])
        if run[1:]
        else run[0]
        for run in runs
    ]
    return ngettext(
        "%(name)s bei Spiel %(numbers)s",
        "%(name)s bei Spiel %(numbers)s",
        sum(player in row.table for row in result.rows),
        name=result.list.players[player],
        numbers=listed(spans),
    )


def _reckoning(
    result: Result, gains: _Gains, player: int, present: list[int], *, counting: bool
) -> View:
    """With `counting`, each line of the stake says over how many deals it goes."""
    own, rules = result.players[player], result.list.rules
    in_pairs, currency = rules.stake_mode == "pairs", rules.currency
    winner = [each.rank for each in result.players].index(1)
    parts: list[tuple[str, int, str]] = []
    for other in present if in_pairs else [winner]:
        both = [index for index, row in enumerate(gains) if player in row and other in row]
        if other == player or not (both and rules.stake_cents):
            continue
        his, theirs = (sum(gains[index][who] for index in both) for who in (player, other))
        cents = at_stake(his - theirs, rules.stake_cents)
        working = _working(his, theirs, _deals_in(result, both) if counting else None)
        name = result.list.players[other]
        words = (
            t("Gegen %(name)s", name=name) if in_pairs else t("Rückstand auf %(name)s", name=name)
        )
        parts.append((words, cents if in_pairs else min(cents, 0), working))
    parts += _fee_parts(result, player)
    due = own.money_cents - own.fee_cents
    if waived := due - sum(cents for _, cents, _ in parts):
        cap = t("höchstens %(amount)s in die Kasse", amount=money(own.fee_cents, currency))
        parts.append((t("Erlassen"), waived, cap))
    lines = [_line(*part, currency) for part in parts]
    return {"name": own.name, "lines": lines, "sum": _amount(due, currency)}


def _deals_in(result: Result, rows: list[int]) -> int:
    return sum(not is_extra(result.rows[index].deal) for index in rows)


def _working(his: int, theirs: int, deals: int | None) -> str:
    figures = {"his": points(his), "theirs": points(theirs), "lead": signed(his - theirs)}
    if deals is None:
        return t("%(his)s zu %(theirs)s, also %(lead)s", **figures)
    return ngettext(
        "%(his)s zu %(theirs)s in %(num)s Spiel, also %(lead)s",
        "%(his)s zu %(theirs)s in %(num)s Spielen, also %(lead)s",
        deals,
        **figures,
    )


def _fee_parts(result: Result, player: int) -> list[tuple[str, int, str]]:
    own, rules = result.players[player], result.list.rules
    if not _itemised(result):
        return [(t("In die Kasse"), -own.fee_cents, "")] if own.fee_cents else []
    passed = result.passed
    if result.rows:
        passed = sum(isinstance(row.deal, PassedDeal) for row in result.rows if player in row.table)
    parts = [
        (t("Verlustgeld"), fees(rules, own.lost, 0), t("%(lost)s verloren", lost=own.lost)),
        (t("Passgeld"), fees(rules, 0, passed), t("%(passed)s eingepasst", passed=passed)),
        (t("Listengeld"), rules.list_fee_cents, ""),
        (t("Platzgeld"), rank_fee(rules, own.rank), t("%(rank)s. Platz", rank=own.rank)),
    ]
    return [(words, -cents, working) for words, cents, working in parts if cents]


def _line(words: str, cents: int, working: str, currency: str) -> View:
    return {"words": words, "working": working, "amount": _amount(cents, currency)}


def _amount(cents: int, currency: str) -> str:
    return "+" * (cents > 0) + translated(money(cents, currency))
