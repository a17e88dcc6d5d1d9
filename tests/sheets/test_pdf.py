import re
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from app.documents import read_list
from app.rules import score
from app.rules.words import points
from app.sheets import QrCode, Sheet, blank_sheet
from tests.sheets.pdfs import NAMES, evening, kreuz, pages, sheet_of
from tests.strategies import random_list


@pytest.mark.parametrize(
    ("seats", "scoring", "count", "footer"),
    [
        (3, "seeger_fabian", 1, "der anderen × 40"),
        (4, "seeger_fabian", 1, "der anderen × 30"),
        (5, "seeger_fabian", 2, "der anderen × 24"),
        (4, "plain", 1, "Spielpunkte Platz Unterschrift"),
        (3, "bierlachs", 1, "Minuspunkte Platz Unterschrift"),
    ],
)
def test_a_blank_sheet_has_the_footer_of_its_scoring(renderer, seats, scoring, count, footer):
    printed = pages(renderer.sheet_pdf(blank_sheet(seats, scoring, names=["", "Tom"])))
    assert len(printed) == count
    assert footer in printed[-1]
    assert re.search(f"Spieler 1 .*Tom .*Spieler {seats} ", printed[-1])


def test_a_blank_bierlachs_leaves_the_limit_to_the_table(renderer):
    (text,) = pages(renderer.sheet_pdf(blank_sheet(3, "bierlachs")))
    assert "Bierlachs bis __" in text
    assert "501" not in text


def test_48_deals_fit_one_a4_page_with_the_longest_names(renderer):
    names = [letter * 40 for letter in "WMЖШ"]
    sheet = sheet_of(
        *evening(48), players=names, scoring="seeger_fabian", length=48, title="W" * 100
    )
    pdf = renderer.sheet_pdf(replace(sheet, qr=QrCode("https://skat.example/", "Online")))
    (text,) = pages(pdf)
    assert "Ergebnis: A + B + C 1032 1032 1032 1032" in text
    assert all(name in text.replace(" ", "") for name in names)
    box = PdfReader(BytesIO(pdf)).pages[0].mediabox
    assert (round(box.width), round(box.height)) == (595, 842)


def test_names_of_any_european_script_are_text_in_our_embedded_font(renderer):
    names = ["Özlem", "Łukasz", "Дмитрий", "Nguyễn", "Νίκος"]
    pdf = renderer.sheet_pdf(sheet_of(players=names, length=5))
    assert all(name in pages(pdf)[0] for name in names)
    fonts = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    assert len(fonts) == 2
    for font in fonts:
        assert "Skatliste-Inter" in font["/BaseFont"]
        assert "/FontFile3" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_markup_in_users_words_stays_text(renderer):
    words = ["<b>Tom</b>", "{{ 7*7 }}", "</div>&amp;"]
    sheet = sheet_of(kreuz(1, note="<img src=x>"), players=words, title="</title><i>")
    (text,) = pages(renderer.sheet_pdf(sheet))
    assert all(word in text for word in [*words, "<img src=x>", "</title><i>"])


def test_a_long_list_repeats_the_head_and_carries_the_totals_over(renderer):
    first, second = pages(renderer.sheet_pdf(sheet_of(*evening(96), length=96, title="Marathon")))
    carried = "Übertrag" + " 432 12 0" * 4
    assert all(text in page for page in (first, second) for text in (carried, "Marathon", "Jürgen"))
    assert "Spielpunkte 864 864 864 864" in second
    assert "Unterschrift" not in first
    assert "Seite 2 von 2" in second


def test_a_half_played_list_leaves_rows_and_footer_to_the_pen(renderer):
    (text,) = pages(renderer.sheet_pdf(sheet_of(kreuz(1), scoring="seeger_fabian", length=4)))
    assert "1 12 2 36 36 1 2 3 4 Zwischenstand mit Zuschlägen nach Spiel 1 0 86 0 0" in text
    assert "Ergebnis: A + B + C Platz Unterschrift" in text


def test_a_list_kept_on_paper_prints_its_footer(renderer):
    totals = [{"game_points": 300 + seat, "won": 8, "lost": 2} for seat in range(4)]
    (text,) = pages(renderer.sheet_pdf(sheet_of(totals=totals, scoring="seeger_fabian")))
    assert "Ergebnis: A + B + C 780 781 782 783 Platz 4. 3. 2. 1." in text
    assert "Grundwert" not in text


def test_a_table_without_pub_rules_sees_none(renderer):
    (text,) = pages(renderer.sheet_pdf(sheet_of(*evening(4), length=4)))
    assert not re.search("Vereinbart|Kontra|Bock|Ramsch|€|Kasse|nicht am Tisch", text)


def test_a_pub_evening_says_what_was_agreed_and_who_pays_whom(renderer):
    rules = {"kontra": True, "stake_cents": 0.5, "loss_fee_cents": [50]}
    deal = kreuz(1, won=False, doublings=1)
    (text,) = pages(renderer.sheet_pdf(sheet_of(deal, players=NAMES[:3], length=1, rules=rules)))
    assert "Vereinbart: Kontra und Re · 0,5 Cent je Punkt" in text
    assert "Gewinn oder Verlust +0,72 € −1,44 € +0,72 €" in text
    assert "Tom zahlt 0,72 € an Lena · Tom zahlt 0,72 € an Mia · In die Kasse gehen 0,50 €" in text


def test_a_finished_bierlachs_names_who_lost(renderer):
    sheet = sheet_of(kreuz(1), scoring="bierlachs", length=1)
    assert "Mia und Jürgen haben den Bierlachs verloren." in pages(renderer.sheet_pdf(sheet))[0]


@pytest.mark.parametrize("seed", range(4))
def test_eight_who_come_and_go_fit_one_page_with_their_totals(renderer, seed):
    document = random_list(seed, deals=48, players=8)
    result = score(read_list(document | {"length": 40}))
    (text,) = pages(renderer.sheet_pdf(Sheet(result.list)))
    assert " ".join(points(player.total) for player in result.players) in text
    assert " ".join(f"{player.won} / {player.lost}" for player in result.players) in text


def test_many_notes_follow_on_a_page_of_their_own(renderer):
    deals = [deal | {"note": "Lange Geschichte. " * 10} for deal in evening(8)]
    sheet, notes = pages(renderer.sheet_pdf(sheet_of(*deals, length=8)))
    assert "Geschichte" not in sheet
    assert "Spiel 8: Lange Geschichte." in notes
