import random
from decimal import Decimal

import pytest

from app.web.lists.forms.money import parse_fees, parse_stake
from tests.node import run_js

STAKES = {
    "0": ["", " ", "0"],
    "0.5": [
        "0,5",
        "0.5",
        ",5",
        "0,50",
        "½",
        "1/2",
        "1 / 2",
        "0,5 Cent",
        "½ ct",
        "0,005 €",
        "1⁄2",
        "0,5 Cent je Punkt",
    ],
    "0.25": ["1/4", "¼", "¼ Cent pro Punkt"],
    "0.1": ["1/10", "0,1"],
    "1.5": ["1 ½", "1½", "1 1/2"],
    "1": ["1", "0,01 €", "€ 0,01", "0.01 Euro", "1 Cent/Punkt"],
}
FEES = {
    (): ["", " "],
    (50,): ["50", "0,50", "0,5", "50 Cent", "0.50€", "€ 0,50", "50ct"],
    (5,): ["5 Cent", "0,05 €"],
    (100,): ["1 €", "1,-", "1,- €", "1,00", "1 EUR"],
    (50, 100): [
        "0,50 € 1 €",
        "0,50; 1,00",
        "0,50, 1,00",
        "50/100",
        "50,100",
        "0,50€,1€",
        "€0,50 €1",
    ],
    (50, 50, 50, 100): ["50, 50, 50, 100", "50,50,50,100", "50 50 50 100 Cent", "50, 50, 50, 1 €"],
}
UNCLEAR_STAKES = {
    "11/2": "nicht eindeutig",
    "1/3": "zwei Nachkommastellen",
    "0,125": "zwei Nachkommastellen",
    "1.000": "Tausender",
    "1/0": "Betrag in Cent",
    "-1": "Betrag in Cent",
    "viel": "Betrag in Cent",
    "1e3": "Betrag in Cent",
    "1" * 5000: "Betrag in Cent",
}
UNCLEAR_FEES = {
    "1": "1 Cent oder 1 €",
    "0,50; 1": "1 Cent oder 1 €",
    "50,50": "Ein Betrag oder mehrere",
    "1.000": "Ein Betrag oder mehrere",
    "0,5 Cent": "ganze Cent",
    "0,50,1,00": "Beträge wie",
    "-50": "Beträge wie",
}


@pytest.mark.parametrize(("cents", "spellings"), STAKES.items())
def test_a_stake_is_read_as_people_type_it(cents, spellings):
    assert {typed: parse_stake(typed) for typed in spellings} == dict.fromkeys(
        spellings, Decimal(cents)
    )


@pytest.mark.parametrize(("cents", "spellings"), FEES.items())
def test_fees_are_read_as_people_type_them(cents, spellings):
    assert {typed: parse_fees(typed) for typed in spellings} == dict.fromkeys(spellings, cents)


@pytest.mark.parametrize(
    ("parse", "cases"), [(parse_stake, UNCLEAR_STAKES), (parse_fees, UNCLEAR_FEES)]
)
def test_what_is_unclear_is_refused_with_its_cause(parse, cases):
    for typed, cause in cases.items():
        with pytest.raises(ValueError, match=cause):
            parse(typed)


def answer(parse, typed):
    try:
        cents = parse(typed)
    except ValueError as error:
        return {"error": {"field": None, "message": str(error)}}
    return list(cents) if isinstance(cents, tuple) else float(cents)


@pytest.mark.parametrize(
    ("parse", "twin"), [(parse_stake, "parseStake"), (parse_fees, "parseFees")]
)
def test_the_browser_reads_money_alike(parse, twin):
    pieces = [*"0015,,. /;½¼€-", "50", "100", "25", " Cent", "ct", "Euro", "\u00a0", ", "]
    dice = random.Random(1)
    texts = ["".join(dice.choices(pieces, k=dice.randint(1, 6))) for _ in range(5000)]
    texts += [
        typed
        for spellings in (*STAKES.values(), *FEES.values(), UNCLEAR_STAKES, UNCLEAR_FEES)
        for typed in spellings
    ]
    answers = run_js("static/js/forms/money.js", twin, [[typed] for typed in texts])
    assert dict(zip(texts, answers, strict=True)) == {
        typed: answer(parse, typed) for typed in texts
    }
