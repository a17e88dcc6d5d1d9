"""Installed outside the checkout, with no more than its declared dependencies."""

import io
import re
import subprocess
import sys
import urllib.request
import venv
from importlib.metadata import distributions
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.install.environments import lend
from tests.servers import ROOT, Server, clean_environment
from tests.web.webspace.website.reading import assert_whole, unzipped


def python(*arguments, **environment):
    command = [sys.executable, "-m", *arguments]
    subprocess.run(command, env=clean_environment(**environment), check=True)


def wheel(folder):
    """Built by way of the source archive, so that a file missing from either shows."""
    python("build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def last_commit(_):
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, last_commit])
def server(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    venv.create(home / "venv", symlinks=True)
    lend(["hatchling"], home / "builder")
    python(
        *("pip", "--python", home / "venv/bin/python", "install", request.param(home)),
        *("--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--no-cache-dir"),
        PYTHONPATH=home / "builder",
    )
    (packages,) = home.glob("venv/lib/*/site-packages")
    (skatliste,) = distributions(path=[str(packages)])
    lend(skatliste.requires, packages)
    with Server(command=[home / "venv/bin/skatliste"], cwd=home) as running:
        yield running


@pytest.fixture(scope="module")
def state(server):
    created = server.json("POST", "/api/v1/lists", {"players": ["Özlem", "Łukasz", "Дмитрий"]})
    deal = {"declarer": 0, "game": "grand", "spitzen": 4, "hand": True, "won": True}
    return server.json("POST", f"{created['links']['api']}/deals", deal)


@pytest.mark.parametrize(("query", "words"), [("", "Liste starten"), ("?lang=en", "Start list")])
def test_serves_the_start_page_with_its_files(server, query, words):
    page = server.request("GET", f"/{query}").body.decode()
    assert words in page
    files = re.findall(r'(?:href|src)="([^"]+\.(?:css|js)\b[^"]*)"', page)
    assert {server.request("GET", file).status for file in files} == {200}


def test_saves_a_deal(server, state):
    assert server.json("GET", state["links"]["view_api"])["result"]["players"][0]["total"] == 144


def test_reads_a_workbook(server, state):
    book = io.BytesIO(server.request("GET", state["links"]["xlsx"]).body)
    boundary, body = encode_multipart({"file": FileStorage(book, "liste.xlsx")})
    kind = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
    request = urllib.request.Request(f"{server.url}/api/v1/import", body, kind)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        assert b"grand" in reply.read()


def test_renders_the_sheet(server, state):
    (sheet,) = PdfReader(io.BytesIO(server.request("GET", state["links"]["pdf"]).body)).pages
    for word in ["Özlem", "Łukasz", "Дмитрий", "144"]:
        assert word in sheet.extract_text()


def test_exports_the_serverless_app(server, tmp_path):
    command = [*server.command, "export-app", "skat"]
    subprocess.run(command, cwd=tmp_path, env=clean_environment(), check=True)
    with ZipFile(io.BytesIO(server.request("GET", "/skatliste-app.zip").body)) as archive:
        names = archive.namelist()
        assert archive.read("index.html") == (tmp_path / "skat/index.html").read_bytes()
    assert all((tmp_path / "skat" / name).is_file() for name in names)
    assert {"nano.js", "4-spieler-einfach.pdf"} <= {name.rpartition("/")[2] for name in names}


def test_exports_the_results_as_a_website(server, tmp_path):
    terms = {"title": "Pokal", "players": ["Özlem", "Tom", "Mia"]}
    links = server.json("POST", "/api/v1/competitions", terms)["links"]
    server.json("POST", f"{links['api']}/series", {"seating": "draw"})
    command = [*server.command, "export-website", links["view"], "skat"]
    settings = clean_environment(SKATLISTE_INSTANCE=server.instance)
    subprocess.run(command, cwd=tmp_path, env=settings, check=True)
    files = unzipped(server.request("GET", links["website"]).body)
    assert_whole(files)
    assert all((tmp_path / "skat" / name).is_file() for name in files)
    (sheet,) = PdfReader(tmp_path / "skat/liste/serie-1-tisch-1.pdf").pages
    assert "Özlem" in sheet.extract_text()
