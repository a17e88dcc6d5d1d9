"""The prizes beside the scale: one at a time, or a whole table of prizes in kind."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from werkzeug.datastructures import MultiDict
from wtforms import SelectChoice, SelectField, TextAreaField

from app.language import joined, phrase, pphrase, t
from app.rules import RuleError
from app.rules.categories import category_key
from app.rules.prizes import MAX_PRIZES, Contest, Prize, checked_prize
from app.rules.words import MAX_TITLE, check_visible, clean_text
from app.web.common.digest import digest
from app.web.common.forms.fields import RulesForm, Typed, WordsField
from app.web.common.forms.numbers import NumberField
from app.web.competitions.forms.pot import AmountField, typed_euros

# Places are named in "3. Gans", "3) Gans", "3. Preis: Gans", "Platz 3 Gans", "4.-10. Wurst" and
# "3rd place: Ham", but not in "3 Würste" or "1.5 kg Kaffee".
_ORDINAL = r"(?:\.|(?:st|nd|rd|th)\b)"
_PLACES = rf"([0-9]{{1,4}})(?:{_ORDINAL}? ?(?:[-–]|bis|to) ?([0-9]{{1,4}}))?"
_NUMBERED = [
    re.compile(
        rf"(?:platz|preis|plätze|places?|prize) ?{_PLACES}(?![0-9])\.?[\s:;)–-]*", re.IGNORECASE
    ),
    re.compile(rf"{_PLACES}{_ORDINAL}? ?(?:platz|preis|place|prize)\b[\s:;–-]*", re.IGNORECASE),
    re.compile(rf"{_PLACES}(?:{_ORDINAL}(?![0-9])|[):;\t])[\s:)–-]*"),
]
_BULLET = re.compile(r"^[-–•*]\s+")
_HEADING = re.compile(
    r"(?:(?:platz|place)\W+)?(?:(?:sach)?preise?|(?:non-cash )?prizes?):?", re.IGNORECASE
)


def handles(prizes: Sequence[Prize]) -> list[str]:
    """A name for each prize. It holds while that prize stays as it is, whatever the others do."""
    copies, seen = Counter(prizes), Counter[Prize]()
    named = []
    for prize in prizes:
        seen[prize] += 1
        named.append(digest(prize, seen[prize], copies[prize]))
    return named


def prize_fields(prize: Prize) -> Typed:
    return MultiDict(
        {
            "contest": _value(prize.contest),
            "place": str(prize.place),
            "cents": typed_euros(prize.cents),
            "item": prize.item,
        }
    )


class PrizeForm(RulesForm):
    contest = SelectField(pphrase("contest", "Wertung"), validate_choice=False)
    place = NumberField(phrase("Platz"), description=phrase("in dieser Wertung"))
    cents = AmountField(
        phrase("Betrag"),
        lambda unit: t("in %(unit)s. Er geht vor der Staffel vom Topf ab.", unit=unit),
    )
    item = WordsField(
        phrase("Sachpreis"), MAX_TITLE, description=phrase("Statt des Betrags oder dazu.")
    )

    def __init__(self, typed: Typed, contests: Mapping[Contest, str], currency: str) -> None:
        """`contests` has the name of each one that is offered."""
        self.currency = currency
        super().__init__(typed)
        self._contests = {_value(contest): contest for contest in contests}
        self.contest.choices = [SelectChoice(_value(one), name) for one, name in contests.items()]

    def prize(self) -> Prize:
        self.check()
        if (contest := self._contests.get(self.contest.data)) is None:
            raise RuleError("contest", t("Wertung: Bitte eine aus der Liste wählen."))
        if self.place.data is None:
            raise RuleError("place", t("Platz: Bitte eine Zahl eingeben, etwa 1."))
        place, cents, item = self.place.data, self.cents.data or 0, self.item.data or ""
        return checked_prize(
            Prize(**contest._asdict(), place=place, cents=cents, item=item), self.currency
        )


def on_the_table(prize: Prize) -> bool:
    """Whether the table of prizes in kind holds it: it is for a place, and has no cash."""
    return prize.kind == "place" and not prize.cents


def items_fields(prizes: Sequence[Prize]) -> Typed:
    """The lines have numbers only if they need them, since lines without any are easier to move."""
    table = sorted(filter(on_the_table, prizes), key=lambda one: one.place)
    plain = all(
        one.place == place
        and _read_line(one.item, place) == (range(place, place + 1), one.item)
        and not _HEADING.fullmatch(one.item)
        for place, one in enumerate(table, 1)
    )
    lines = (
        one.item if plain else t("Platz %(place)s: %(item)s", place=one.place, item=one.item)
        for one in table
    )
    return MultiDict({"items": "\n".join(lines)})


class ItemsForm(RulesForm):
    items = TextAreaField(
        phrase("Sachpreise"),
        description=phrase(
            "Einer je Zeile, für Platz 1, 2, 3 und so weiter. Eine Nummer davor legt den Platz "
            "fest: „5.\u00a0Gans“ oder „6.–10.\u00a0Mettwurst“."
        ),
    )

    def prizes(self) -> list[Prize]:
        found: list[Prize] = []
        for number, typed in enumerate((self.items.data or "").splitlines(), 1):
            line = typed.strip()
            if not line or (not found and _HEADING.fullmatch(line)):
                continue
            places, item = _read_line(line, found[-1].place + 1 if found else 1)
            if len(found) + len(places) > MAX_PRIZES:
                raise RuleError(
                    "items", t("Sachpreise: Möglich sind höchstens %(most)s.", most=MAX_PRIZES)
                )
            label = t("Sachpreise, Zeile %(number)s", number=number)
            check_visible("items", label, clean_text("items", label, item, MAX_TITLE))
            try:
                if not (places and item):
                    lacking = (
                        t("Der kleinere Platz gehört nach vorn.") if item else t("Der Preis fehlt.")
                    )
                    raise RuleError(None, lacking)
                found += [checked_prize(Prize(place=place, item=item)) for place in places]
            except RuleError as error:
                raise RuleError("items", joined(": ", [label, error.message])) from None
        return found


def _read_line(line: str, due: int) -> tuple[range, str]:
    """The places that a line names, or else the one that is `due`, and its prize."""
    line = _BULLET.sub("", line)
    for pattern in _NUMBERED:
        if match := pattern.match(line):
            return range(int(match[1]), int(match[2] or match[1]) + 1), line[match.end() :]
    return range(due, due + 1), line


def _value(contest: Contest) -> str:
    detail = category_key(contest.category) or contest.series
    return f"{contest.kind}:{detail}" if detail else contest.kind
