"""Reading a PDF back."""

from io import BytesIO

from pypdf import PdfReader

from app.documents import read_list
from app.sheets import Sheet

NAMES = ["Lena", "Tom", "Mia", "Jürgen"]
# Chromium prints "ff" as one letter, also in a link's random token.
LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def pages(pdf):
    """Each page's text, with single spaces."""
    texts = (page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    return [" ".join(text.translate(LIGATURES).split()) for text in texts]


def sheet_of(*deals, **head):
    return Sheet(read_list({"players": NAMES, "deals": list(deals)} | head))


def kreuz(declarer, **more):
    """Kreuz mit 2, worth 36."""
    return {"declarer": declarer, "game": "kreuz", "spitzen": 2, "won": True} | more


def evening(count):
    """For four: Vorhand wins 36 in every deal."""
    return [kreuz((row + 1) % 4) for row in range(count)]
