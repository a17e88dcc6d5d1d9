"""A list's result: the podium, what each person pays or gets, and who pays whom."""

from app.language import t, translated
from app.rules import Result
from app.rules.currencies import money
from app.rules.result import took_part
from app.rules.words import points
from app.web.common.slots import View
from app.web.lists.views.podium import has_begun, podium_view
from app.web.lists.views.reckoning import reckoning_view


def end_view(result: Result, *, at_table: bool = False) -> View:
    """For `result` of templates/lists/parts/end.html. A running list has its money so far.

    `at_table` says that the list belongs to a competition.
    """
    payments, currency = _payments(result), result.list.rules.currency
    order = sorted(range(len(result.players)), key=lambda player: result.players[player].rank)
    return {
        **podium_view(result, at_table=at_table),
        **reckoning_view(result),
        "persons": [_person(result, player, for_money=bool(payments)) for player in order],
        "kitty": translated(money(result.kitty_cents, currency)) if result.kitty_cents else "",
        "payments": payments,
    }


def result_text(view: View, link: str | None) -> str:
    """An `end_view` as a short message. `link` is the reading link, if there is one."""
    lines = [
        " · ".join(filter(None, [view["title"], view["extent"]])),
        view["headline"],
        *(
            f"{person['rank']} {person['name']} {person['total']}".lstrip()
            + (f", {person['money']}" if person["money"] else "")
            for person in view["persons"]
        ),
        t("Die Kasse bekommt %(amount)s", amount=view["kitty"]) if view["kitty"] else "",
        link,
    ]
    return "\n".join(filter(None, lines))


def _person(result: Result, index: int, *, for_money: bool) -> View:
    """His line ends with his money. In a list without money, a remark takes that place."""
    player = result.players[index]
    cents = player.money_cents - player.fee_cents
    remark = (
        t("%(won)s\u00a0gew. · %(lost)s\u00a0verl.", won=player.won, lost=player.lost)
        if has_begun(result)
        else ""
    )
    if index in result.losers:
        remark = t("zahlt die Runde")
    elif result.rows and (present := took_part(result)) and index not in present:
        remark = t("nicht dabei")
    paying = cents < 0 if for_money else index in result.losers
    return {
        "rank": f"{player.rank}." if has_begun(result) else "",
        "name": player.name,
        "total": points(player.total),
        "money": _money(cents, result.list.rules.currency) if for_money else "",
        "remark": "" if for_money else remark,
        "classes": "paying" if paying else "",
    }


def _money(cents: int, currency: str) -> str:
    if cents > 0:
        return t("bekommt %(amount)s", amount=money(cents, currency))
    return t("zahlt %(amount)s", amount=money(-cents, currency)) if cents else t("zahlt nichts")


def _payments(result: Result) -> list[View]:
    names, currency = result.list.players, result.list.rules.currency
    debts = [
        (
            t("%(payer)s zahlt an %(payee)s", payer=names[pay.payer], payee=names[pay.payee]),
            pay.cents,
        )
        for pay in result.payments
    ]
    debts += [
        (t("%(name)s zahlt in die Kasse", name=each.name), each.fee_cents)
        for each in result.players
    ]
    return [
        {"words": words, "amount": translated(money(cents, currency))}
        for words, cents in debts
        if cents
    ]
