"""Amounts in euros, as people type them."""

import pytest

from app.web.common.forms.euros import parse_euros

SPELLINGS = {
    1200: ["12", " 12 € ", "€ 12", "12,-", "12,– €", "12 Euro", "12EUR", "+12", "12,", "012"],
    1250: ["12,5", "12.50", "12,50\u00a0€", "12.5"],
    50: [",50", "0,5", "50 Cent", "50ct"],
    120_000: ["1.200,00 €", "1.200", "1200", "1 200", "1'200.00", "1,200.00", "1.200,-"],
}


@pytest.mark.parametrize(("cents", "spellings"), SPELLINGS.items())
def test_spellings(cents, spellings):
    assert {typed: parse_euros(typed) for typed in spellings} == dict.fromkeys(spellings, cents)


@pytest.mark.parametrize(
    ("cause", "spellings"),
    [
        ("ohne Minus", ["-12", "− 12,50 €", "€ -3"]),
        ("zwei Stellen", ["1,200", "0.500", "12,505"]),
        ("etwa 12", ["", "€", ",", "zwölf", "1,2,3", "12 50", "1e3", "12 $", "١٢", "9" * 5000]),
    ],
)
def test_refusals_name_their_cause(cause, spellings):
    for typed in spellings:
        with pytest.raises(ValueError, match=cause):
            parse_euros(typed)
