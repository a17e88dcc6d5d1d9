"""Pydantic's validation errors as RuleErrors."""

from collections.abc import Sequence

from pydantic import ValidationError

from app.language import phrase
from app.rules import RuleError
from app.rules.words import either

_DEAL_KINDS = ("game", "passed", "ramsch", "value", "points")
_ABOUT_A_FIELD = ("missing", "unexpected_keyword_argument", "extra_forbidden")
_LONGEST_SHOWN_FIELD = 80
_CAUSES: dict[str, str] = {
    "missing": phrase("Diese Angabe fehlt."),
    **dict.fromkeys(
        ("unexpected_keyword_argument", "extra_forbidden"),
        phrase("Dieses Feld gibt es nicht. Ist es richtig geschrieben?"),
    ),
    "int": phrase("Erwartet wird eine ganze Zahl."),
    "bool": phrase("Erwartet wird true oder false."),
    "string": phrase("Erwartet wird ein Text."),
    **dict.fromkeys(("decimal", "finite"), phrase("Erwartet wird eine Zahl wie 0.5.")),
    "date": phrase("Erwartet wird ein Datum wie 2026-12-26."),
    **dict.fromkeys(
        ("tuple", "list"), phrase("Erwartet wird eine Aufzählung in eckigen Klammern.")
    ),
    **dict.fromkeys(
        ("dataclass", "model", "dict"), phrase("Erwartet wird ein Objekt in geschweiften Klammern.")
    ),
}


class UnreadableJsonError(RuleError):
    """The text is no JSON at all."""


def unreadable() -> UnreadableJsonError:
    return UnreadableJsonError(None, phrase("Der Inhalt ist kein lesbares JSON."))


def too_long(path: Sequence[int | str], most: int) -> RuleError:
    return _at(path, phrase("Höchstens %(most)s Einträge sind möglich.", most=most))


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
        cause: str = phrase("Möglich sind %(kinds)s.", kinds=", ".join(_DEAL_KINDS))
    elif kind == "literal_error":
        values = either(str(context["expected"]).split(" or "))
        cause = phrase("Möglich ist nur %(values)s.", values=values)
    elif kind == "too_long":
        return too_long(path, context["max_length"])
    else:
        cause = _CAUSES.get(kind) or _CAUSES.get(
            kind.split("_")[0], phrase("Der Wert ist ungültig.")
        )
    return _at(path, cause)


def _at(path: Sequence[int | str], cause: str) -> RuleError:
    field = ".".join(map(str, path))[:_LONGEST_SHOWN_FIELD] or None
    return RuleError(
        field, phrase("„%(field)s“: %(cause)s", field=field, cause=cause) if field else cause
    )


def _without_tags(location: tuple[int | str, ...], *, ends_in_field: bool) -> list[str]:
    """Pydantic names a deal's kind as a step of the path, though the request has no such step."""
    tag = 2 if location[:1] == ("deals",) else 0
    is_tagged = len(location) - ends_in_field > tag and location[tag] in _DEAL_KINDS
    return [str(step) for index, step in enumerate(location) if not (is_tagged and index == tag)]
