"""What the rankings are called in which prizes are won."""

from app.language import phrase, t, translated
from app.rules.prizes import Contest
from app.store import StoredCompetition
from app.web.competitions.views.series_names import SeriesNames

_NAMES = {
    "place": phrase("Gesamtwertung"),
    "team": phrase("Mannschaften"),
    "tandem": phrase("Tandems"),
}


def contest_name(contest: Contest, stored: StoredCompetition) -> str:
    """As in "Gesamtwertung", "Damen", "Tandems", "Serie 2" or "Beste Serie"."""
    if contest.kind != "series":
        return translated(_NAMES.get(contest.kind, contest.category))
    if contest.series is None:
        return t("Beste Serie")
    for series in stored.series:
        if series.number == contest.series:
            return SeriesNames(stored.series).full(series)
    return t("Serie %(number)s", number=contest.series)
