from dataclasses import replace

import pytest
import segno

from app.documents import read_list
from app.sheets import QrCode, Sheet, blank_sheet
from app.sheets.layout import lay_out
from app.sheets.lettering import DIGIT_EM, LINE_HEIGHT, fitted, width_em, wrapped
from app.sheets.page import MM_PER_POINT, RIGHT
from tests.strategies import random_list

QR = QrCode("https://skat.example/ansehen/abcdefghijklmnopqrstuv", "Liste online ansehen")


@pytest.mark.parametrize("seed", range(40))
def test_nothing_of_a_random_list_is_lost_or_leaves_the_paper(seed):
    document = random_list(seed, deals=48 if seed % 2 else None)
    document["players"] = [name.ljust(40, "W") for name in document["players"]]
    pages = lay_out(Sheet(read_list(document), qr=QR)).pages
    texts = [text for page in pages for text in page.texts]
    assert set(document["players"]) <= {text.text.replace("\n", "") for text in texts}
    for text in texts:
        em, lines = text.size * MM_PER_POINT, text.text.split("\n")
        assert text.top + len(lines) * em * LINE_HEIGHT < 290
        if text.classes == "figures":
            assert text.left + len(text.text) * DIGIT_EM * em < RIGHT
        else:
            assert max(width_em(line, bold="bold" in text.classes) for line in lines) * em <= (
                text.width + 0.01
            )


@pytest.mark.parametrize(("seats", "length"), [(3, 36), (4, 48), (5, 60), (4, 96), (3, 1000)])
def test_blank_rows_are_tall_enough_to_write_in(seats, length):
    sheet = replace(blank_sheet(seats, "seeger_fabian", length=length), qr=QR)
    numbers = []
    for page in lay_out(sheet).pages:
        rows = [text for text in page.texts if text.classes == "figures"]
        assert rows[1].top - rows[0].top >= 4.3
        assert int(rows[0].text) % seats == 1
        numbers += [int(row.text) for row in rows]
    assert numbers == list(range(1, length + 1))


def test_the_code_has_the_dark_modules_of_its_address():
    code = lay_out(replace(blank_sheet(4, "plain"), qr=QR)).pages[0].code
    drawn = set()
    for run in code.path.split("M")[1:]:
        x, y, length = map(int, run.partition("v")[0].replace("h", " ").split())
        drawn |= {(x + step, y) for step in range(length)}
    matrix = segno.make(QR.address, error="l", micro=False).matrix
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}


def test_a_name_gets_smaller_before_it_is_split():
    lines, size = fitted("Дмитрий", 3.5, 10, 10, bold=True)
    assert lines == ["Дмитрий"]
    assert size < 3.5


def test_a_payment_stays_on_one_line():
    payments = "Tom zahlt 1 € an Mia · Lena zahlt 2 € an Mia"
    assert wrapped(payments, 16) == ["Tom zahlt 1 € an Mia ·", "Lena zahlt 2 € an Mia"]
