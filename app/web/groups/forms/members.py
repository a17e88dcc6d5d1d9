"""New members of a group, and a member's name as it is typed and shown."""

from wtforms import TextAreaField

from app.language import phrase, t
from app.rules.competition import Player
from app.rules.words import MAX_NAME
from app.web.common.forms.fields import RulesForm, WordsField
from app.web.competitions.forms.roster import NamesForm


class NewMembersForm(NamesForm):
    players = TextAreaField(
        phrase("Neue Mitglieder"),
        description=phrase("Ein Name je Zeile, getippt oder aus Excel eingefügt."),
    )


class MemberForm(RulesForm):
    name = WordsField(
        phrase("Name"), MAX_NAME, description=phrase("Gilt auch für alle bisherigen Listen.")
    )


def shown_name(player: Player) -> str:
    if player.guest:
        return t("%(name)s (Gast)", name=player.name)
    return t("%(name)s (abgemeldet)", name=player.name) if player.left else player.name
