"""What a sheet leaves open, each question with the control that answers it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.language import joined, t
from app.spreadsheets.reading import (
    Choices,
    Reading,
)
from app.web.lists.forms.importing.choices import has_agreed, question_shown
from app.web.lists.views.importing.controls import Control, Option

_MOST_RADIO_BUTTONS = 8


@dataclass(frozen=True, kw_only=True)
class Asked:
    """A question. An answered one stays in its place, so that nothing moves."""

    about: str
    text: str
    is_open: bool
    control: Control | None = None
    agreement: str = ""
    """The value that accepts what is proposed, where the control has no option for that."""
    agreed: bool = False


def sheet_questions(
    reading: Reading, index: int, choices: Choices, controls: Mapping[str, Control]
) -> tuple[Asked, ...]:
    questions = []
    for about in ("roles", "numbers", "evening", "date"):
        text = joined(" ", (each.text for each in reading.questions if each.about == about))
        is_answered = getattr(choices, about) not in (None, {})
        agreed = is_answered and has_agreed(index, about)
        stays = agreed or (is_answered and about in controls)
        earlier = question_shown(index, about) if stays else ""
        if not (text or earlier):
            continue
        control = controls.get(about)
        questions.append(
            Asked(
                about=about,
                text=text or earlier,
                is_open=bool(text),
                control=control and _as_answers(control, is_open=not is_answered),
                agreement=_agreement(reading, about) if text or agreed else "",
                agreed=agreed,
            )
        )
    return tuple(questions)


def _as_answers(control: Control, *, is_open: bool) -> Control:
    """While a question is open nothing is selected, so that the guess can be chosen too."""
    if not control.options:
        return control
    options = [
        replace(
            option,
            is_guessed=False,
            selected=option.selected and not is_open,
            hint=t("So ist jetzt gerechnet.") if option.selected else "",
        )
        for option in control.options
        if option.key
    ]
    if len(options) <= _MOST_RADIO_BUTTONS:
        return replace(control, options=tuple(options), as_buttons=True)
    unanswered = [Option("", t("Bitte wählen"), selected=True)] if is_open else []
    return replace(control, options=(*unanswered, *options))


def _agreement(reading: Reading, about: str) -> str:
    if about == "date" and reading.date:
        return reading.date.isoformat()
    if about == "roles":
        # One role answers the question, and the others are guessed as before.
        counted = (f"{at} {role}" for at, role in enumerate(reading.roles) if role != "other")
        return next(counted, "")
    return ""
