"""One member's place, records, opponents and evenings."""

import datetime
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.language import phrase, t
from app.rules.competition import Player
from app.rules.dates import day, spoken_day
from app.rules.groups.records import Career, Duel, Feat, Visit
from app.rules.standings import Placing
from app.web.common.slots import View
from app.web.competitions.views.paging import Part, part, whole
from app.web.competitions.views.player import Step, course_chart
from app.web.groups.forms.member_page import WantedOfMember
from app.web.groups.views.records import FEATS, Entry, Kind, Records, kinds
from app.web.lists.views.statistics import record_view

_OWN_TITLES: dict[Feat, str] = {
    "ramsch_lost": phrase("Ramsch verloren"),
    "wins": phrase("Abendsiege"),
    "attendance": phrase("Abende dabei"),
}
_EVENINGS_A_PAGE = 20
_OPPONENTS_A_PAGE = 10
_MOST_EVENINGS_DRAWN = 366


class Opponent(NamedTuple):
    id: str
    name: str
    duel: Duel


@dataclass(frozen=True)
class MemberView:
    records: Records
    player: Player
    wanted: WantedOfMember
    paged: bool = True
    """Whether his opponents and his evenings are split into pages."""

    @cached_property
    def career(self) -> Career:
        return self.records.careers.get(self.player.id) or Career()

    @cached_property
    def placing(self) -> Placing | None:
        """None for a guest, and for a member who has not played in that time."""
        return next((one for one in self.records.placings if one.id == self.player.id), None)

    @property
    def sharing(self) -> int:
        """How many others have his rank."""
        rank = self.placing and self.placing.rank
        return sum(one.rank == rank for one in self.records.placings) - 1 if rank else 0

    @property
    def bests(self) -> list[tuple[Feat, str, Entry]]:
        """His own best in each feat, with its title."""
        return [
            (feat, _OWN_TITLES.get(feat, title), self.records.entry(feat, 0, self.player.id, mark))
            for feat, (title, *_) in FEATS.items()
            if (mark := self.career.mark(feat))
        ]

    @property
    def games(self) -> View:
        return record_view(t("Als Alleinspieler"), [], whole_table=False, counts=self.career.games)

    @property
    def kinds(self) -> list[Kind]:
        return kinds(self.career.games)

    @property
    def chart(self) -> View | None:
        """His running total, from two evenings on. Too many evenings are added up by year."""
        visits = self.career.visits
        if len(visits) < 2:
            return None
        if len(visits) <= _MOST_EVENINGS_DRAWN:
            steps: list[Step] = [
                (str(count), day(visit.date), visit.total) for count, visit in enumerate(visits, 1)
            ]
            return course_chart(self.player.name, t("Abend"), t("nach jedem Abend"), steps)
        years: Counter[int] = Counter()
        for visit in visits:
            years[visit.date.year] += visit.total
        steps = [(str(count), str(year), years[year]) for count, year in enumerate(years, 1)]
        return course_chart(self.player.name, t("Jahr"), t("nach jedem Jahr"), steps)

    @cached_property
    def _opponents(self) -> list[Opponent]:
        """The members whom he has met, those met most often first."""
        names, duels = self.records.group.names, self.career.duels
        met = duels(self.player.id, self.records.members).items()
        found = (Opponent(who, names[who], duel) for who, duel in met)
        return sorted(found, key=lambda one: (-sum(one.duel), one.name.casefold()))

    @property
    def opponents(self) -> Part[Opponent]:
        met = self._opponents
        return part(met, _OPPONENTS_A_PAGE, self.wanted.gegner or 1) if self.paged else whole(met)

    @cached_property
    def rival(self) -> Opponent | None:
        """The opponent whom the address names, if the two have met in that time."""
        return next((one for one in self._opponents if one.id == self.wanted.gegen), None)

    @cached_property
    def rival_totals(self) -> dict[datetime.date, int]:
        visits = self.records.careers[self.rival.id].visits if self.rival else []
        return {visit.date: visit.total for visit in visits}

    @property
    def visits(self) -> Part[Visit]:
        """His evenings, the latest first. With a rival, only those on which both played."""
        own = [one for one in self.career.visits if not self.rival or self.rival.id in one.ranks]
        own.reverse()
        return part(own, _EVENINGS_A_PAGE, self.wanted.seite or 1) if self.paged else whole(own)

    def day(self, date: datetime.date) -> str:
        return spoken_day(date, self.records.year)
