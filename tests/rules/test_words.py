import pytest

from app.rules import RuleError
from app.rules.words import clean_names, clean_text, euros, listed


def test_a_name_is_kept_with_single_spaces_and_composed_accents():
    assert clean_names([" O\u0308zlem\u00a0 K.\n"]) == ("Özlem K.",)


def test_a_letter_of_four_parts_counts_as_one():
    assert clean_text("title", "Titel", "\u03b1\u0313\u0300\u0345" * 5, 5) == "\u1f82" * 5


@pytest.mark.parametrize("name", ["tom", "", "To\x00m", "\u202eTom", "x" * 41, "\u0301\u0316" * 99])
def test_a_bad_name_is_refused_at_its_place(name):
    with pytest.raises(RuleError, match=r"^Spieler 2: ") as refused:
        clean_names(["Tom", name])
    assert refused.value.field == "players.1"


def test_money_and_names_are_written_the_german_way():
    assert [euros(-5), euros(1230)] == ["−0,05\u00a0€", "12,30\u00a0€"]
    assert listed(["Lena", "Tom", "Mia"]) == "Lena, Tom und Mia"
