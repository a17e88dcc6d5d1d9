"""What a visitor reads on a page, and everything that he can reach from it."""

import re
from html import unescape
from io import BytesIO
from unittest.mock import patch
from urllib.parse import urljoin
from zipfile import ZipFile

import segno
from pypdf import PdfReader

from app.sheets import Renderer

HOME = "http://localhost/"


def words(response):
    markup = re.sub(r"(?s)<template.*?</template>", "", response.text)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def crawl(client, start, secrets, within="/"):
    """Follows every link and QR code, asserts that no answer holds a secret, and returns them.

    `within` is a pattern for the beginning of the paths to follow.
    """
    due = list(start)
    for address in due:
        response, content = fetched(client, address)
        assert response.status_code < 500, address
        assert not (told := [secret for secret in secrets if secret in content]), (
            f"{address} {told}"
        )
        # The switch for the language would lead through all pages again.
        linking = re.sub(r"<a [^>]*hreflang[^>]*>", "", content)
        found = re.findall(r'(?:href|src|action)="([^"#]+)', linking) * (
            "html" in response.mimetype
        )
        found += re.findall(rf'{HOME}[^\s"<\\]+', unescape(content))
        reached = {urljoin(response.request.url, unescape(link)) for link in found}
        due += sorted(link for link in reached - set(due) if re.match(HOME[:-1] + within, link))
    return due


def fetched(client, address):
    """The answer, and as text its headers, its unpacked body and what its QR codes were given."""
    with (
        patch.object(segno, "make", wraps=segno.make) as codes,
        # A sheet's code is drawn in the render process.
        patch.object(
            Renderer, "sheet_pdf", autospec=True, side_effect=Renderer.sheet_pdf
        ) as sheets,
        client.get(address, follow_redirects=True) as response,
    ):
        parts = [str(hop.headers) for hop in (*response.history, response)]
        parts += _unpacked(response.get_data())
    parts += [call.args[0] for call in codes.call_args_list]
    parts += [call.args[1].qr.address for call in sheets.call_args_list if call.args[1].qr]
    return response, "\n".join(parts)


def _unpacked(data):
    if data.startswith(b"%PDF"):
        pdf = PdfReader(BytesIO(data))
        links = [note.get_object() for page in pdf.pages for note in page.get("/Annots", ())]
        return [str(pdf.metadata), str(links), *(page.extract_text() for page in pdf.pages)]
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            return [text for name in archive.namelist() for text in _unpacked(archive.read(name))]
    return [data.decode(errors="replace")]
