"""Which date a match report is for, and how many series it has room for."""

from app.language import phrase, t
from app.rules.errors import check_range
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import ChoiceField, RulesForm
from app.web.common.forms.numbers import NumberField

MAX_BLANK_SERIES = 12


class MatchReportForm(RulesForm):
    """The report's query. Both fields may be empty."""

    datum = PickedDateField(phrase("Datum"))
    serien = NumberField(
        phrase("Zahl der Serien"),
        description=phrase("Serien, die noch nicht gesetzt sind, bleiben frei."),
    )

    def check(self) -> None:
        super().check()
        if self.serien.data is not None:
            check_range("serien", t("Zahl der Serien"), self.serien.data, 1, MAX_BLANK_SERIES)


class TeamRankingForm(RulesForm):
    team_ranking = ChoiceField(
        phrase("Wertung"), {"sum": phrase("Summe"), "places": phrase("Wertungspunkte")}
    )
