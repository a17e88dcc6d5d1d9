"""Holds a function of the browser's rules equal to its Python original."""

from app.rules import RuleError
from tests.node import run_js


def answer(function, call):
    try:
        return function(*call)
    except RuleError as error:
        return {"error": {"field": error.field, "message": error.message}}


def assert_twins(module, name, original, calls):
    """Returns the answers, so that a test can show that its calls reach what it is about."""
    calls = list(calls)
    assert calls
    answers = run_js(f"static/js/rules/{module}.js", name, calls)
    for call, twin in zip(calls, answers, strict=True):
        assert twin == answer(original, call), call
    return answers
