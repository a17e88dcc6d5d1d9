"""An evening that a file holds, on its way into a group."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.language.phrases import joined, phrase
from app.rules.errors import RuleError, check_range
from app.rules.groups.evenings import MAX_TOTAL, check_date, check_number_of_totals
from app.rules.groups.shares import totals_under
from app.rules.lists import Scoring, ending_at
from app.rules.publicity import without_money
from app.rules.result import Result, rescore
from app.rules.words import MAX_NAME, check_visible, clean_text


@dataclass(frozen=True, kw_only=True, eq=False)
class IncomingEvening:
    """What one table played on one date, or the results of a whole evening."""

    date: datetime.date
    totals: Mapping[str, int]
    """By name, for those who were there."""
    result: Result | None = None
    """The list, if the file has the single deals. A seat without a total is a placeholder."""
    whole_year: bool = False
    """Whether the totals are those of its date's whole year."""
    sheet: int = 0
    """Counts through the sheets of all files."""
    place: str = ""
    """Where it stands, as a phrase."""


def checked_evening(evening: IncomingEvening, scoring: Scoring) -> IncomingEvening:
    """With its names cleaned, and its totals as they count in a group of this scoring.

    A list that would count for nothing there is dropped, and its totals remain.
    """
    try:
        check_date(evening.date)
        check_number_of_totals(len(evening.totals))
        totals, result = _checked_totals(evening.totals), evening.result
    except RuleError as error:
        message = joined(": ", filter(None, [evening.place, error.message]))
        raise RuleError("file", message) from None
    if result and result.played:
        scored = totals_under(result, scoring)
        if counted := {name: scored[name] for name in totals if name in scored}:
            return replace(evening, totals=counted)
    return replace(evening, totals=totals, result=None)


def as_kept(
    evening: IncomingEvening, result: Result, names: Mapping[str, str], title: str, currency: str
) -> Result:
    """The list as the group keeps it: finished, without money, and under the roster's `names`."""
    head = result.list if result.finished else ending_at(result.list, result.played)
    head = replace(
        head,
        title=head.title or title,
        date=evening.date,
        players=tuple(names.get(name, name) for name in head.players),
        rules=replace(without_money(head.rules), currency=currency),
    )
    # None of this changes a row's outcome, so no deal is played again.
    return rescore(replace(result, list=head), len(result.rows), ())


def checked_name(typed: str) -> str:
    name = clean_text("file", phrase("Name „%(name)s“", name=typed[:MAX_NAME]), typed, MAX_NAME)
    if not name:
        raise RuleError("file", phrase("Ein Name fehlt."))
    check_visible("file", phrase("Name"), name)
    return name


def _checked_totals(totals: Mapping[str, int]) -> dict[str, int]:
    checked, met = {}, set()
    for typed, total in totals.items():
        name = checked_name(typed)
        check_range("file", phrase("Punkte von %(name)s", name=name), total, -MAX_TOTAL, MAX_TOTAL)
        if name.lower() in met:
            raise RuleError("file", phrase("„%(name)s“ ist doppelt genannt.", name=name))
        met.add(name.lower())
        checked[name] = total
    return checked
