"""The form that starts a new list. It has a twin in the browser."""

import datetime

from wtforms import BooleanField

from app.rules import RuleError, SkatList
from app.rules.lists import checked_head, usual_length
from app.rules.words import MAX_NAME, MAX_TITLE, check_new_names
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import WordsField
from app.web.common.forms.numbers import NumberField
from app.web.lists.forms.house_rules import HouseRulesForm


class StartForm(HouseRulesForm):
    name1 = WordsField("Spieler 1", MAX_NAME)
    name2 = WordsField("Spieler 2", MAX_NAME)
    name3 = WordsField("Spieler 3", MAX_NAME)
    name4 = WordsField("Spieler 4", MAX_NAME)
    name5 = WordsField("Spieler 5", MAX_NAME)
    title = WordsField("Titel", MAX_TITLE)
    date = PickedDateField("Datum", description="Leer: heute.")
    length = NumberField(
        "Anzahl der Spiele", description="Leer: 12 Runden, beim Bierlachs bis zur Grenze."
    )
    open_end = BooleanField("Offenes Ende", description="Gespielt wird, bis jemand abrechnet.")

    def skat_list(self, today: datetime.date) -> SkatList:
        self.check()
        names = [self[f"name{seat}"].data for seat in range(1, 6)]
        while len(names) > 3 and not names[-1]:
            names.pop()
        length = self.length.data
        if self.open_end.data and length is not None:
            raise RuleError("length", "Anzahl der Spiele: Bei offenem Ende bitte leer lassen.")
        if length is None and not self.open_end.data:
            length = usual_length(self.scoring.data, len(names))
        head = checked_head(
            SkatList(
                title=self.title.data or "",
                date=self.date.data or today,
                players=tuple(names),
                scoring=self.scoring.data,
                length=length,
                rules=self.house_rules(),
            )
        )
        check_new_names(head.players)
        return head
