"""A group's table for one year or for all time, as every page and file shows it."""

from functools import cached_property

from app.clock import today
from app.rules.dates import day
from app.rules.groups.evenings import evenings_words
from app.rules.standings import Placing
from app.rules.trend import Trend
from app.store import StoredGroup
from app.web.competitions.views.ranking import POINTS_BY_SCORING, Column, Ranked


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
        return f"Tabelle {self.year}" if self.year else "Ewige Tabelle"

    @property
    def state(self) -> str:
        count = len(self.evenings)
        if not count:
            return "noch kein Abend"
        state = "Endstand" if self.decided else "Stand"
        return f"{state} nach {count} {'Abend' if count == 1 else 'Abenden'}"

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
        terms = self.group.terms
        how = "der Schnitt je Abend" if self.averaged else "die Summe aller Abende"
        words = f"{POINTS_BY_SCORING[terms.scoring]}: Es zählt {how}."
        if self._minimum > 1:
            words += f" Einen Platz gibt es ab {self._minimum} Abenden."
        guests = {player.id for player in self.group.roster if player.guest}
        if any(line.player in guests for evening in self.evenings for line in evening.lines):
            words += " Gäste zählen nur an ihrem Abend."
        return words

    def warning(self) -> str:
        """Names the lists that are known only by a paper footer, if the scoring cannot use one."""
        dates = [
            one.date
            for one in self.group.lists
            if self.year in (None, one.date.year) and one.shares and not one.lines
        ]
        if not dates:
            return ""
        which = f"der Liste vom {day(dates[0])}" if len(dates) == 1 else f"{len(dates)} Listen"
        return (
            f"Von {which} gibt es nur die Summen vom Papier."
            " Im Bierlachs können sie nicht mitzählen."
        )

    @cached_property
    def trends(self) -> dict[str, Trend]:
        return self.group.trends(self.year)

    @property
    def compared(self) -> str:
        if not any(trend.gain for trend in self.trends.values()):
            return ""
        return f"Plätze gewonnen oder verloren am {day(self.evenings[-1].date)}."

    @cached_property
    def result(self) -> Column:
        if self.averaged:
            return Column("result", "Schnitt", lambda placing: placing.average)
        return Column("result", "Punkte", _total)

    @cached_property
    def columns(self) -> list[Column]:
        columns = [
            Column("rank", "Platz", lambda placing: placing.rank),
            self.name,
            Column("detail", "Abende", lambda placing: placing.series),
        ]
        # Evenings that are known only by their totals have no games.
        if any(placing.won or placing.lost for placing in self.placings):
            columns.append(Column("detail", "Gewonnen", lambda placing: placing.won))
            columns.append(Column("detail", "Verloren", lambda placing: placing.lost))
        if self.averaged:
            columns.append(Column("detail", "Punkte", _total))
        return [*columns, self.result]

    def details(self, placing: Placing) -> str:
        """The line under a name, on a screen too narrow for the middle columns."""
        count = placing.series
        if not count:
            return "kein Abend" if self.decided else "noch kein Abend"
        if placing.rank is None:
            return f"{count} von {self._minimum} nötigen Abenden"
        return evenings_words(count)

    @property
    def _minimum(self) -> int:
        return self.group.terms.minimum_evenings or 1


def _total(placing: Placing) -> int | None:
    """None for who has not played, since his 0 would look better than a negative result."""
    return placing.total if placing.series else None
