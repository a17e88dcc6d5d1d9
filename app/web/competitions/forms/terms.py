"""What holds for a whole competition."""

import re
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict
from wtforms import StringField, ValidationError

from app.documents import plain, rules_patch
from app.language import phrase, t
from app.rules import RuleError
from app.rules.competition import Terms, checked_terms
from app.rules.groups.terms import GroupTerms
from app.rules.words import MAX_TITLE
from app.web.common.forms.fields import ChoiceField, Typed, WordsField
from app.web.common.forms.numbers import NumberField
from app.web.competitions.forms.roster import NamesForm
from app.web.lists.forms.house_rules import HouseRulesForm, rule_fields

_Terms = TypeVar("_Terms", Terms, GroupTerms)

_SINGLE_VALUES = (
    *("title", "rounds", "ranking", "team_ranking"),
    *("minimum_series", "best_series", "minimum_divisor", "minimum_dates"),
)
# The words are those of "ab 30, 35 und 40 Serien". An iPhone's number pad has only the comma.
_BETWEEN_NUMBERS = re.compile(r"[\s,;/.+&|]+|und|ab|and|from|serie[ns]?")
_MOST_TYPED = 500


def terms_patch(old: _Terms, new: _Terms) -> dict[str, Any]:
    """Only the terms that differ, so that a concurrent change to the others is kept."""
    was, wanted = plain(old), plain(new)
    rules = rules_patch(old.rules, new.rules)
    return {key: value for key, value in wanted.items() if value != was[key]} | {"rules": rules}


def terms_fields(terms: Terms) -> Typed:
    """The fields of a `TermsForm` that shows these terms."""
    fields = rule_fields(terms.scoring, terms.rules)
    for name in _SINGLE_VALUES:
        fields[name] = str(getattr(terms, name) or "")
    fields["drop_worst_from"] = ", ".join(map(str, terms.drop_worst_from))
    return fields


def with_unsent(typed: Typed, now: Typed) -> Typed:
    """What was posted, with `now`'s value for each field of the ranking that the form lacked.

    A field that the user has emptied is sent, and stays empty.
    """
    filled = MultiDict(typed)
    for name in ("minimum_divisor", "drop_worst_from", "minimum_dates", "team_ranking"):
        filled.setdefault(name, now[name])
    return filled


class _SeriesCounts(StringField):
    """Several numbers of series. It shows what was typed; `numbers` is what that means."""

    numbers: tuple[int, ...] = ()

    def pre_validate(self, form: object) -> None:
        typed = (self.data or "").lower()
        if len(typed) > _MOST_TYPED:
            raise ValidationError(
                t(
                    "%(label)s: Höchstens %(limit)s Zeichen sind möglich.",
                    label=self.label.text,
                    limit=_MOST_TYPED,
                )
            )
        parts = list(filter(None, _BETWEEN_NUMBERS.split(typed)))
        if not all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
            raise ValidationError(
                t("%(label)s: Bitte Zahlen eingeben, etwa 30, 35, 40.", label=self.label.text)
            )
        self.numbers = tuple(map(int, parts))


class TermsForm(HouseRulesForm):
    title = WordsField(
        phrase("Titel"), MAX_TITLE, description=phrase("Etwa „Preisskat 2027“ oder „Saison 2027“.")
    )
    rounds = NumberField(
        phrase("Runden je Serie"),
        description=phrase("12 Runden sind 48 Spiele zu viert und 36 zu dritt."),
    )
    ranking = ChoiceField(
        phrase("Rangfolge nach"),
        {"sum": phrase("Summe"), "average": phrase("Schnitt je Serie")},
        default="sum",
    )
    minimum_series = NumberField(
        phrase("Mindestzahl an Serien"),
        description=phrase("Wer weniger hat, bleibt ohne Platz. Leer: keine."),
    )
    best_series = NumberField(
        phrase("Gewertete Serien"),
        description=phrase("Nur so viele der besten zählen. Leer: alle."),
    )
    minimum_divisor = NumberField(
        phrase("Mindestteiler"),
        description=phrase(
            "Gilt nur für den Schnitt: Bei 24 werden die Punkte durch 24 geteilt, auch wenn "
            "jemand weniger Serien hat. Leer: keiner."
        ),
    )
    drop_worst_from = _SeriesCounts(
        phrase("Streichergebnisse"),
        description=phrase(
            "Nicht wie viele, sondern ab wie vielen gespielten Serien: „30, 35, 40“ streicht ab "
            "30 Serien die schlechteste, ab 35 zwei und ab 40 drei. Leer: keine."
        ),
    )
    minimum_dates = NumberField(
        phrase("Mindestzahl an Spieltagen"),
        description=phrase("Wer seltener da war, bleibt ohne Platz. Leer: keine."),
    )
    team_ranking = ChoiceField(
        phrase("Mannschaftswertung nach"),
        {"sum": phrase("Summe"), "places": phrase("Wertungspunkte je Serie")},
        default="sum",
    )

    def terms(self) -> Terms:
        self.check()
        if self.rounds.data is None:
            raise RuleError("rounds", t("Runden: Bitte eine Zahl eingeben, etwa 12."))
        return checked_terms(
            Terms(
                title=self.title.data or "",
                scoring=self.scoring.data,
                rounds=self.rounds.data,
                rules=self.house_rules(),
                ranking=self.ranking.data,
                minimum_series=self.minimum_series.data,
                best_series=self.best_series.data,
                minimum_divisor=self.minimum_divisor.data,
                drop_worst_from=self.drop_worst_from.numbers,
                minimum_dates=self.minimum_dates.data,
                team_ranking=self.team_ranking.data,
            )
        )


class CompetitionForm(TermsForm, NamesForm):
    """A new competition: its terms and its roster."""
