"""New members of a group, and a member's name as it is typed and shown."""

from wtforms import TextAreaField

from app.rules.competition import Player
from app.rules.words import MAX_NAME
from app.web.common.forms.fields import RulesForm, WordsField
from app.web.competitions.forms.roster import NamesForm


class NewMembersForm(NamesForm):
    players = TextAreaField(
        "Neue Mitglieder", description="Ein Name je Zeile, getippt oder aus Excel eingefügt."
    )


class MemberForm(RulesForm):
    name = WordsField("Name", MAX_NAME, description="Gilt auch für alle bisherigen Listen.")


def shown_name(player: Player) -> str:
    return player.name + (" (Gast)" if player.guest else " (abgemeldet)" if player.left else "")
