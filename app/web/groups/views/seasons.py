"""A club's competitions in words."""

import datetime
import re

from app.rules.dates import day
from app.rules.words import MAX_TITLE, listed
from app.store import StoredGroup
from app.store.groups.stored import GroupCompetition
from app.web.competitions.views.ranking import ranking_of

# "2026", or a season over the turn of the year: "2026/27" and "2026/2027".
_YEAR = re.compile(r"(?<![0-9])((?:19|20)[0-9]{2})(?:([/–-])([0-9]{4}|[0-9]{2}))?(?![0-9])")
_NEXT_YEAR_FROM_MONTH = 11
_MOST_NAMED = 3


def proposed_title(group: StoredGroup, today: datetime.date) -> str:
    """The last season's title for the next year."""
    year = today.year + (today.month >= _NEXT_YEAR_FROM_MONTH)
    if not group.last_season:
        return f"Saison {year}"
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
        return "noch kein Ergebnis"
    if not first:
        return "noch niemand platziert"
    won = ranking.finished and not (held.current or ranking.missing)
    names = listed(first) if len(first) <= _MOST_NAMED else f"{len(first)} Spieler gleichauf"
    return f"{'Sieg' if won else 'In Führung'}: {names}"


def period(held: GroupCompetition) -> str:
    """From its first date to its last. Empty without a series."""
    dates = held.stored.dates
    return " bis ".join(dict.fromkeys(map(day, dates[:1] + dates[-1:])))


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
