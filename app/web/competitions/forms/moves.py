"""Who comes to a table or leaves it, and after which deal."""

import re

from werkzeug.datastructures import MultiDict
from wtforms import StringField

from app.language import phrase, t
from app.rules import RuleError
from app.rules.moves import Move
from app.web.common.forms.fields import RulesForm, Typed
from app.web.common.forms.numbers import NumberField

_CODE = re.compile(r"([0-9]{1,4})-(\w*)-(\w*)")


class MoveForm(RulesForm):
    leaves = StringField(phrase("Wer geht?"))
    joins = StringField(phrase("Wer kommt dazu?"))
    after = NumberField(phrase("Nach Spiel Nr."))
    back = NumberField(phrase("Kommt wieder nach Spiel Nr."))

    @staticmethod
    def fields_of(move: Move | None) -> Typed:
        given = {name: getattr(move, name, None) for name in ("after", "leaves", "joins")}
        return MultiDict({name: str(value) for name, value in given.items() if value is not None})

    def moves(self) -> list[Move]:
        """The move, and a second one if the player who leaves comes back."""
        self.check()
        if not (self.leaves.data or self.joins.data):
            raise RuleError("leaves", t("Spieler: Bitte angeben, wer geht oder wer dazukommt."))
        if self.after.data is None:
            raise RuleError("after", t("Nach Spiel Nr.: Bitte die Nummer eingeben, auch 0."))
        move = Move(after=self.after.data, leaves=self.leaves.data, joins=self.joins.data)
        if self.back.data is None:
            return [move]
        if not move.leaves or self.back.data <= move.after:
            raise RuleError("back", t("Kommt wieder: Das geht nur, nachdem jemand gegangen ist."))
        return [move, Move(after=self.back.data, leaves=move.joins, joins=move.leaves)]


def move_code(move: Move) -> str:
    """Encodes a move for a URL. `read_move` parses it."""
    return f"{move.after}-{move.leaves or ''}-{move.joins or ''}"


def read_move(code: str) -> Move | None:
    found = _CODE.fullmatch(code)
    return found and Move(after=int(found[1]), leaves=found[2] or None, joins=found[3] or None)
