"""WeasyPrint itself. Importing this needs Pango; it is for one thread of the worker process."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from app.resources import STATIC, TEMPLATES
from app.sheets.markup import sheets_html
from app.sheets.sheet import Sheet

_STATIC = STATIC.resolve()


class _OwnFiles(URLFetcher):  # type: ignore[misc]
    """Refuses everything but our static files and data: addresses."""

    def fetch(self, url: str, headers: object = None) -> object:
        address = urlsplit(url)
        local = address.scheme == "file" and not address.netloc
        ours = local and Path(url2pathname(address.path)).resolve().is_relative_to(_STATIC)
        if not (ours or address.scheme == "data"):
            raise ValueError("Only the application's own files are printed.")
        return super().fetch(url, headers)


class Engine:
    """Renders PDFs, and reuses the fonts and the parsed styles from one document to the next."""

    def __init__(self) -> None:
        self._fonts = FontConfiguration()
        self._source = {"base_url": f"{_STATIC.as_uri()}/", "url_fetcher": _OwnFiles()}
        self._paper, self._sheet = self._style("paper.css"), self._style("sheet.css")

    def sheets(self, sheets: Sequence[Sheet]) -> bytes:
        return self._pdf(sheets_html(sheets), [self._paper, self._sheet])

    def html(self, html: str) -> bytes:
        return self._pdf(html, [self._paper])

    def joined(self, documents: Sequence[bytes]) -> bytes:
        """One PDF of many, under the title of the first."""
        # Imported here, so that only a worker that joins PDFs has pypdf in memory.
        from pypdf import PdfReader, PdfWriter

        writer = PdfWriter(clone_from=PdfReader(BytesIO(documents[0])))
        for document in documents[1:]:
            writer.append(BytesIO(document), import_outline=False)
        if b"/Image" in documents[0]:
            # Each part has a copy of the logo. Transparent ones match only once their masks do.
            writer.compress_identical_objects()
            writer.compress_identical_objects()
        output = BytesIO()
        writer.write(output)
        return output.getvalue()

    def letter(self, pdf: bytes) -> bytes:
        # Imported here for the same reason.
        from app.sheets.letter import on_letter

        return on_letter(pdf)

    def _style(self, name: str) -> object:
        text = (TEMPLATES / "sheets" / name).read_text(encoding="utf-8")
        return CSS(string=text, font_config=self._fonts, **self._source)

    def _pdf(self, html: str, styles: list[object]) -> bytes:
        document = HTML(string=html, **self._source)
        return bytes(document.write_pdf(stylesheets=styles, font_config=self._fonts))
