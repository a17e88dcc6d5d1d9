"""Who takes part: names for the roster, with the questions that they raise, and one player."""

from collections import Counter
from dataclasses import dataclass

from wtforms import BooleanField, TextAreaField

from app.rules import RuleError
from app.rules.competition import MAX_ROSTER, TELL_APART, Roster
from app.rules.words import MAX_NAME, clean_text
from app.web.forms.deal import Typed
from app.web.forms.fields import RulesForm, WordsField
from app.web.forms.pasted_names import Reading, readings

_LONGEST_TEXT = 200 * MAX_ROSTER
_TOO_MANY = f"Teilnehmer: Möglich sind höchstens {MAX_ROSTER}."
_GUEST = "Zählt nur an seinem Spieltag, nicht in der Gesamtwertung."


@dataclass(frozen=True)
class Question:
    """A name that cannot stay as it was pasted, and the field to change it in."""

    field: str
    label: str
    typed: str
    error: str


class NamesForm(RulesForm):
    """Inherit from it, and show it with `templates/organiser/names.html`."""

    players = TextAreaField(
        "Teilnehmer", description="Ein Name je Zeile. Auch aus Excel oder einer E-Mail eingefügt."
    )
    readings: dict[str, Reading] | None = None
    questions: tuple[Question, ...] = ()

    def names(self, typed: Typed, roster: Roster = ()) -> list[str]:
        pasted = self._chosen(typed.get("reading", ""))
        if len(roster) + len(pasted) > MAX_ROSTER:
            raise RuleError("players", _TOO_MANY)
        # A field is named for what was pasted, so that an answer lapses when that line changes.
        fields = [f"name {index} {name[:MAX_NAME]}" for index, name in enumerate(pasted)]
        answers = [typed.get(field, name) for field, name in zip(fields, pasted, strict=True)]
        cleaned = [_cleaned(answer) for answer in answers]
        known = {player.name.lower() for player in roster}
        counts = Counter(name.lower() for name, _ in cleaned)
        questions = []
        for index, (field, (name, error)) in enumerate(zip(fields, cleaned, strict=True)):
            clash = ""
            if name and (name.lower() in known or counts[name.lower()] > 1):
                clash = f"„{name}“ gibt es zweimal. {TELL_APART}"
            if error or clash or field in typed:
                label = f"{index + 1}. Name"
                questions.append(Question(field, label, answers[index], error or clash))
        self.questions = tuple(questions)
        if any(question.error for question in questions):
            raise RuleError("questions", "Noch nicht gespeichert: Bitte die Namen prüfen.")
        return [name for name, _ in cleaned if name]

    def _chosen(self, reading: str) -> tuple[str, ...]:
        text = self.players.data or ""
        if len(text) > _LONGEST_TEXT:
            raise RuleError("players", _TOO_MANY)
        found = readings(text)
        if len(found) > 1:
            self.readings = found
            if reading not in found:
                raise RuleError("reading", "Noch nicht gespeichert: Bitte eine Lesart wählen.")
        names = found.get(reading, found["each"]).names
        if text.strip() and not names:
            raise RuleError("players", "Teilnehmer: In diesem Text steht kein Name.")
        return names


def _cleaned(typed: str) -> tuple[str, str]:
    """The name, or else why it is none."""
    try:
        return clean_text("name", "Name", typed, MAX_NAME), ""
    except RuleError as error:
        return "", error.message


class NewcomersForm(NamesForm):
    guest = BooleanField("Als Gast", description=_GUEST)


class PlayerForm(RulesForm):
    name = WordsField("Name", MAX_NAME, description="Gilt auch für alle bisherigen Listen.")
    guest = BooleanField("Gast", description=_GUEST)
    left = BooleanField(
        "Spielt nicht mehr mit",
        description="Die Ergebnisse bleiben. Bei neuen Serien fehlt der Haken.",
    )
