"""A list's forms read what English speakers type, and what they show them."""

from decimal import Decimal

import pytest
from werkzeug.datastructures import MultiDict

from app.language import languages, speaking
from app.rules import HouseRules
from app.web.lists.forms.house_rules import HouseRulesForm, rule_fields, with_preset
from app.web.lists.forms.money import parse_fees, parse_stake
from tests.node import run_js

ENGLISH = languages()["en"]


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        ("€0.50; €1.00", [50, 100]),
        ("$.50, $2", [50, 200]),
        ("50 cents, 2 euros", [50, 200]),
        ("1 dollar", [100]),
    ],
)
def test_fees(typed, cents):
    assert list(parse_fees(typed)) == cents
    assert run_js("static/js/forms/money.js", "parseFees", [[typed]]) == [cents]


@pytest.mark.parametrize(
    ("typed", "cents"), [("0.5 cents per point", 0.5), ("1/4 cent a point", 0.25), ("$0.01", 1)]
)
def test_stakes(typed, cents):
    assert parse_stake(typed) == cents
    assert run_js("static/js/forms/money.js", "parseStake", [[typed]]) == [cents]


def test_the_form_reads_the_amounts_that_it_shows():
    rules = HouseRules(stake_cents=Decimal("0.25"), loss_fee_cents=(50, 100), fee_cap_cents=1250)
    with speaking(ENGLISH):
        fields = rule_fields("plain", rules)
        form = HouseRulesForm(fields)
        form.check()
    assert (fields["stake_cents"], fields["loss_fee_cents"]) == ("0.25", "€0.50; €1.00")
    assert form.house_rules() == rules


def test_a_preset_is_known_by_its_english_name():
    with speaking(ENGLISH):
        assert with_preset(MultiDict({"preset": "Pub"}))["kontra"] == "y"
