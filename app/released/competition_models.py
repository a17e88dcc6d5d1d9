"""From `app.web.api.competition_models`: the shapes that can be made without `missing`."""

from app.web.competitions.api import models
from app.web.competitions.api.models import MissingTable


class DateState(models.DateState):
    missing: tuple[MissingTable, ...] = ()


class CompetitionState(models.CompetitionState):
    missing: tuple[MissingTable, ...] = ()
    dates: tuple[DateState, ...]
