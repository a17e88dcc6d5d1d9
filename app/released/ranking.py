"""From `app.web.views.ranking`."""

import datetime

from app.store import StoredCompetition


def dates(stored: StoredCompetition) -> list[datetime.date]:
    return stored.dates
