"""A group's evenings: each in a line, and one in full."""

import datetime
from dataclasses import dataclass
from functools import cached_property

from app.clock import today
from app.language import joined, ngettext, t, translated
from app.rules.dates import month_name, spoken_day, weekday_name
from app.rules.groups.evenings import table
from app.rules.plurals import deals_words
from app.rules.standings import Placing
from app.rules.trend import trends
from app.rules.words import listed
from app.store import StoredGroup, changes
from app.store.groups.stored import Evening
from app.web.competitions.views.movement import Movement, movement
from app.web.groups.views.tonight import is_tonights

_MOST_WINNERS_NAMED = 3
# A longer table is cut down to those who played on the evening.
_MOST_PLACES = 10


@dataclass(frozen=True)
class EveningView:
    group: StoredGroup
    evening: Evening

    @property
    def date(self) -> datetime.date:
        return self.evening.date

    @property
    def path(self) -> str:
        return f"abend/{self.date}"

    @property
    def weekday(self) -> str:
        return weekday_name(self.date)

    @property
    def month(self) -> str:
        return translated(month_name(self.date.month))

    @property
    def title(self) -> str:
        return joined(", ", [self.weekday, spoken_day(self.date, None)])

    @cached_property
    def placings(self) -> tuple[Placing, ...]:
        return self.group.evening_standings(self.evening)

    @cached_property
    def running(self) -> bool:
        """Whether one of tonight's lists is unfinished. Older open-ended ones often stay so."""
        day, now = today(), changes.now()
        return any(not one.finished and is_tonights(one, day, now) for one in self.evening.lists)

    @property
    def outcome(self) -> str:
        """Who won, or who leads."""
        first = [placing.name for placing in self.placings if placing.rank == 1]
        if not first:
            started = any(one.played for one in self.evening.lists)
            return t("Ohne Wertung") if started else t("Noch kein Spiel")
        count = len(first)
        who = (
            listed(first)
            if count <= _MOST_WINNERS_NAMED
            else ngettext("%(num)s Spieler", "%(num)s Spieler", count)
        )
        if self.running:
            return ngettext("%(names)s führt", "%(names)s führen", count, names=who)
        return ngettext("%(names)s gewinnt", "%(names)s gewinnen", count, names=who)

    @property
    def extent(self) -> str:
        """How many played how much, in words."""
        lists, players = self.evening.lists, len(self.evening.lines)
        deals = sum(one.played for one in lists)
        parts = [
            players and ngettext("%(num)s Spieler", "%(num)s Spieler", players),
            len(lists) > 1 and ngettext("%(num)s Liste", "%(num)s Listen", len(lists)),
            deals and translated(deals_words(deals)),
            not lists and t("nur Summen"),
        ]
        return " · ".join(part.replace(" ", "\u00a0") for part in parts if part)

    @cached_property
    def year_after(self) -> list[tuple[Placing, Movement | None]]:
        """The year's table as it stood after this evening, with the places that it changed."""
        if not self.evening.lines:
            return []
        group = self.group
        stages = [one.lines for one in group.played(self.date.year) if one.date <= self.date]
        members = [player for player in group.roster if not player.guest]
        moved = trends(group.terms.for_standings, members, stages)
        placings = [one for one in table(group.terms, group.roster, stages) if one.series]
        if len(placings) > _MOST_PLACES:
            present = {line.player for line in self.evening.lines}
            placings = [one for one in placings if one.id in present]
        return [(one, movement(moved[one.id]) if one.id in moved else None) for one in placings]

    @property
    def neighbours(self) -> tuple[datetime.date | None, datetime.date | None]:
        """The dates of the evenings before and after it."""
        dates = [one.date for one in self.group.evenings]
        return (
            max((date for date in dates if date < self.date), default=None),
            min((date for date in dates if date > self.date), default=None),
        )
