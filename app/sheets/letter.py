"""Fits a finished PDF of A4 pages onto US Letter, so that no document needs a second layout."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfWriter, Transformation
from pypdf.generic import (
    ArrayObject,
    ContentStream,
    DictionaryObject,
    FloatObject,
    NameObject,
    RectangleObject,
)

_SHORT, _LONG = 612, 792
# 94 % would fit. This much keeps a sheet's last line a quarter of an inch from the edge, which is
# the margin that many printers need.
_SCALE = 0.93
_BOXES = ("/MediaBox", "/CropBox", "/BleedBox", "/TrimBox", "/ArtBox")


def on_letter(pdf: bytes) -> bytes:
    """Each page is scaled and centred, upright or across as it was. Links and bookmarks follow."""
    writer = PdfWriter(clone_from=BytesIO(pdf))
    writer.pdf_header = pdf[: len("%PDF-1.7")].decode()
    moves = {page.indirect_reference: _fit(page) for page in writer.pages}
    outline: Any = writer.root_object.get("/Outlines", DictionaryObject()).get_object()
    for target in _targets(outline):
        target[2:4] = map(FloatObject, moves[target[0]].apply_on(target[2:4]))
    output = BytesIO()
    writer.write(output)
    return output.getvalue()


def _fit(page: PageObject) -> Transformation:
    """Returns how the page's points have moved."""
    old = page.mediabox
    width, height = (_LONG, _SHORT) if old.width > old.height else (_SHORT, _LONG)
    left, bottom = (width - old.width * _SCALE) / 2, (height - old.height * _SCALE) / 2
    move = Transformation().scale(_SCALE).translate(left, bottom)
    _redraw(page, move)
    for box in _BOXES:
        if box in page:
            page[NameObject(box)] = RectangleObject((0, 0, width, height))
    for annotation in page.annotations or ():
        corners: Any = annotation.get_object()["/Rect"]
        corners[:] = map(FloatObject, [*move.apply_on(corners[:2]), *move.apply_on(corners[2:])])
    return move


def _redraw(page: PageObject, move: Transformation) -> None:
    """Turns the page's content into a form, which the page then draws.

    So it is not parsed, ends at the old page's edges, and takes its patterns along.
    """
    form: Any = page.pop("/Contents").get_object()
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = page.mediabox
    form[NameObject("/Matrix")] = ArrayObject(map(FloatObject, move.ctm))
    form[NameObject("/Resources")] = page.raw_get("/Resources")
    forms = DictionaryObject({NameObject("/A4"): form.indirect_reference})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    content = ContentStream(None, None)
    content.set_data(b"/A4 Do")
    page.replace_contents(content)


def _targets(parent: Any) -> Iterator[Any]:
    """Where the bookmarks below `parent` lead: each is [page, /XYZ, x, y, zoom]."""
    bookmark = parent.get("/First")
    while bookmark:
        bookmark = bookmark.get_object()
        yield bookmark["/Dest"]
        yield from _targets(bookmark)
        bookmark = bookmark.get("/Next")
