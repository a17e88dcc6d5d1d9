"""Words and numbers, in both languages."""

import pytest

from app.rules import words
from tests.twin.equal import assert_twins


def test_every_character_is_kept_cleaned_or_refused_alike():
    codes = [*range(0x250), *range(0x1FF0, 0x2080), 0x3000, 0xD800, 0xFEFF, 0xFFFE, 0x1F0A1]
    texts = [f"{chr(code)}a{chr(code)}\u0308 {chr(code)}" for code in codes]
    texts += ["🂡" * 6, "🂡" * 7, "u\u0308" * 6, "u\u0308" * 7, " " * 99]
    assert_twins("words", "cleanText", words.clean_text, (["note", "Notiz", t, 6] for t in texts))


def test_names_clash_alike():
    pairs = [("Özlem", "özlem"), ("O\u0308z", "Öz"), ("Strauß", "STRAUSS"), ("İ", "i"), ("a", " ")]
    calls = ([pair] for pair in pairs)
    assert_twins("words", "cleanNames", lambda names: list(words.clean_names(names)), calls)


@pytest.mark.parametrize("name", ["points", "signed", "euros"])
def test_numbers_are_written_alike(name):
    numbers = [*range(-1100, 1100), 123_456_789_015]
    assert_twins("words", name, getattr(words, name), ([number] for number in numbers))


def test_names_are_listed_alike():
    assert_twins("words", "listed", words.listed, ([list("ABCD"[:n])] for n in range(5)))
