"""What a website consists of, before any of it is rendered."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.documents.club import Logo
from app.web.common.slots import View

HOME = "index.html"
FRAME = "rahmen.html"
TABLE_PDF = "tabelle.pdf"

Link = Callable[[str], str]
"""Turns a file's path within the website into its address, as seen from one page."""


class Page(NamedTuple):
    template: str
    values: Callable[[Link], View]


Source = Page | Callable[[], bytes]
Sources = Iterator[tuple[str, Source]]
"""Each file's path, and what makes it."""


def is_pdf(path: str) -> bool:
    return path.endswith(".pdf")


class PlannedLogo(NamedTuple):
    """A club's logo, or the lack of one, within the website's `folder`."""

    logo: Logo | None
    folder: str = ""

    def sources(self) -> Sources:
        if logo := self.logo:
            yield self._path(logo), lambda: logo.image

    def address(self, link: Link, *, framed: bool = False) -> str:
        """Empty without a logo. A page for a frame holds the picture itself: see `markup.py`."""
        if not self.logo:
            return ""
        return self.logo.data_uri if framed else link(self._path(self.logo))

    def _path(self, logo: Logo) -> str:
        return self.folder + logo.media_type.replace("image/", "logo.")
