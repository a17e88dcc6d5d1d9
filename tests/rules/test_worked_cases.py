import pytest

from app.documents import read_list, result_json
from app.documents.hand import hand_json
from app.rules import RuleError, score
from tests.cases import worked_cases

ROUTES = {"score": lambda body: result_json(score(read_list(body))), "hand": hand_json}


def cases(having):
    return [
        pytest.param(work, case, id=case["name"])
        for route, work in ROUTES.items()
        for case in worked_cases(route)
        if having in case
    ]


def narrowed(found, expected):
    """`found` without the keys that `expected` leaves open."""
    if isinstance(expected, dict):
        return {key: narrowed(found[key], item) for key, item in expected.items()}
    if isinstance(expected, list):
        return [narrowed(*pair) for pair in zip(found, expected, strict=True)]
    return found


@pytest.mark.parametrize(("work", "case"), cases("expect"))
def test_is_worked_out(work, case):
    assert narrowed(work(case["body"]), case["expect"]) == case["expect"]


@pytest.mark.parametrize(("work", "case"), cases("refuse"))
def test_is_refused_at_its_field(work, case):
    with pytest.raises(RuleError) as refused:
        work(case["body"])
    assert refused.value.field.startswith(tuple(case["refuse"]))
