"""One adjustment of a player, and the carry-overs of all players."""

from collections.abc import Sequence
from dataclasses import replace

from werkzeug.datastructures import MultiDict
from wtforms import Field

from app.language import joined, phrase, t
from app.rules import RuleError
from app.rules.adjustments import Adjustment, checked_adjustment
from app.rules.carry_over import CARRY_OVER, carry_over_of, is_carry_over, with_carry_over
from app.rules.competition import Player, Terms
from app.rules.words import MAX_TITLE
from app.web.common.forms.fields import ChoiceField, RulesForm, Typed, WordsField
from app.web.common.forms.numbers import NumberField

_FIGURES = {"points": phrase("Punkte"), "series": phrase("Serien"), "dates": phrase("Spieltage")}
_NO_SERIES = phrase("Serien: Bitte angeben, aus wie vielen die Punkte stammen.")


def adjustment_fields(one: Adjustment) -> Typed:
    """The fields of an `AdjustmentForm` that shows this adjustment."""
    kind = "minus" if one.points < 0 else "plus"
    own = {"kind": kind, "points": str(abs(one.points)), "reason": one.reason}
    return MultiDict(_figures(one) | own)


def _figures(one: Adjustment) -> dict[str, str]:
    dates = "" if one.dates is None else str(one.dates)
    return {"points": str(one.points), "series": str(one.series or ""), "dates": dates}


def _dates(typed: int | None, series: int, terms: Terms) -> int | None:
    """Without a minimum of dates their field is absent, so a stored number must not be refused."""
    return typed if typed is None or terms.minimum_dates else min(typed, max(series, 0))


class _Sign(ChoiceField):
    """May be left open."""

    def pre_validate(self, form: object) -> None:
        if any(self.raw_data or ()):
            super().pre_validate(form)


class AdjustmentForm(RulesForm):
    # An iPhone's number pad has no minus.
    kind = _Sign(
        phrase("Art"), {"minus": phrase("Abzug"), "plus": phrase("Gutschrift oder Übertrag")}
    )
    points = NumberField(phrase("Punkte"), description=phrase("Ein Minus davor zieht immer ab."))
    series = NumberField(
        phrase("Serien"),
        description=phrase(
            "Nur bei einem Übertrag: Aus wie vielen Serien stammen die Punkte? Sie zählen für den "
            "Schnitt und für die Mindestzahl."
        ),
    )
    dates = NumberField(phrase("Spieltage"), description=phrase("Leer: so viele wie Serien."))
    reason = WordsField(phrase("Grund"), MAX_TITLE)

    def adjustment(self, adjustment_id: str, terms: Terms) -> Adjustment:
        """A typed minus always deducts. Points that come with series need no kind."""
        self.check()
        points, series = self.points.data, self.series.data or 0
        if points is None or not (points or series):
            raise RuleError("points", t("Punkte: Bitte eine Zahl eingeben, etwa 50."))
        if points > 0 and not (self.kind.data or series):
            raise RuleError(
                "kind", t("Art: Bitte wählen, ob es ein Abzug oder eine Gutschrift ist.")
            )
        given = checked_adjustment(
            Adjustment(
                id=adjustment_id,
                points=-abs(points) if self.kind.data == "minus" else points,
                series=series,
                dates=_dates(self.dates.data, series, terms),
                reason=self.reason.data or "",
            )
        )
        if terms.ranking == "average" and is_carry_over(given) and self.series.data is None:
            raise RuleError("series", _NO_SERIES)
        return given


def carry_over_fields(players: Sequence[Player]) -> Typed:
    """The fields of a `CarryOverForm` that shows what these players have now."""
    fields: Typed = MultiDict()
    for player in players:
        own = carry_over_of(player)
        for figure, text in (_figures(own) if own else dict.fromkeys(_FIGURES, "")).items():
            fields[f"{figure}-{player.id}"] = text
    return fields


class CarryOverForm(RulesForm):
    """Points, series and dates for each player. `of` makes the class that has those fields."""

    @classmethod
    def of(cls, players: Sequence[Player]) -> type["CarryOverForm"]:
        fields = {
            f"{figure}-{player.id}": NumberField(joined(", ", [player.name, label]))
            for player in players
            for figure, label in _FIGURES.items()
        }
        return type(cls.__name__, (cls,), fields)

    def row(self, player: Player) -> list[Field]:
        return [self[f"{figure}-{player.id}"] for figure in _FIGURES]

    def changes(
        self, players: Sequence[Player], terms: Terms
    ) -> tuple[dict[str, Adjustment | None], list[RuleError]]:
        """The carry-overs that differ from the players' own, by id, and each faulty row's error."""
        self.validate()
        changes, faults = {}, []
        for player in players:
            if unread := next((field for field in self.row(player) if field.errors), None):
                faults.append(RuleError(unread.name, unread.errors[0]))
                continue
            try:
                given = self._carry_over(player, terms)
                if with_carry_over(player, given) != player:
                    changes[player.id] = given
            except RuleError as error:
                field = f"{error.field or 'points'}-{player.id}"
                faults.append(RuleError(field, joined(", ", [player.name, error.message])))
        return changes, faults

    def _carry_over(self, player: Player, terms: Terms) -> Adjustment | None:
        points, series, dates = (field.data for field in self.row(player))
        if not (points or series or (dates and terms.minimum_dates)):
            return None
        if points is None:
            raise RuleError("points", t("Punkte: Bitte eine Zahl eingeben, auch wenn es 0 sind."))
        old = carry_over_of(player)
        unchanged = old and (old.points, old.series) == (points, 0)
        if series is None and terms.ranking == "average" and not unchanged:
            raise RuleError("series", _NO_SERIES)
        series = series or 0
        return replace(CARRY_OVER, points=points, series=series, dates=_dates(dates, series, terms))
