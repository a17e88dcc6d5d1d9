"""A group has one currency, which all of its lists and competitions share.

So its cash book adds up amounts without looking at their unit.
"""

from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, bindparam, select, update

from app.documents import head_json, read_list
from app.language import phrase
from app.rules import RuleError, SkatList
from app.rules.currencies import EURO
from app.rules.house import HouseRules
from app.store import news, summary_cache
from app.store.schema import groups, lists

_REWRITE = update(lists).where(lists.c.id == bindparam("list"))


def currency_of(connection: Connection, group_id: str) -> str:
    named = groups.c.body["terms"]["rules"]["currency"].as_string()
    return connection.scalar(select(named).where(groups.c.id == group_id)) or EURO


def in_currency(skat_list: SkatList, currency: str) -> SkatList:
    return replace(skat_list, rules=replace(skat_list.rules, currency=currency))


def check_same_currency(rules: HouseRules, currency: str) -> None:
    """For a list or competition that is to be in a group with this currency."""
    if rules.currency != currency:
        raise RuleError(
            "rules.currency",
            phrase(
                "Währung: Die Runde rechnet in %(own)s, nicht in %(other)s. Umgerechnet wird "
                "nicht.",
                own=currency,
                other=rules.currency,
            ),
        )


def rename_in_lists(connection: Connection, which: ColumnElement[bool], currency: str) -> None:
    """Gives these lists the currency. Their amounts stay, and so do their summaries."""
    query = select(lists.c.id, lists.c.revision, lists.c.head).where(which).with_for_update()
    rewritten, revisions = [], {}
    for list_id, revision, head in connection.execute(query).all():
        if head.get("rules", {}).get("currency", EURO) != currency:
            renamed = head_json(in_currency(read_list(head), currency))
            rewritten.append({"list": list_id, "head": renamed, "revision": revision + 1})
            revisions[list_id] = revision
    if rewritten:
        connection.execute(_REWRITE, rewritten)
        summary_cache.carry_over(connection, revisions)
        news.announce(connection, revisions)
