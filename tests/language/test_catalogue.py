"""Every word is marked, and every catalogue has exactly the source's messages."""

from functools import cache

import pytest
from babel.messages import Catalog
from jinja2 import Environment, nodes

from app import catalogue
from app.language import GERMAN, languages
from app.resources import TEMPLATES
from app.web.assets.files import scripts
from app.web.assets.literals import take_literals
from tests.language.german import ENGLISH, Markup, german_in

MARKERS = ("t", "gettext", "ngettext", "pgettext")
source = cache(catalogue.extracted)


@pytest.mark.parametrize("code", languages().keys() - {GERMAN.code})
def test_no_translation_is_missing_stale_or_broken(code):
    assert list(catalogue.faults(languages()[code].catalogue, source())) == []


def held(*messages):
    one = Catalog("en")
    for german, english, *flags in messages:
        one.add(german, english, flags=flags)
    return one


@pytest.mark.parametrize(
    ("translations", "fault"),
    [
        ([], "Missing"),
        ([("<b>%(name)s</b> gibt", "")], "Missing"),
        ([("<b>%(name)s</b> gibt", "<b>%(name)s</b> deals", "fuzzy")], "Marked fuzzy"),
        ([("<b>%(name)s</b> gibt", "<b>%(name)s</b> deals"), ("Alt", "Old")], "Stale"),
        ([("<b>%(name)s</b> gibt", "<b>%(player)s</b> deals")], "Other placeholders"),
        ([("<b>%(name)s</b> gibt", "%(name)s deals")], "Other markup"),
        ([("<b>%(name)s</b> gibt", '<b>%(name)s</b> "deals"')], "Other markup"),
        ([("<b>%(name)s</b> gibt", "<b>%(name)s</b> 100%")], "A percent sign that is not doubled"),
    ],
)
def test_the_check_names_the_fault(translations, fault):
    [found] = catalogue.faults(held(*translations), held(("<b>%(name)s</b> gibt", "")))
    assert found.startswith(f"{fault}: ")


def test_a_further_language_begins_as_one_file_with_its_own_plurals(tmp_path):
    wanted = held((("%(num)s Spiel", "%(num)s Spiele"), ("", "")))
    catalogue.update(tmp_path / "pl.po", wanted)
    polish = catalogue.read(tmp_path / "pl.po")
    assert polish["%(num)s Spiel"].string == ("", "", "")


def _unmarked_words(template):
    """Its text, and its strings but for keys and addresses, which have no capital or blank."""
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(template)
    calls = [one for one in tree.find_all(nodes.Call) if getattr(one.node, "name", "") in MARKERS]
    marked = {id(argument) for call in calls for argument in call.args[:2]}
    strings = [str(one.value) for one in tree.find_all(nodes.Const) if id(one) not in marked]
    markup = Markup(" ".join(one.data for one in tree.find_all(nodes.TemplateData)))
    return " ".join([markup.text, *(one for one in strings if one[:1].isupper() or " " in one)])


def test_no_template_has_german_outside_a_message():
    found = {
        path.name: words
        for path in TEMPLATES.rglob("*.html")
        if (words := german_in(_unmarked_words(path.read_text("utf-8"))))
    }
    assert found == {}
    assert german_in(_unmarked_words('{{ t("Hilfe") if asked else "Zurück" }}'))


def _sentences(texts):
    """Keys, class names and addresses have no capital, or are single words."""
    worded = (text for text in texts if " " in text.strip() and not text.islower())
    return [found for text in worded for found in german_in(text)]


def test_no_english_script_has_a_german_sentence():
    found = {
        path: sentences
        for path, script in scripts(ENGLISH).items()
        if (sentences := _sentences(one for one in take_literals(path, script)[1] if one[0] != "/"))
    }
    assert found == {}
