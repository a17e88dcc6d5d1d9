"""Phrases, and the words of templates and scripts."""

import copy
import datetime
import pickle
import subprocess

import pytest
from babel.messages import Catalog
from jinja2 import Environment

from app.language import Language, current, joined, phrase, speaking, t, translated
from app.language.templates import teach
from app.rules import RuleError
from app.rules.dates import day, spoken_day
from app.rules.plurals import deals_words
from app.rules.words import clean_names, euros, listed
from app.web.assets.files import sources
from app.web.assets.joining import linked
from app.web.assets.translating import translated_scripts
from tests.language.german import ENGLISH

MARCH = datetime.date(2026, 3, 4)


@pytest.mark.parametrize(
    ("words", "german", "english"),
    [
        (deals_words(1), "1 Spiel", "1 game"),
        (deals_words(0), "0 Spiele", "0 games"),
        (euros(-123456), "−1234,56\u00a0€", "−€1234.56"),
        (day(MARCH), "04.03.2026", "Mar 4, 2026"),
        (spoken_day(MARCH, 2025), "4.\u00a0März 2026", "March\u00a04, 2026"),
        (
            listed(["Lena", "100%", deals_words(2)]),
            "Lena, 100% und 2 Spiele",
            "Lena, 100% and 2 games",
        ),
        (joined(": ", ["Hilfe", phrase("Hilfe")]), "Hilfe: Hilfe", "Hilfe: Help"),
    ],
)
def test_a_phrase_is_german_until_it_is_translated(words, german, english):
    with speaking(ENGLISH):
        for same in (words, pickle.loads(pickle.dumps(words)), copy.deepcopy(words)):
            assert (same, translated(same)) == (german, english)
    assert translated(words) == german


def test_the_rules_refuse_alike_in_every_language():
    with speaking(ENGLISH):
        with pytest.raises(RuleError) as refused:
            clean_names(["Lena", ""])
        assert refused.value.message == str(refused.value) == "Spieler 2: Der Name fehlt."
        assert translated(refused.value.message).startswith("Player 2: ")


def test_a_language_ends_with_its_block():
    with pytest.raises(KeyError), speaking(ENGLISH):
        raise KeyError(t("Hilfe"))
    assert (current().code, t("Hilfe")) == ("de", "Hilfe")


@pytest.mark.parametrize(
    "code", ["{{ both }}", '{{ "" ~ both }}', '{{ t("%(some)s und %(last)s", some=a, last=b) }}']
)
def test_users_text_stays_text_in_a_template(code):
    environment = Environment(autoescape=True)
    teach(environment)
    a, b = "<b>", "%(last)s & Co"
    with speaking(ENGLISH):
        page = environment.from_string(code).render(a=a, b=b, both=listed([a, b]))
    assert page == "&lt;b&gt; and %(last)s &amp; Co"


def test_a_script_takes_a_language_with_three_plurals_and_another_order():
    polish = vars(language := Language("pl"))["catalogue"] = Catalog("pl")
    polish.add(("%(num)s Spiel", "%(num)s Spiele"), ("%(num)s gra", "%(num)s gry", "%(num)s gier"))
    polish.add("%(a)s vor %(b)s, 5 %%", "`%(b)s` ${po} \\ %(a)s, 5 %%")
    polish.add("Platz", "miejsce", context="seat")
    script = """import { decimal, pgettext, t } from "./common/language.js";
import { dealsWords } from "./rules/plurals.js";
const words = [t`${1} vor ${"x"}, 5 %`, pgettext("seat", t`Platz`), t`Platz`, decimal(1.5)];
console.log([...[1, 2, 5].map(dealsWords), ...words].join("|"));"""
    served = linked(translated_scripts(sources() | {"js/a.js": script}, language), ["js/a.js"])
    said = subprocess.check_output(["node", "--input-type=module", "-e", served], text=True)
    assert said == "1 gra|2 gry|5 gier|`x` ${po} \\ 1, 5 %|miejsce|Platz|1,5\n"
