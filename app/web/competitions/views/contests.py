"""What the rankings are called in which prizes are won."""

from app.language import phrase, t, translated
from app.rules.categories import category_phrase
from app.rules.prizes import Contest
from app.store import StoredCompetition
from app.web.competitions.views.series_names import SeriesNames

_NAMES = {
    "place": phrase("Gesamtwertung"),
    "team": phrase("Mannschaften"),
    "tandem": phrase("Tandems"),
}


def category_name(category: str) -> str:
    return translated(category_phrase(category))


def contest_name(contest: Contest, stored: StoredCompetition) -> str:
    """As in "Gesamtwertung", "Damen", "Tandems", "Serie 2" or "Beste Serie"."""
    if contest.kind == "category":
        return category_name(contest.category)
    if contest.kind != "series":
        return translated(_NAMES[contest.kind])
    if contest.series is None:
        return t("Beste Serie")
    for series in stored.series:
        if series.number == contest.series:
            return SeriesNames(stored.series).full(series)
    return t("Serie %(number)s", number=contest.series)
