"""A club's competitions in words."""

import datetime
import re

from app.language import pgettext, t
from app.rules.dates import day
from app.rules.words import MAX_TITLE
from app.store import StoredGroup
from app.store.groups.stored import GroupCompetition
from app.web.competitions.views.highlights import few_names
from app.web.competitions.views.ranking import ranking_of

# "2026", or a season over the turn of the year: "2026/27" and "2026/2027".
_YEAR = re.compile(r"(?<![0-9])((?:19|20)[0-9]{2})(?:([/–-])([0-9]{4}|[0-9]{2}))?(?![0-9])")
_NEXT_YEAR_FROM_MONTH = 11


def proposed_title(group: StoredGroup, today: datetime.date) -> str:
    """The last season's title for the next year."""
    year = today.year + (today.month >= _NEXT_YEAR_FROM_MONTH)
    if not group.last_season:
        return t("Saison %(year)s", year=year)
    last = group.last_season.stored
    title = last.terms.title
    # The last one, since the title may begin with the year in which the club was founded.
    if found := next(reversed(list(_YEAR.finditer(title))), None):
        first, stroke, second = found.groups("")
        following = second and str(int(second) + 1).zfill(len(second))[-len(second) :]
        return f"{title[: found.start()]}{int(first) + 1}{stroke}{following}{title[found.end() :]}"
    ending = f" {last.dates[-1].year + 1 if last.dates else year}"
    return title[: MAX_TITLE - len(ending)] + ending


def outcome(held: GroupCompetition) -> str:
    """Who has won or leads, as far as the link that opened it may know."""
    ranking = ranking_of(held.stored, None)
    first = [placing.name for placing in ranking.placings if placing.rank == 1]
    if not (ranking.played or first):
        return t("noch kein Ergebnis")
    if not first:
        return t("noch niemand platziert")
    won = ranking.finished and not (held.current or ranking.missing)
    names = few_names(first)
    return t("Sieg: %(names)s", names=names) if won else t("In Führung: %(names)s", names=names)


def period(held: GroupCompetition) -> str:
    """From its first date to its last. Empty without a series."""
    if not (dates := held.stored.dates):
        return ""
    first, last = day(dates[0]), day(dates[-1])
    return (
        first
        if first == last
        else pgettext("dates", "%(first)s bis %(last)s", first=first, last=last)
    )


def archive(group: StoredGroup) -> list[GroupCompetition]:
    """All but the current season, the last played first."""
    others = (one for one in reversed(group.competitions) if not one.current)
    return sorted(others, key=lambda it: it.stored.dates[-1:] or [datetime.date.max], reverse=True)


def showing_money(group: StoredGroup) -> list[GroupCompetition]:
    """Those whose own public view shows fees to the readers of a group that hides its money."""
    return [
        one
        for one in group.competitions
        if not group.terms.public_money
        and one.stored.kitty_cents
        and not {"fees", "kitty"}.issubset(one.stored.terms.public.hidden)
    ]
