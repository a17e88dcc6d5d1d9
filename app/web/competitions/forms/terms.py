"""What holds for a whole competition."""

from typing import Any, TypeVar

from app.documents import plain, rules_patch
from app.rules import RuleError
from app.rules.competition import Terms, checked_terms
from app.rules.groups.terms import GroupTerms
from app.rules.words import MAX_TITLE
from app.web.common.forms.fields import ChoiceField, Typed, WordsField
from app.web.common.forms.numbers import NumberField
from app.web.competitions.forms.roster import NamesForm
from app.web.lists.forms.house_rules import HouseRulesForm, rule_fields

_Terms = TypeVar("_Terms", Terms, GroupTerms)


def terms_patch(old: _Terms, new: _Terms) -> dict[str, Any]:
    """Only the terms that differ, so that a concurrent change to the others is kept."""
    was, wanted = plain(old), plain(new)
    rules = rules_patch(old.rules, new.rules)
    return {key: value for key, value in wanted.items() if value != was[key]} | {"rules": rules}


def terms_fields(terms: Terms) -> Typed:
    """The fields of a `TermsForm` that shows these terms."""
    fields = rule_fields(terms.scoring, terms.rules)
    for name in ("title", "rounds", "ranking", "minimum_series", "best_series"):
        fields[name] = str(getattr(terms, name) or "")
    return fields


class TermsForm(HouseRulesForm):
    title = WordsField("Titel", MAX_TITLE, description="Etwa „Preisskat 2027“ oder „Saison 2027“.")
    rounds = NumberField(
        "Runden je Serie", description="12 Runden sind 48 Spiele zu viert und 36 zu dritt."
    )
    ranking = ChoiceField(
        "Rangfolge nach", {"sum": "Summe", "average": "Schnitt je Serie"}, default="sum"
    )
    minimum_series = NumberField(
        "Mindestzahl an Serien", description="Wer weniger hat, bleibt ohne Platz. Leer: keine."
    )
    best_series = NumberField(
        "Gewertete Serien", description="Nur so viele der besten zählen. Leer: alle."
    )

    def terms(self) -> Terms:
        self.check()
        if self.rounds.data is None:
            raise RuleError("rounds", "Runden: Bitte eine Zahl eingeben, etwa 12.")
        return checked_terms(
            Terms(
                title=self.title.data or "",
                scoring=self.scoring.data,
                rounds=self.rounds.data,
                rules=self.house_rules(),
                ranking=self.ranking.data,
                minimum_series=self.minimum_series.data,
                best_series=self.best_series.data,
            )
        )


class CompetitionForm(TermsForm, NamesForm):
    """A new competition: its terms and its roster."""
