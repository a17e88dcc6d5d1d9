"""A group's table for one year or for all time, as every page and file shows it."""

from functools import cached_property

from app.clock import today
from app.language import ngettext, t
from app.rules.dates import day
from app.rules.groups.evenings import evenings_words
from app.rules.standings import Placing
from app.rules.trend import Trend
from app.store import StoredGroup
from app.web.competitions.views.ranked import Column, Ranked
from app.web.competitions.views.ranking import POINTS_BY_SCORING


class YearTable(Ranked):
    def __init__(self, group: StoredGroup, year: int | None) -> None:
        """A `year` of None stands for all time."""
        self.group = group
        self.year = year
        self.evenings = group.played(year)
        self.placings = group.standings(year)

    @property
    def title(self) -> str:
        return self.group.terms.title

    @property
    def scope(self) -> str:
        return t("Tabelle %(year)s", year=self.year) if self.year else t("Ewige Tabelle")

    @property
    def state(self) -> str:
        count = len(self.evenings)
        if not count:
            return t("noch kein Abend")
        if self.decided:
            return ngettext("Endstand nach %(num)s Abend", "Endstand nach %(num)s Abenden", count)
        return ngettext("Stand nach %(num)s Abend", "Stand nach %(num)s Abenden", count)

    @property
    def subtitle(self) -> str:
        return f"{self.scope} · {self.state}"

    @property
    def decided(self) -> bool:
        return self.year is not None and self.year < today().year

    @property
    def averaged(self) -> bool:
        return self.group.terms.ranking == "average"

    @property
    def rule(self) -> str:
        points = POINTS_BY_SCORING[self.group.terms.scoring]
        if self.averaged:
            sentences = [t("%(points)s: Es zählt der Schnitt je Abend.", points=points)]
        else:
            sentences = [t("%(points)s: Es zählt die Summe aller Abende.", points=points)]
        if self._minimum > 1:
            sentences.append(t("Einen Platz gibt es ab %(count)s Abenden.", count=self._minimum))
        guests = {player.id for player in self.group.roster if player.guest}
        if any(line.player in guests for evening in self.evenings for line in evening.lines):
            sentences.append(t("Gäste zählen nur an ihrem Abend."))
        return " ".join(sentences)

    def warning(self) -> str:
        """Names the lists that are known only by a paper footer, if the scoring cannot use one."""
        dates = [
            one.date
            for one in self.group.lists
            if self.year in (None, one.date.year) and one.shares and not one.lines
        ]
        if not dates:
            return ""
        if len(dates) == 1:
            which = t(
                "Von der Liste vom %(date)s gibt es nur die Summen vom Papier.", date=day(dates[0])
            )
        else:
            which = t("Von %(count)s Listen gibt es nur die Summen vom Papier.", count=len(dates))
        return " ".join([which, t("Im Bierlachs können sie nicht mitzählen.")])

    @cached_property
    def trends(self) -> dict[str, Trend]:
        return self.group.trends(self.year)

    @property
    def compared(self) -> str:
        if not any(trend.gain for trend in self.trends.values()):
            return ""
        return t("Plätze gewonnen oder verloren am %(date)s.", date=day(self.evenings[-1].date))

    @cached_property
    def result(self) -> Column:
        if self.averaged:
            return Column("result", t("Schnitt"), lambda placing: placing.average)
        return Column("result", t("Punkte"), _total)

    @cached_property
    def columns(self) -> list[Column]:
        columns = [
            Column("rank", t("Platz"), lambda placing: placing.rank),
            self.name,
            Column("detail", t("Abende"), lambda placing: placing.series),
        ]
        # Evenings that are known only by their totals have no games.
        if any(placing.won or placing.lost for placing in self.placings):
            columns.append(Column("detail", t("Gewonnen"), lambda placing: placing.won))
            columns.append(Column("detail", t("Verloren"), lambda placing: placing.lost))
        if self.averaged:
            columns.append(Column("detail", t("Punkte"), _total))
        return [*columns, self.result]

    def details(self, placing: Placing) -> str:
        """The line under a name, on a screen too narrow for the middle columns."""
        count = placing.series
        if not count:
            return t("kein Abend") if self.decided else t("noch kein Abend")
        if placing.rank is None:
            return t("%(count)s von %(needed)s nötigen Abenden", count=count, needed=self._minimum)
        return evenings_words(count)

    @property
    def _minimum(self) -> int:
        return self.group.terms.minimum_evenings or 1


def _total(placing: Placing) -> int | None:
    """None for who has not played, since his 0 would look better than a negative result."""
    return placing.total if placing.series else None
