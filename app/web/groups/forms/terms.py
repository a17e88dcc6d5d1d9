"""What holds for a whole group."""

from wtforms import BooleanField

from app.language import phrase
from app.rules.groups.terms import GroupTerms, checked_group_terms
from app.rules.words import MAX_TITLE
from app.web.common.forms.fields import ChoiceField, Typed, WordsField
from app.web.common.forms.numbers import NumberField
from app.web.lists.forms.house_rules import HouseRulesForm, rule_fields


def group_terms_fields(terms: GroupTerms) -> Typed:
    """The fields of a `GroupTermsForm` that shows these terms."""
    fields = rule_fields(terms.scoring, terms.rules)
    for name in ("title", "ranking", "minimum_evenings"):
        fields[name] = str(getattr(terms, name) or "")
    if terms.public_money:
        fields["public_money"] = "y"
    return fields


class GroupTermsForm(HouseRulesForm):
    title = WordsField(phrase("Name der Runde"), MAX_TITLE)
    ranking = ChoiceField(
        phrase("Rangfolge nach"),
        {"sum": phrase("Summe"), "average": phrase("Schnitt je Abend")},
        default="sum",
    )
    minimum_evenings = NumberField(
        phrase("Mindestzahl an Abenden"),
        description=phrase("Wer weniger hat, bleibt ohne Platz. Leer: keine."),
    )
    public_money = BooleanField(
        phrase("Geld auch mit dem Link zum Ansehen zeigen"),
        description=phrase(
            "Dann sieht die Kasse jeder, der diesen Link hat, auch über eine Website."
        ),
    )

    def __init__(self, typed: Typed) -> None:
        super().__init__(typed)
        self.currency.description = phrase(
            "Sie gilt für die Kasse und alle Listen und Turniere der Runde, auch die bisherigen. "
            "Beträge werden nicht umgerechnet."
        )

    def terms(self) -> GroupTerms:
        self.check()
        return checked_group_terms(
            GroupTerms(
                title=self.title.data or "",
                scoring=self.scoring.data,
                rules=self.house_rules(),
                ranking=self.ranking.data,
                minimum_evenings=self.minimum_evenings.data,
                public_money=self.public_money.data,
            )
        )
