"""A sheet is laid out in its own language, wherever that happens."""

from dataclasses import replace
from io import BytesIO

from pypdf import PdfReader

from app.documents import read_list
from app.language import GERMAN, languages, speaking
from app.sheets import Sheet, blank_sheet
from app.sheets.layout import lay_out

ENGLISH = languages()["en"]


def text_of(pdf):
    return "\n".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)


def test_the_same_sheet_is_cached_once_for_each_language(renderer):
    german = blank_sheet(3, "plain", length=3)
    with speaking(ENGLISH):
        english = blank_sheet(3, "plain", length=3)
    assert english == replace(german, language=ENGLISH)
    assert "Unterschrift" in text_of(renderer.sheet_pdf(german))
    assert "Signature" in text_of(renderer.sheet_pdf(english))
    assert "Signature" in text_of(renderer.booklet([english]).pdf())


def test_a_caption_leaves_out_the_doublings_that_have_columns():
    deal = {"kind": "value", "declarer": 1, "value": 48, "won": True, "doublings": 2, "bock": True}
    skat_list = read_list({"players": ["Ann", "Bob", "Cy"], "deals": [deal], "date": "2026-03-12"})
    for language, expected in (
        (ENGLISH, {"Game value 48", "Date: Mar 12, 2026"}),
        (GERMAN, {"Spielwert 48", "Datum: 12.03.2026"}),
    ):
        [page] = lay_out(Sheet(skat_list, language=language)).pages
        assert expected <= {text.text for text in page.texts}
