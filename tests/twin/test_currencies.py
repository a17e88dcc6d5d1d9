"""Amounts in each currency, written and typed, in Python and in JavaScript."""

import pytest

from app.language import languages, speaking, translated
from app.rules.currencies import CURRENCIES, in_cents, money
from app.web.common.forms.euros import parse_amount
from app.web.common.forms.units import OtherCurrency, with_plain_units
from app.web.lists.forms.house_rules import money_hints
from app.web.lists.forms.money import parse_fees
from tests.node import run_js
from tests.twin.equal import assert_twins

TYPED = [
    ("USD", "$1.50", 150),
    ("USD", "2 US-Dollar", 200),
    ("USD", "50¢", 50),
    ("CAD", "C$ 2", 200),
    ("CHF", "Fr. 2.–", 200),
    ("CHF", "50 Rappen", 50),
    ("GBP", "£.50", 50),
    ("GBP", "50p", 50),
    ("PLN", "2,50 ZŁ", 250),
    ("DKK", "50 øre", 50),
    ("ZAR", "R5", 500),
    ("NAD", "N$5", 500),
    ("EUR", "2 eur", 200),
]


@pytest.mark.parametrize(
    ("currency", "german", "english"),
    [
        ("EUR", "−1,50\u00a0€", "−€1.50"),
        ("USD", "−1,50\u00a0$", "−$1.50"),
        ("CHF", "−1,50\u00a0CHF", "−CHF\u00a01.50"),
        ("NAD", "−1,50\u00a0N$", "−N$1.50"),
    ],
)
def test_an_amount_in_each_language(currency, german, english):
    with speaking(languages()["en"]):
        assert (money(-150, currency), translated(money(-150, currency))) == (german, english)


def test_amounts_and_hints_are_written_alike():
    assert_twins("currencies", "money", money, ([n, c] for n in (-5, 0, 1250) for c in CURRENCIES))
    assert_twins("currencies", "inCents", in_cents, (["0,5", code] for code in CURRENCIES))
    hints = run_js("static/js/forms/house_rules.js", "moneyHints", [[one] for one in CURRENCIES])
    assert hints == [money_hints(one) for one in CURRENCIES]


def test_a_currencys_own_units_are_read_alike():
    plain = [with_plain_units(typed, currency) for currency, typed, _ in TYPED]
    calls = [[typed, currency] for currency, typed, _ in TYPED]
    assert run_js("static/js/forms/units.js", "withPlainUnits", calls) == plain
    assert [parse_fees(one) for one in plain] == [(cents,) for *_, cents in TYPED]
    assert [parse_amount(*call) for call in calls] == [cents for *_, cents in TYPED]


@pytest.mark.parametrize("language", languages().values())
@pytest.mark.parametrize("currency", CURRENCIES)
def test_what_is_written_can_be_typed(currency, language):
    one = CURRENCIES[currency]
    with speaking(language):
        written = [money(50, currency), money(1250, currency), in_cents(20, currency)]
        for words, cents in zip(map(translated, written), (50, 1250, 20), strict=True):
            assert parse_fees(with_plain_units(f"{words}; {words}", currency)) == (cents, cents)
        assert parse_amount(f"3 {translated(one.whole)}", currency) == 300


@pytest.mark.parametrize(
    ("currency", "typed"),
    [("EUR", "$5"), ("USD", "5 €"), ("USD", "5 CAD"), ("USD", "N$5"), ("GBP", "50 Cent")],
)
def test_another_currencys_unit_is_refused(currency, typed):
    with pytest.raises(OtherCurrency, match=f"anderen Währung. Hier gilt {currency}"):
        with_plain_units(typed, currency)


def test_a_refused_unit_is_quoted_as_it_was_typed():
    with pytest.raises(OtherCurrency, match=r"„US\$“"):
        with_plain_units("US$5", "EUR")
