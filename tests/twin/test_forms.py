"""The browser reads the start form, the settings and a list's file as the server does."""

import copy
import datetime
import itertools
import random
import unicodedata
from dataclasses import replace
from decimal import Decimal
from urllib.parse import urlencode

from app.documents import list_json, read_list
from app.rules import HouseRules, RuleError, SkatList, score
from app.rules.words import check_new_names
from app.web.lists.forms.house_rules import HouseRulesForm, rule_fields
from app.web.lists.forms.settings import SettingsForm, head_fields, length_under
from app.web.lists.forms.start import StartForm
from app.web.lists.views.effects import effects
from tests.node import run_js

TODAY = datetime.date(2026, 12, 26)
NAMES = ("Lena", "Tom", "Mia", "Jürgen", "Özlem", "Łukasz", "Дмитрий", "Eva")
EVERY_RULE = HouseRules(
    bierlachs_limit=301,
    bierlachs_double_loss=False,
    bierlachs_dealer_pays=True,
    kontra=True,
    ramsch=True,
    jacks_only=True,
    ramsch_skat="subtracted",
    ramsch_cap=200,
    bock_rounds=True,
    bock_triggers=("sixty", "re", "all_passed"),
    bock_pattern="alternating",
    bock_high_value=96,
    grand_base=20,
    stake_cents=Decimal("0.25"),
    loss_fee_cents=(5, 50, 1250),
    pass_fee_cents=5,
)
TYPED = {
    **{f"name{n}": ["", " Ute ", "lena", "x" * 41, "\u3164", f"Gast {n}"] for n in range(1, 7)},
    **{f"seat{n}": ["", *"12345"] for n in range(1, 6)},
    **{
        name: ["", "y"]
        for name in ("kontra", "grand_base", "ramsch_skat", "bierlachs_double_loss", "open_end")
    },
    **{
        name: ["", "0", "36", "1.000", "1001", "viel"]
        for name in ("length", "ramsch_cap", "bierlachs_limit", "bock_high_value")
    },
    **{
        name: ["", "½", "50", "0,50; 1,00", "200 €"]
        for name in ("stake_cents", "loss_fee_cents", "pass_fee_cents")
    },
    "title": ["", " Stamm  tisch", "x" * 101],
    "date": ["", "2026-01-31", "0026-01-31"],
    "scoring": ["plain", "seeger_fabian", "bierlachs"],
    "bock_triggers": ["sixty", "high_value"],
    "joins": ["", "after 0", "for 1", "for 4"],
}
DEALS = [
    {"declarer": 1, "game": "grand", "spitzen": 2, "won": False, "bid": 18},
    {"kind": "passed", "note": "nichts"},
    {"kind": "ramsch", "players": [0, 1], "augen": 45, "skat_augen": 10},
    {"kind": "value", "declarer": 2, "value": 48, "won": True},
    {
        "declarer": 0,
        "game": "null",
        "won": True,
        "bid": 24,
        "lost_as": {"game": "karo", "spitzen": 1},
    },
    *[{"declarer": 1, "game": "grand", "spitzen": 4, "augen": 60}] * 5,
]


def mistyped(skat_list, dice):
    typed = head_fields(skat_list)
    for name in dice.sample(sorted(TYPED), dice.randint(0, 4)):
        typed[name] = dice.choice(TYPED[name])
    return typed


def query(typed):
    return urlencode(list(typed.items(multi=True)))


def answer(read, *arguments):
    try:
        return read(*arguments)
    except RuleError as error:
        return {"error": {"field": error.field, "message": error.message}}


def test_every_rule_comes_back_from_its_fields():
    form = HouseRulesForm(rule_fields("bierlachs", EVERY_RULE))
    form.check()
    assert (form.scoring.data, form.house_rules()) == ("bierlachs", EVERY_RULE)


def test_the_start_form_is_read_alike():
    dice = random.Random(1)
    heads = [
        SkatList(players=NAMES[:n], rules=r) for n in (3, 4, 5) for r in (HouseRules(), EVERY_RULE)
    ]
    forms = [mistyped(dice.choice(heads), dice) for _ in range(600)]
    answers = run_js(
        "static/js/forms/start.js", "skatListOf", [[query(typed), str(TODAY)] for typed in forms]
    )
    assert 100 < sum("error" in given for given in answers) < 500
    for typed, given in zip(forms, answers, strict=True):
        assert given == answer(lambda form: list_json(form.skat_list(TODAY)), StartForm(typed)), (
            typed
        )


def test_the_same_characters_are_invisible():
    kinds = ("Cf", "Zs", "Zl", "Zp", "Mn")
    codes = {code for code in range(0x20000) if unicodedata.category(chr(code)) in kinds}
    codes |= {0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, 0xFFF0, 0xFFFC, 0x1D159, 0xE0000, 0xE0FFF}
    calls = [[[chr(near)]] for near in {code + step for code in codes for step in (-1, 0, 1)}]
    calls = [call for call in calls if unicodedata.category(call[0][0]) != "Cc"]
    answers = run_js("static/js/rules/words.js", "checkNewNames", calls)
    assert answers == [answer(check_new_names, *call) for call in calls]
    assert sum(map(bool, answers)) > 80


def test_the_settings_are_read_alike():
    dice = random.Random(2)
    heads = [
        SkatList(players=NAMES[:3], length=36),
        SkatList(players=(*NAMES[:3], "\u3164")),
        SkatList(players=NAMES[:5], length=7, agreed_length=60, rules=EVERY_RULE),
        SkatList(
            players=NAMES, table=(7, 0, 2, 1), rules=HouseRules(bock_triggers=("re", "sixty"))
        ),
    ]
    cases = [(mistyped(head, dice), head) for head in dice.choices(heads, k=900)]
    answers = run_js(
        "static/js/forms/settings.js",
        "patchOf",
        [[query(typed), list_json(head)] for typed, head in cases],
    )
    assert sum("table" in given for given in answers) > 30
    for (typed, head), given in zip(cases, answers, strict=True):
        assert given == answer(SettingsForm(typed).patch, head), typed


def test_the_length_follows_the_scoring_alike():
    cases = [
        (scoring, SkatList(players=NAMES[:4], scoring=was, length=length, agreed_length=agreed), n)
        for scoring, was in itertools.product(("plain", "seeger_fabian", "bierlachs"), repeat=2)
        for length, agreed, n in itertools.product((None, 24, 36, 48), (None, 0), (0, 36, 48))
    ]
    calls = [[scoring, list_json(head), played] for scoring, head, played in cases]
    answers = run_js("static/js/forms/settings.js", "lengthUnder", calls)
    assert answers == [length_under(*case) for case in cases]


def test_an_untouched_form_changes_nothing():
    head = SkatList(
        players=NAMES, table=(7, 0, 2), length=7, agreed_length=0, date=TODAY, rules=EVERY_RULE
    )
    assert SettingsForm(head_fields(head)).patch(head) == {}


def test_the_effects_of_a_change_are_told_alike():
    old = score(read_list({"players": NAMES[:3], "deals": DEALS})).list
    news = [
        replace(old, scoring=s, rules=r)
        for s in TYPED["scoring"]
        for r in (HouseRules(), EVERY_RULE)
    ]
    before, *afters = run_js(
        "static/js/rules/result.js", "score", [[list_json(one)] for one in (old, *news)]
    )
    told = run_js("static/js/views/effects.js", "effects", [[before, after] for after in afters])
    assert told == [effects(score(old), score(new)) for new in news]
    assert told[0] == []
    assert "Spiel 1: −144 → −120" in told[1]
    single = replace(old, scoring="bierlachs", rules=HouseRules(bierlachs_double_loss=False))
    assert "Spiel 1: −144 → −72" in effects(score(old), score(single))


def paths(value, path=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths(value[step], (*path, step))


def test_a_file_is_refused_where_the_server_would_refuse_it():
    whole = list_json(
        score(replace(read_list({"players": NAMES[:3], "deals": DEALS[:5]}), rules=EVERY_RULE)).list
    )
    files = [whole, {**whole, "farbe": 1}, {**whole, "date": "2026-02-30"}, {"title": "x"}]
    for *way, last in paths(whole):
        for wrong in (None, "x", 2.5, [], {}, True, 3):
            files.append(part := copy.deepcopy(whole))
            for step in way:
                part = part[step]
            part[last] = wrong
    answers = run_js("static/js/start/document.js", "checkedDocument", [[file] for file in files])
    assert answers[0] == whole
    for file, given in zip(files, answers, strict=True):
        # To Python, true is the format 1.
        if file.get("format") is not True:
            assert ("error" in given) == isinstance(answer(read_list, file), dict), given
