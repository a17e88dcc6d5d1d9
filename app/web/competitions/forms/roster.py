"""Who takes part: names for the roster, with the questions that they raise, and one player."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, SelectChoice, SelectMultipleField, TextAreaField

from app.language import joined, phrase, t, translated
from app.rules import RuleError
from app.rules.categories import category_key, category_phrase, distinct_categories
from app.rules.competition import MAX_ROSTER, TELL_APART, Player, Roster
from app.rules.registration import ENROLMENT, Details
from app.rules.words import MAX_NAME, MAX_TITLE, check_visible, clean_text
from app.spreadsheets.cells import Unclear
from app.web.common.forms.fields import RulesForm, Typed, WordsField
from app.web.common.forms.numbers import NumberField
from app.web.competitions.forms.enrolment import Entry
from app.web.competitions.forms.lookalikes import Doubt, Lookalikes
from app.web.competitions.forms.partners import tandems
from app.web.competitions.forms.pasted_names import Reading, readings, sorted_out
from app.web.competitions.forms.player_table import LONGEST_TEXT, TOO_MANY, is_heading, table_in
from app.web.competitions.forms.table_cells import number_in
from app.web.competitions.forms.team_names import united, unless_none

_MOST_LINES = 10 * MAX_ROSTER
_LEFT_OUT = phrase(
    "Noch nicht gespeichert: Bitte prüfen, was weggelassen wird, und noch einmal senden."
)
_GUEST = phrase(
    "Zählt nur an seinem Spieltag, nicht in der Gesamtwertung, und gewinnt keinen eigenen Preis."
)


@dataclass(frozen=True)
class Question:
    """A field that asks about a pasted name that cannot stay, or about a line that is left out."""

    field: str
    label: str
    typed: str
    error: str


class NamesForm(RulesForm):
    """Inherit from it, and show it with `templates/competitions/organiser/names.html`."""

    players = TextAreaField(
        phrase("Teilnehmer"),
        description=phrase(
            "Ein Name je Zeile. Auch aus Excel oder einer E-Mail eingefügt: Mailadressen und "
            "Telefonnummern werden weggelassen."
        ),
    )
    readings: dict[str, Reading] | None = None
    questions: tuple[Question, ...] = ()
    left_out: tuple[Question, ...] = ()
    has_heading = False
    """Whether one of the lines that are left out heads a part of a table."""
    doubts: tuple[Doubt, ...] = ()

    def names(self, typed: Typed, roster: Roster = ()) -> list[str]:
        """The names to add to `roster`. Raises RuleError while the user has questions to answer."""
        return [entry.name for entry in self._entries(typed, roster, updating=False)]

    def entries(self, typed: Typed, roster: Roster = ()) -> list[Entry]:
        """As `names`, but with each one's row of a table, which may name a player of `roster`."""
        entries = self._entries(typed, roster, updating=True)
        self.doubts = _doubts(entries, roster, typed)
        if not all(doubt.answer for doubt in self.doubts):
            raise RuleError(
                "questions", t("Noch nicht gespeichert: Bitte wählen, wer gemeint ist.")
            )
        meant = {doubt.name: doubt.meant for doubt in self.doubts if doubt.meant}
        for player, rows in Counter(meant.values()).items():
            if rows > 1:
                cause = t(
                    "Noch nicht gespeichert: Nur eine Zeile kann %(name)s sein.", name=player.name
                )
                raise RuleError("questions", cause)
        return [e._replace(renames=meant[e.name].id) if e.name in meant else e for e in entries]

    def refusal(self, cause: str) -> RuleError:
        """An error at the field of names, under that field's label."""
        return RuleError("players", joined(": ", [self.players.label.text, cause]))

    def _entries(self, typed: Typed, roster: Roster, *, updating: bool) -> list[Entry]:
        text = self.players.data or ""
        if len(text) > LONGEST_TEXT or len(text.splitlines()) > _MOST_LINES:
            raise self.refusal(TOO_MANY)
        try:
            table = table_in(text)
        except RuleError as error:
            raise self.refusal(error.message) from None
        if table:
            pasted, lines = tuple(row.name for row in table.rows), list(table.left_out)
            self.has_heading = any(map(is_heading, lines))
            roster = () if updating else roster
        else:
            pasted, lines = self._chosen(text, typed.get("reading", "")), sorted_out(text).left_out
        if len(roster) + len(pasted) > MAX_ROSTER or len(lines) > MAX_ROSTER:
            raise self.refusal(TOO_MANY)
        names = self._answered(typed, pasted, lines, roster)
        if text.strip() and not (pasted or any(names)):
            raise self.refusal(t("In diesem Text steht kein Name."))
        rows = zip_longest(names, table.rows if table else ())
        return [Entry(name, row) for name, row in rows if name]

    def _answered(
        self, typed: Typed, pasted: Sequence[str], lines: Sequence[str], roster: Roster
    ) -> list[str]:
        """A name, or "", for each pasted name and then for each line that is left out."""
        # A field's name includes the pasted text, so that its answer is dropped when that line
        # changes.
        asked = [
            *(
                (f"name {i} {x[:MAX_NAME]}", t("%(number)s. Name", number=i + 1), x)
                for i, x in enumerate(pasted)
            ),
            *(
                (f"line {i} {x[:MAX_NAME]}", t("„%(name)s“", name=x), "")
                for i, x in enumerate(lines)
            ),
        ]
        answers = [typed.get(field, proposed) for field, _, proposed in asked]
        cleaned = _unique(answers, roster)
        every = [
            Question(field, label, answer, error)
            for (field, label, _), answer, (_, error) in zip(asked, answers, cleaned, strict=True)
        ]
        self.questions = tuple(q for q in every[: len(pasted)] if q.error or q.field in typed)
        self.left_out = tuple(every[len(pasted) :])
        if any(question.error for question in every):
            raise RuleError("questions", t("Noch nicht gespeichert: Bitte die Namen prüfen."))
        if any(question.field not in typed for question in self.left_out):
            raise RuleError("questions", _LEFT_OUT)
        return [name for name, _ in cleaned]

    def _chosen(self, text: str, reading: str) -> tuple[str, ...]:
        found = readings(text)
        if len(found) > 1:
            self.readings = found
            if reading not in found:
                raise RuleError("reading", t("Noch nicht gespeichert: Bitte eine Lesart wählen."))
        return found.get(reading, found["each"]).names


def _doubts(entries: Sequence[Entry], roster: Roster, typed: Typed) -> tuple[Doubt, ...]:
    """For each new name in a table: who has no row, but its number or nearly that name."""
    named, known = ({one.name.lower() for one in some} for some in (entries, roster))
    new = [(name, row) for name, row, _ in entries if row and name.lower() not in known]
    missing = [player for player in roster if new and player.name.lower() not in named]
    alike = Lookalikes(missing)
    holders = {player.number: [player] for player in missing if player.number}
    doubts = (
        Doubt.about(name, [*holders.get(number_in(row) or 0, ()), *alike.of(name)], typed)
        for name, row in new
    )
    return tuple(doubt for doubt in doubts if doubt.players)


def _unique(answers: list[str], roster: Roster) -> list[tuple[str, str]]:
    """Each cleaned name with its error message, which is empty if the name is valid and unique."""
    cleaned = [_cleaned(answer) for answer in answers]
    counts = Counter(name.lower() for name, _ in cleaned if name)
    counts.update(player.name.lower() for player in roster)
    return [(name, _twice(name) if counts[name.lower()] > 1 else error) for name, error in cleaned]


def _twice(name: str) -> str:
    return joined(" ", [t("„%(name)s“ gibt es zweimal.", name=name), TELL_APART])


def _cleaned(typed: str) -> tuple[str, str]:
    """The cleaned name and "", or else "" and the error message."""
    try:
        name = clean_text("name", t("Name"), typed, MAX_NAME)
        check_visible("name", t("Name"), name)
    except RuleError as error:
        return "", error.message
    return name, ""


class NewcomersForm(NamesForm):
    guest = BooleanField(phrase("Als Gast"), description=_GUEST)


class PlayerForm(RulesForm):
    name = WordsField(
        phrase("Name"), MAX_NAME, description=phrase("Gilt auch für alle bisherigen Listen.")
    )
    guest = BooleanField(phrase("Gast"), description=_GUEST)
    left = BooleanField(
        phrase("Spielt nicht mehr mit"),
        description=phrase("Die Ergebnisse bleiben. Bei neuen Serien fehlt der Haken."),
    )
    number = NumberField(phrase("Startnummer"))
    club = WordsField(phrase("Verein"), MAX_TITLE)
    team = WordsField(phrase("Mannschaft"), MAX_TITLE)
    tandem = WordsField(
        phrase("Tandem"),
        MAX_TITLE,
        description=phrase(
            "Name des Partners, oder bei beiden dieselbe Nummer oder derselbe Tandemname."
        ),
    )
    categories = SelectMultipleField(phrase("Kategorien"), validate_choice=False)
    own_category = WordsField(
        phrase("Eigene Kategorie"), MAX_NAME, description=phrase("Etwa „Gäste“ oder „Ü70“.")
    )
    paid = BooleanField(phrase("Startgeld bezahlt"))

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.offer(())

    def offer(self, categories: Sequence[str]) -> None:
        """Gives each of these a box, and also each that is ticked. A tick keeps its spelling."""
        ticked = self.categories.data or []
        spelled = {category_key(name): name for name in ticked}
        offered = distinct_categories([*map(translated, categories), *ticked])
        names = (spelled.get(category_key(name), name) for name in offered)
        self.categories.choices = [SelectChoice(name, category_phrase(name)) for name in names]

    def changes(self, player: Player, roster: Roster) -> dict[str, Details]:
        """By id, the fields that differ from the form's, also a partner's. Raises RuleError."""
        self.check()
        own = self.data
        categories = distinct_categories([*(own["categories"] or ()), own.pop("own_category")])
        same = set(categories) == set(player.categories)
        own["categories"] = player.categories if same else tuple(categories)
        wanted = {player.id: own}
        if own["team"] != player.team:
            own["team"] = united(roster, "team", {player.id: unless_none(own["team"])})[player.id]
        if own["tandem"] != player.tandem:
            for id_, tandem in _tandems(roster, player, own["tandem"]).items():
                wanted.setdefault(id_, {})["tandem"] = tandem
        differing = {
            one.id: {name: new for name, new in wanted[one.id].items() if new != getattr(one, name)}
            for one in roster
            if one.id in wanted
        }
        return {id_: fields for id_, fields in differing.items() if fields}

    @property
    def has_details(self) -> bool:
        return any(
            self[name].data or self[name].errors for name in (*ENROLMENT, "own_category", "paid")
        )


def _tandems(roster: Roster, player: Player, typed: str) -> dict[str, str]:
    try:
        return tandems(roster, {player.id: unless_none(typed)}, nullcontext)
    except Unclear as error:
        raise RuleError("tandem", str(error)) from None


def player_fields(player: Player) -> Typed:
    """The fields of a `PlayerForm` that shows this player."""
    written = [(name, getattr(player, name)) for name in ("name", "club", "team", "tandem")]
    ticked = [(name, "y") for name in ("guest", "left", "paid") if getattr(player, name)]
    categories = [("categories", name) for name in player.categories]
    return MultiDict([*written, ("number", str(player.number or "")), *ticked, *categories])


class WalkInForm(RulesForm):
    """Someone who comes to the door without having registered, as far as he knows."""

    name = WordsField(phrase("Name"), MAX_NAME)
    club = WordsField(phrase("Verein"), MAX_TITLE)
    paid = BooleanField(phrase("Startgeld bezahlt"))
    guest = BooleanField(phrase("Als Gast"), description=_GUEST)
    doubt: Doubt | None = None

    def registered(self, typed: Typed, roster: Roster) -> Player | None:
        """Who he is on the roster, if anyone. Raises RuleError until the user has said so."""
        name = self.name.data or ""
        doubt = Doubt.about(name, Lookalikes(roster).of(name), typed)
        if doubt.players:
            self.doubt = doubt
            if not doubt.answer:
                raise RuleError(
                    "questions", t("Noch nicht eingetragen: Bitte wählen, wer gemeint ist.")
                )
        return doubt.meant
