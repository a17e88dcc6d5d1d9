"""Walks every screen and PDF in English, and finds no German."""

import re
import subprocess
from io import BytesIO
from pprint import pformat
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest

from tests.browser import every_screen
from tests.browser.every_screen import FIVE
from tests.language.german import Markup, german_in

# These are neither pages nor PDFs.
WORDLESS = re.compile(
    r"^/(api|static|farbe|healthz|oembed|manifest)|\.(svg|png|js|json|zip|xlsx)$|/logo/|/stand$"
)

# Embeds have none, and the writing page has it on the screen of its menu.
SWITCHLESS = re.compile(r"rahmen|/einbetten/|/liste/\w{32}\?(?!ansicht=menue)")


class Client:
    """Stands in for the server that `every_screen` fills."""

    def __init__(self, client):
        self.client = client

    def json(self, method, address, body=None):
        reply = self.client.open(address, method=method, json=body)
        assert reply.status_code < 300, reply.text
        return reply.json


@pytest.fixture
def configuration():
    return {"rate_limit": False}


def unlinked(server):
    """The pages and PDFs that only a form or a script leads to."""
    desk = every_screen.desk_screens(server)[0]
    group = server.json("POST", "/api/v1/groups", {"title": "Skat", "members": FIVE})["links"]
    file = BytesIO(b"Date,Wolfgang,Mia,Hannelore\n2026-03-05,310,20,-45\n2026-03-12,5,120,45\n")
    imported = server.client.post(f"{group['api']}/import", data={"file": (file, "2026.csv")}).json
    members = server.json("GET", group["api"])["members"]
    totals = {"date": "2026-04-02"} | {f"total-{one['id']}": 40 for one in members}
    return [
        *("/geraet", "/link", "/runde/ohne-netz", "/blank.pdf", "/turnier/import"),
        *(f"{desk}/{name}.pdf" for name in ("startkarten", "urkunden", "tische")),
        f"{desk}/teilnehmer/import",
        f"{group['edit']}/ergebnis/geloescht?{urlencode({'zahlen': urlencode(totals)})}",
        f"{group['edit']}/import/{imported['id']}",
    ]


def all_starts(server):
    features = (getattr(every_screen, f"{name}_screens") for name in every_screen.FEATURES)
    return [*(address for screens in features for address in screens(server)), *unlinked(server)]


def in_english(address):
    return f"{address}{'&' if '?' in address else '?'}lang=en"


def kind_of(address):
    """The same for addresses that differ only in their ids, numbers and names."""
    parts = urlsplit(address)
    query = {
        (name, value * (name in every_screen.CHOOSING)) for name, value in parse_qsl(parts.query)
    }
    return re.sub(r"\b[0-9a-f]*\d[0-9a-f]*\b", "#", parts.path), frozenset(query)


def walk(client, starts):
    """Opens the `starts`, and one of each kind of address that they lead to."""
    waiting, seen = [urljoin("http://localhost", in_english(one)) for one in starts], set()
    for address in waiting:
        reply = client.get(address)
        markup = Markup(reply.text if reply.mimetype == "text/html" and not reply.location else "")
        yield address, reply, markup
        links = [reply.location] if reply.location else markup.links
        for target in (urljoin(address, link).partition("#")[0] for link in links):
            if (reply.location or is_followed(target)) and kind_of(target) not in seen:
                seen.add(kind_of(target))
                waiting.append(target)


def is_followed(address):
    """Each way to a website would start a long job, so those pages are among the starts."""
    _, host, path, *_ = urlsplit(address)
    return host == "localhost" and not (WORDLESS.search(path) or path.endswith("/website"))


def text_of(reply, markup):
    if reply.mimetype == "application/pdf":
        return subprocess.check_output(["pdftotext", "-", "-"], input=reply.data).decode()
    return reply.text if reply.mimetype == "text/csv" else markup.text


def test_every_screen_and_pdf_is_english(app, client):
    routes, reached, faults = app.url_map.bind("localhost"), set(), {}
    for address, reply, markup in walk(client, all_starts(Client(client))):
        if reply.status_code < 400:
            reached.add(routes.match(urlsplit(address).path, return_rule=True)[0].rule)
        found = german_in(text_of(reply, markup), every_screen.TYPED)
        if markup.language not in (None, "en"):
            found = ["The link loses the language."]
        if markup.language and not (markup.switches or SWITCHLESS.search(address)):
            found.append("The page has no switch.")
        if found:
            faults[address] = found[:5]
    assert not faults, pformat(faults, width=200)
    readable = {rule.rule for rule in app.url_map.iter_rules() if "GET" in rule.methods}
    missed = sorted(rule for rule in readable - reached if not WORDLESS.search(rule))
    assert not missed, pformat(missed)


@pytest.mark.parametrize(
    "text", ["Game 3 gewonnen", "Größe", "„Lena“", "on 31.12.2026", "1,50 €", "Montag, 7 PM"]
)
def test_the_walk_notices_german(text):
    assert german_in(text)


def test_the_walk_takes_skats_own_words_and_users_names():
    assert german_in("Jürgen: Grand Hand, Schneider, €1.50, Dec 31, 2026", ["Jürgen"]) == []
