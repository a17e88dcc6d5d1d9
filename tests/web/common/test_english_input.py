"""What people type into the shared fields on an English page, and what depends on the language."""

import datetime

import pytest
from werkzeug.datastructures import MultiDict
from wtforms import Form

from app.language import GERMAN, languages, phrase, speaking, translated
from app.web.common.clock_words import time_of_day
from app.web.common.forms.dates import TypedDateField, parse_date
from app.web.common.forms.euros import parse_euros
from app.web.common.forms.fields import ChoiceField
from app.web.common.forms.numbers import parse_number
from app.web.common.previews import Preview, png

NEW_YEARS_EVE = datetime.date(2026, 12, 31)


class Sample(Form):
    date = TypedDateField("Date")
    choice = ChoiceField("Choice", {"a": phrase("Herunterladen"), "b": "CSV"})


@pytest.fixture(autouse=True)
def english():
    with speaking(languages()["en"]):
        yield


def refusal_of(parse, typed):
    with pytest.raises(ValueError, match=r"\w") as refused:
        parse(typed)
    return translated(str(refused.value))


@pytest.mark.parametrize(
    "typed",
    [
        *("Dec 31, 2026", "dec. 31 26", "Thursday, December 31st, 2026", "Dec-31-2026"),
        *("31 December 2026", "the 31st of December 2026", "Thu 31 Dec 2026", "31. Dezember 2026"),
        *("2026-12-31", "12/31/2026", "31/12/2026", "12/31/26", "31.12.2026", "12.31.2026"),
    ],
)
def test_a_date_is_read_in_either_order(typed):
    assert parse_date(typed) == NEW_YEARS_EVE


@pytest.mark.parametrize(
    ("typed", "month", "day"), [("4/4/2026", 4, 4), ("3.4.2026", 4, 3), ("May 3, 2026", 5, 3)]
)
def test_small_numbers_are_taken_where_their_order_is_clear(typed, month, day):
    assert parse_date(typed) == datetime.date(2026, month, day)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4/2026", "In “3/4/2026”, either number could be the month."),
        ("2/30/2026", "There is no such date."),
        ("13/13/2026", "There is no such date."),
        ("Foo 3, 2026", "“Foo” is not a month."),
        ("Dec 2026", "Enter the month, day and year, such as Dec 26, 2026."),
    ],
)
def test_a_refused_date_names_its_cause(typed, cause):
    assert refusal_of(parse_date, typed).startswith(cause)


def test_a_date_field_reads_what_it_shows():
    shown = Sample(date=NEW_YEARS_EVE).date._value()
    assert (shown, parse_date(shown)) == ("Dec 31, 2026", NEW_YEARS_EVE)


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        *(("12.50", 1250), ("12,50", 1250), (".5", 50), ("1,200", 120_000), ("1,200.50", 120_050)),
        *(("$5", 500), ("€5", 500), ("5 dollars", 500), ("5 euros", 500), ("50¢", 50), ("50c", 50)),
    ],
)
def test_amounts(typed, cents):
    assert parse_euros(typed) == cents


def test_a_point_does_not_part_thousands():
    assert "after the decimal point" in refusal_of(parse_euros, "1.200")
    assert [parse_number(typed) for typed in ("-1,200", "1.200", "1,20")] == [-1200, None, None]


def test_german_pages_read_as_germans_write():
    with speaking(GERMAN):
        assert parse_date("3/4/2026") == datetime.date(2026, 4, 3)
        assert (parse_euros("1.200"), parse_number("1.200")) == (120_000, 1200)
        assert parse_number("1,200") is None


@pytest.mark.parametrize("code", ["de", "en"])
@pytest.mark.parametrize("typed", ["A", "herunterladen", "DOWNLOAD"])
def test_a_choice_is_known_by_its_label_in_any_language(code, typed):
    with speaking(languages()[code]):
        assert Sample(MultiDict({"choice": typed})).choice.data == "a"


def test_a_time_of_day_has_twelve_hours():
    evening = datetime.datetime(2026, 12, 31, 20, 30, tzinfo=datetime.UTC)
    assert time_of_day(int(evening.timestamp())) == "9:30\u00a0PM CET"


def test_a_preview_differs_by_language():
    preview = Preview(title="Skat", verdict=phrase("Nicht gefunden"))
    tag, picture = preview.tag, png(preview)
    assert preview.description == "Not found"
    with speaking(GERMAN):
        assert preview.tag != tag
        assert png(preview) != picture
