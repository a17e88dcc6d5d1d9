"""Who takes part: names for the roster, with the questions that they raise, and one player."""

from collections import Counter
from dataclasses import dataclass

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, TextAreaField

from app.rules import RuleError
from app.rules.competition import MAX_ROSTER, TELL_APART, Player, Roster
from app.rules.words import MAX_NAME, check_visible, clean_text
from app.web.common.forms.fields import RulesForm, Typed, WordsField
from app.web.competitions.forms.pasted_names import Reading, readings, sorted_out

_LONGEST_TEXT = 200 * MAX_ROSTER
_MOST_LINES = 10 * MAX_ROSTER
_TOO_MANY = f"Möglich sind höchstens {MAX_ROSTER}."
_LEFT_OUT = "Noch nicht gespeichert: Bitte prüfen, was weggelassen wird, und noch einmal senden."
_GUEST = "Zählt nur an seinem Spieltag, nicht in der Gesamtwertung."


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
        "Teilnehmer",
        description="Ein Name je Zeile. Auch aus Excel oder einer E-Mail eingefügt: "
        "Mailadressen und Telefonnummern werden weggelassen.",
    )
    readings: dict[str, Reading] | None = None
    questions: tuple[Question, ...] = ()
    left_out: tuple[Question, ...] = ()

    def names(self, typed: Typed, roster: Roster = ()) -> list[str]:
        """The names to add to `roster`. Raises RuleError while the user has questions to answer."""
        text = self.players.data or ""
        if len(text) > _LONGEST_TEXT or len(text.splitlines()) > _MOST_LINES:
            raise self.refusal(_TOO_MANY)
        pasted, lines = self._chosen(text, typed.get("reading", "")), sorted_out(text).left_out
        if len(roster) + len(pasted) > MAX_ROSTER or len(lines) > MAX_ROSTER:
            raise self.refusal(_TOO_MANY)
        # A field's name includes the pasted text, so that its answer is dropped when that line
        # changes.
        asked = [
            *((f"name {i} {x[:MAX_NAME]}", f"{i + 1}. Name", x) for i, x in enumerate(pasted)),
            *((f"line {i} {x[:MAX_NAME]}", f"„{x}“", "") for i, x in enumerate(lines)),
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
            raise RuleError("questions", "Noch nicht gespeichert: Bitte die Namen prüfen.")
        if any(question.field not in typed for question in self.left_out):
            raise RuleError("questions", _LEFT_OUT)
        names = [name for name, _ in cleaned if name]
        if text.strip() and not (pasted or names):
            raise self.refusal("In diesem Text steht kein Name.")
        return names

    def refusal(self, cause: str) -> RuleError:
        """An error at the field of names, under that field's label."""
        return RuleError("players", f"{self.players.label.text}: {cause}")

    def _chosen(self, text: str, reading: str) -> tuple[str, ...]:
        found = readings(text)
        if len(found) > 1:
            self.readings = found
            if reading not in found:
                raise RuleError("reading", "Noch nicht gespeichert: Bitte eine Lesart wählen.")
        return found.get(reading, found["each"]).names


def _unique(answers: list[str], roster: Roster) -> list[tuple[str, str]]:
    """Each cleaned name with its error message, which is empty if the name is valid and unique."""
    cleaned = [_cleaned(answer) for answer in answers]
    counts = Counter(name.lower() for name, _ in cleaned if name)
    counts.update(player.name.lower() for player in roster)
    return [
        (name, f"„{name}“ gibt es zweimal. {TELL_APART}" if counts[name.lower()] > 1 else error)
        for name, error in cleaned
    ]


def _cleaned(typed: str) -> tuple[str, str]:
    """The cleaned name and "", or else "" and the error message."""
    try:
        name = clean_text("name", "Name", typed, MAX_NAME)
        check_visible("name", "Name", name)
    except RuleError as error:
        return "", error.message
    return name, ""


class NewcomersForm(NamesForm):
    guest = BooleanField("Als Gast", description=_GUEST)


class PlayerForm(RulesForm):
    name = WordsField("Name", MAX_NAME, description="Gilt auch für alle bisherigen Listen.")
    guest = BooleanField("Gast", description=_GUEST)
    left = BooleanField(
        "Spielt nicht mehr mit",
        description="Die Ergebnisse bleiben. Bei neuen Serien fehlt der Haken.",
    )


def player_fields(player: Player) -> Typed:
    """The fields of a `PlayerForm` that shows this player."""
    ticked = [(name, "y") for name in ("guest", "left") if getattr(player, name)]
    return MultiDict([("name", player.name), *ticked])
