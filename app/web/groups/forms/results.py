"""An evening that is typed as totals alone."""

from collections.abc import Iterable
from itertools import count, takewhile
from typing import ClassVar

from werkzeug.datastructures import MultiDict
from wtforms import Field

from app.clock import today
from app.documents.group import EveningTotals
from app.language import phrase, t
from app.rules import RuleError
from app.rules.competition import Player
from app.rules.dates import day
from app.rules.errors import check_range
from app.rules.groups.evenings import MAX_TOTAL, MOST_AT_AN_EVENING, TypedEvening
from app.rules.words import MAX_NAME, check_visible
from app.store import StoredGroup
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import RulesForm, Typed, WordsField
from app.web.common.forms.numbers import NumberField

_TOTAL = "total-"
# In a larger group, only those who played last have their fields in sight.
_MOST_IN_SIGHT = 30


def result_fields(result: TypedEvening) -> Typed:
    """The fields of a `ResultForm` that shows this result."""
    totals = [(_TOTAL + member, str(total)) for member, total in result.totals.items()]
    return MultiDict([("date", str(result.date)), *totals])


class ResultForm(RulesForm):
    """`result_form` adds a field for each of a group's people, and the rows for new guests."""

    group: ClassVar[StoredGroup]
    guest_rows: ClassVar[int]

    date = PickedDateField(phrase("Datum"))

    def total_of(self, player: Player) -> Field:
        return self[_TOTAL + player.id]

    @property
    def guests(self) -> list[tuple[Field, Field]]:
        """Each row's fields for the name and for the total."""
        rows = range(1, self.guest_rows + 1)
        return [(self[f"guest-{row}"], self[f"guest-total-{row}"]) for row in rows]

    def in_sight(self) -> set[str]:
        """The ids of those whose fields are not folded away."""
        active = dict.fromkeys(x.id for x in self.group.roster if x.active)
        recent = (line.player for one in reversed(self.group.evenings) for line in one.lines)
        likely = dict.fromkeys(member for member in recent if member in active) | active
        filled = (x.id for x in self.group.roster if any(self.total_of(x).raw_data or ()))
        return {*list(likely)[:_MOST_IN_SIGHT], *filled}

    def evening(self, typed: Typed) -> EveningTotals:
        self.check()
        if self.date.data is None:
            raise RuleError("date", t("Datum: Bitte den Tag des Abends angeben."))
        if any(value.strip() and name not in self for name, value in _totals_in(typed)):
            raise RuleError(
                None, t("Die Mitglieder wurden inzwischen geändert. Bitte die Punkte prüfen.")
            )
        named = [(x.name, self.total_of(x), self.total_of(x)) for x in self.group.roster]
        named += [(name.data, name, total) for name, total in self.guests]
        people, totals, seen = self.group.people(), {}, set()
        for name, name_field, total in named:
            if total.data is None:
                if name and name_field is not total:
                    raise RuleError(
                        total.name, t("Punkte von %(name)s: Bitte eine Zahl eingeben.", name=name)
                    )
                continue
            if not name:
                raise RuleError(
                    name_field.name, t("%(label)s: Der Name fehlt.", label=name_field.label.text)
                )
            check_visible(name_field.name, str(name_field.label.text), name)
            check_range(
                total.name, t("Punkte von %(name)s", name=name), total.data, -MAX_TOTAL, MAX_TOTAL
            )
            if (person := people.named(name)) in seen:
                raise RuleError(
                    name_field.name,
                    t(
                        "%(label)s: „%(name)s“ steht schon da.",
                        label=name_field.label.text,
                        name=name,
                    ),
                )
            seen.add(person)
            totals[name] = total.data
        return EveningTotals(date=self.date.data, totals=totals)

    def typed_before(self) -> TypedEvening | None:
        """The only result of this date with one of these players: likely the one to correct."""
        filled = {x.id for x in self.group.roster if self.total_of(x).data is not None}
        same_day = (one for one in self.group.results if one.date == self.date.data)
        found = [one for one in same_day if filled & one.totals.keys()]
        return found[0] if len(found) == 1 else None

    def doubts(self, evening: EveningTotals) -> list[str]:
        """What is possible, but more likely a slip."""
        found = []
        if evening.date > today():
            found.append(t("Der %(date)s liegt in der Zukunft.", date=day(evening.date)))
        if self.group.terms.scoring == "bierlachs" and max(evening.totals.values(), default=0) > 0:
            found.append(
                t("Im Bierlachs zählen Minuspunkte. Eine Zahl ohne Minus gilt als Gewinn.")
            )
        return found


def result_form(group: StoredGroup, typed: Typed) -> type[ResultForm]:
    """The form for this group, with as many guests' rows as were sent, and one more on request."""
    sent = len(list(takewhile(lambda row: f"guest-{row}" in typed, count(1))))
    rows = min(max(sent, 1) + ("more" in typed), MOST_AT_AN_EVENING)
    fields: dict[str, object] = {_TOTAL + x.id: NumberField(x.name) for x in group.roster}
    for row in range(1, rows + 1):
        fields[f"guest-{row}"] = WordsField(t("Gast %(number)s", number=row), MAX_NAME)
        fields[f"guest-total-{row}"] = NumberField(t("Punkte von Gast %(number)s", number=row))
    return type("GroupResultForm", (ResultForm,), fields | {"group": group, "guest_rows": rows})


def _totals_in(typed: Typed) -> Iterable[tuple[str, str]]:
    return ((name, value) for name, value in typed.items() if name.startswith(_TOTAL))
