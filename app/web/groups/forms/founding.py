"""A new group: its name, its members and its usual rules."""

from wtforms import TextAreaField

from app.language import phrase
from app.rules.groups.terms import GroupTerms, checked_group_terms
from app.rules.words import MAX_TITLE
from app.web.common.forms.fields import WordsField
from app.web.competitions.forms.roster import NamesForm
from app.web.lists.forms.house_rules import HouseRulesForm


class FoundingForm(HouseRulesForm, NamesForm):
    title = WordsField(
        phrase("Name der Runde"), MAX_TITLE, description=phrase("Etwa „Donnerstagsrunde“.")
    )
    players = TextAreaField(
        phrase("Mitglieder"),
        description=phrase("Ein Name je Zeile, getippt oder aus Excel eingefügt."),
    )

    def terms(self) -> GroupTerms:
        self.check()
        title, rules = self.title.data or "", self.house_rules()
        return checked_group_terms(GroupTerms(title=title, scoring=self.scoring.data, rules=rules))
