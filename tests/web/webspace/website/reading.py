"""Reading an exported website back: its files, their words, and where their links lead."""

import posixpath
import re
from html import unescape
from html.parser import HTMLParser
from io import BytesIO
from zipfile import ZipFile

from pypdf import PdfReader
from pypdf.generic import StreamObject
from sqlalchemy import select

from app.store import schema

INVENTORY = "skatliste-website.txt"
_INNERMOST_PATTERN = re.compile(r"(?s)<(defs|noscript|template)\b(?:(?!<\1\b).)*?</\1>")


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        assert len(archive.namelist()) == len(set(archive.namelist()))
        return {name: archive.read(name) for name in archive.namelist()}


def exported(client, address):
    with client.get(address) as response:
        assert (response.status_code, response.mimetype) == (200, "application/zip")
        return unzipped(response.data)


def words_of(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def part(page, tag="main"):
    """The words in the first such element of a page."""
    markup = page if isinstance(page, str) else page.decode()
    # A live page has patterns for its scripts, one inside the other.
    while (bare := _INNERMOST_PATTERN.sub("", markup)) != markup:
        markup = bare
    return words_of(re.search(rf"(?s)<{tag}\b.*?</{tag}>", markup)[0])


class _Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.links, self.ids, self.tags = [], set(), set()
        self.feed(content.decode())

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.tags.add(tag)
        self.ids.add(given.get("id"))
        self.links += [given[name] for name in ("href", "src") if name in given]
        assert not [name for name in given if re.fullmatch("on.*|style|data-live", name)]


def assert_whole(files, outside=()):
    """Every link is relative and leads somewhere, and every file is reached from the start page."""
    pages = {path: _Page(content) for path, content in files.items() if path.endswith(".html")}
    due = ["index.html"]
    for path in due:
        if path.endswith(".css"):
            assert not re.search(rb"url\(|@import", files[path]), path
        page = pages.get(path)
        for link in page.links if page else ():
            if link in outside or link.startswith("data:image/"):
                continue
            assert re.fullmatch(r"\.\.?/[a-z0-9./#-]+|#[a-z-]+", link), (path, link)
            address, _, anchor = link.partition("#")
            joined = posixpath.join(posixpath.dirname(path), address)
            target = posixpath.normpath(joined) if address else path
            assert target in files, (path, link)
            assert not anchor or anchor in pages[target].ids, (path, link)
            due += [target] * (target not in due)
    unreached = files.keys() - {INVENTORY, *due}
    assert not unreached, unreached
    for path, page in pages.items():
        assert not page.tags & {"script", "noscript", "form", "button", "template"}, path
        assert re.search(r"Stand: \d\d\.\d\d\.\d{4}, \d\d:\d\d Uhr", part(files[path], "footer"))


def tokens(store):
    """Every token in the database, and the ids that only writers are told."""
    with store.database.reading() as connection:
        return {
            value
            for table in (schema.lists, schema.competitions, schema.groups)
            for row in connection.execute(select(table)).mappings()
            for name, value in row.items()
            if value and (name == "id" or name.endswith("_token"))
        }


def assert_not_told(files, secrets):
    for path, content in files.items():
        text = path + (_pdf_text(content) if path.endswith(".pdf") else content.decode("latin-1"))
        if path.endswith(".html"):
            text += words_of(content.decode())
        assert not [secret for secret in secrets if secret in text], path


def _pdf_text(content):
    """Its text, and all its objects with their streams unpacked."""
    pdf = PdfReader(BytesIO(content))
    assert not any(page.get("/Annots") for page in pdf.pages)
    objects = [pdf.get_object(number) for number in range(1, pdf.trailer["/Size"])]
    streams = [one.get_data().decode("latin-1") for one in objects if isinstance(one, StreamObject)]
    return "".join([*map(str, objects), *streams, *(page.extract_text() for page in pdf.pages)])
