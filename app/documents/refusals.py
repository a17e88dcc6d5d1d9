"""Pydantic's validation errors as RuleErrors in German."""

from collections.abc import Sequence

from pydantic import ValidationError

from app.rules import RuleError

_DEAL_KINDS = ("game", "passed", "ramsch", "value", "points")
_ABOUT_A_FIELD = ("missing", "unexpected_keyword_argument", "extra_forbidden")
_LONGEST_SHOWN_FIELD = 80
_CAUSES = {
    "missing": "Diese Angabe fehlt.",
    "unexpected_keyword_argument": "Dieses Feld gibt es nicht. Ist es richtig geschrieben?",
    "extra_forbidden": "Dieses Feld gibt es nicht. Ist es richtig geschrieben?",
    "int": "Erwartet wird eine ganze Zahl.",
    "bool": "Erwartet wird true oder false.",
    "string": "Erwartet wird ein Text.",
    "decimal": "Erwartet wird eine Zahl wie 0.5.",
    "finite": "Erwartet wird eine Zahl wie 0.5.",
    "date": "Erwartet wird ein Datum wie 2026-12-26.",
    "tuple": "Erwartet wird eine Aufzählung in eckigen Klammern.",
    "list": "Erwartet wird eine Aufzählung in eckigen Klammern.",
    "dataclass": "Erwartet wird ein Objekt in geschweiften Klammern.",
    "model": "Erwartet wird ein Objekt in geschweiften Klammern.",
    "dict": "Erwartet wird ein Objekt in geschweiften Klammern.",
}


class UnreadableJsonError(RuleError):
    """The text is no JSON at all."""


def unreadable() -> UnreadableJsonError:
    return UnreadableJsonError(None, "Der Inhalt ist kein lesbares JSON.")


def too_long(path: Sequence[int | str], most: int) -> RuleError:
    return _at(path, f"Höchstens {most} Einträge sind möglich.")


def refusal(error: ValidationError) -> RuleError:
    """The first error. "Missing" ranks last, since a misspelt field causes that error too."""
    findings = error.errors(include_url=False, include_input=False)
    finding = next((f for f in findings if f["type"] != "missing"), findings[0])
    kind, context = finding["type"], finding.get("ctx", {})
    if kind == "json_invalid":
        return unreadable()
    path = _without_tags(finding["loc"], ends_in_field=kind in _ABOUT_A_FIELD)
    if kind == "union_tag_invalid":
        path.append("kind")
        cause = f"Möglich sind {', '.join(_DEAL_KINDS)}."
    elif kind == "literal_error":
        cause = f"Möglich ist nur {str(context['expected']).replace(' or ', ' oder ')}."
    elif kind == "too_long":
        return too_long(path, context["max_length"])
    else:
        cause = _CAUSES.get(kind) or _CAUSES.get(kind.split("_")[0], "Der Wert ist ungültig.")
    return _at(path, cause)


def _at(path: Sequence[int | str], cause: str) -> RuleError:
    field = ".".join(map(str, path))[:_LONGEST_SHOWN_FIELD] or None
    return RuleError(field, f"„{field}“: {cause}" if field else cause)


def _without_tags(location: tuple[int | str, ...], *, ends_in_field: bool) -> list[str]:
    """Pydantic names a deal's kind as a step of the path, though the request has no such step."""
    tag = 2 if location[:1] == ("deals",) else 0
    is_tagged = len(location) - ends_in_field > tag and location[tag] in _DEAL_KINDS
    return [str(step) for index, step in enumerate(location) if not (is_tagged and index == tag)]
