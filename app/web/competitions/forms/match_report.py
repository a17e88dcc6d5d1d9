"""Which date a match report is for, and how many series it has room for."""

from app.rules.errors import check_range
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import ChoiceField, RulesForm
from app.web.common.forms.numbers import NumberField

MAX_BLANK_SERIES = 12


class MatchReportForm(RulesForm):
    """The report's query. Both fields may be empty."""

    datum = PickedDateField("Datum")
    serien = NumberField(
        "Zahl der Serien", description="Serien, die noch nicht gesetzt sind, bleiben frei."
    )

    def check(self) -> None:
        super().check()
        if self.serien.data is not None:
            check_range("serien", "Zahl der Serien", self.serien.data, 1, MAX_BLANK_SERIES)


class TeamRankingForm(RulesForm):
    team_ranking = ChoiceField("Wertung", {"sum": "Summe", "places": "Wertungspunkte"})
