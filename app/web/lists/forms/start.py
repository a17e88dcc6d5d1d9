"""The form that starts a new list. It has a twin in the browser."""

import datetime

from wtforms import BooleanField

from app.language import phrase, t
from app.rules import RuleError, SkatList
from app.rules.lists import checked_head, usual_length
from app.rules.words import MAX_NAME, MAX_TITLE, check_new_names
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import WordsField
from app.web.common.forms.numbers import NumberField
from app.web.lists.forms.house_rules import HouseRulesForm


class StartForm(HouseRulesForm):
    name1 = WordsField(phrase("Spieler %(number)s", number=1), MAX_NAME)
    name2 = WordsField(phrase("Spieler %(number)s", number=2), MAX_NAME)
    name3 = WordsField(phrase("Spieler %(number)s", number=3), MAX_NAME)
    name4 = WordsField(phrase("Spieler %(number)s", number=4), MAX_NAME)
    name5 = WordsField(phrase("Spieler %(number)s", number=5), MAX_NAME)
    title = WordsField(phrase("Titel"), MAX_TITLE)
    date = PickedDateField(phrase("Datum"), description=phrase("Leer: heute."))
    length = NumberField(
        phrase("Anzahl der Spiele"),
        description=phrase("Leer: 12 Runden, beim Bierlachs bis zur Grenze."),
    )
    open_end = BooleanField(
        phrase("Offenes Ende"), description=phrase("Gespielt wird, bis jemand abrechnet.")
    )

    def skat_list(self, today: datetime.date) -> SkatList:
        self.check()
        names = [self[f"name{seat}"].data for seat in range(1, 6)]
        while len(names) > 3 and not names[-1]:
            names.pop()
        length = self.length.data
        if self.open_end.data and length is not None:
            raise RuleError("length", t("Anzahl der Spiele: Bei offenem Ende bitte leer lassen."))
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
