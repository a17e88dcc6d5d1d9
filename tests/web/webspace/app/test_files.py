"""The serverless app's files, from the command and as a download."""

import codecs
import html
import io
import json
import re
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from app import cli
from app.resources import STATIC
from tests.serverless.webspace import exported
from tests.servers import ROOT
from tests.sheets.pdfs import pages

ZIP = "/skatliste-app.zip"


def texts(files):
    return {name: it.decode("utf-8-sig") for name, it in files.items() if name.endswith(".html")}


def unzipped(response):
    assert response.headers["Content-Disposition"] == "attachment; filename=skatliste-app.zip"
    with ZipFile(io.BytesIO(response.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_every_address_is_a_file_of_the_folder():
    files = exported()
    for name, page in texts(files).items():
        for written in re.findall(r' (?:href|src|action|data-styles|data-library)="([^"]+)"', page):
            address = html.unescape(written)
            if address != "https://verein.test/wir" and not address.startswith(("?", "#")):
                path, _, anchor = address.removeprefix("./").partition("#")
                assert path.partition("?")[0] in files, (name, address)
                assert anchor in ("", "neu") or f'id="{anchor}"'.encode() in files[path]
    for icon in json.loads(files["manifest.json"])["icons"]:
        assert icon["src"].removeprefix("./") in files


def test_any_web_server_knows_the_names_and_types():
    for name in exported():
        assert re.fullmatch(r"[a-z0-9/_.-]+\.(html|css|js|json|png|svg|pdf)", name)


def test_every_page_states_its_encoding_and_its_policy():
    for name, page in texts(exported()).items():
        assert exported()[name].startswith(codecs.BOM_UTF8)
        [policy] = re.findall(r'http-equiv="Content-Security-Policy" content="([^"]+)"', page)
        assert html.unescape(policy).startswith("default-src 'none'; script-src 'self';")
        assert page.index(policy) < page.index("<link")


def test_what_needs_a_server_is_absent():
    everything = " ".join(texts(exported()).values())
    for words in ["Preisskat und Verein", "Feste Runde", "Mitlesen", "Excel", "PDF zum Drucken"]:
        assert words not in everything


def test_there_is_a_blank_sheet_for_each_table_and_scoring():
    blanks = {name: pages(it) for name, it in exported().items() if name.endswith(".pdf")}
    # German on A4, and English on both papers.
    assert len(blanks) == 3 * 9
    [sheet] = blanks["vordruck/4-spieler-seeger-fabian.pdf"]
    for words in ["Karo Ass", "Wertung: Seeger-Fabian", "Spieler 4", "47 48"]:
        assert words in sheet


def test_the_english_blank_sheets_come_in_both_papers():
    for name, size in [("letter-4-spieler", (612, 792)), ("4-spieler", (595, 842))]:
        path = f"vordruck/{name}-bierlachs.en.pdf"
        [page] = PdfReader(io.BytesIO(exported()[path])).pages
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        assert path in exported()["vordruck.en.html"].decode()
    assert b"letter" not in exported()["vordruck.html"]


def test_the_qr_library_is_the_pinned_package_unchanged():
    for file in (STATIC / "lean-qr").iterdir():
        assert file.read_bytes() == (ROOT / "node_modules/lean-qr" / file.name).read_bytes()


@pytest.mark.parametrize(
    "configuration", [{"club": "Betreiber", "impressum_url": "https://b.test/i"}]
)
def test_the_download_has_the_name_that_is_typed_and_never_the_operators(client):
    assert f'action="{ZIP}"' in client.get("/einbetten").text
    usual = unzipped(client.get(ZIP))
    assert usual.keys() == exported().keys() | {"skatliste-app.txt"}
    assert not re.search(r"Betreiber|b\.test", " ".join(texts(usual).values()))

    typed = {"verein": "Pik <7>", "impressum": "", "datenschutz": " www.pik7.test/daten "}
    own = unzipped(client.get(ZIP, query_string=typed))
    everything = " ".join(texts(own).values())
    assert "Pik &lt;7&gt;" in everything
    assert 'href="https://www.pik7.test/daten"' in everything
    assert not re.search(r"Pik <7>|Betreiber|b\.test|localhost", everything)
    assert own["service-worker.js"] != usual["service-worker.js"]


@pytest.mark.parametrize("address", ["javascript:alert(1)", "ftp://a.test", "a b.test", "a" * 500])
def test_a_wrong_address_is_named_and_kept(client, address):
    response = client.get(ZIP, query_string={"verein": "Pik 7", "impressum": address})
    assert response.status_code == 422
    assert "Adresse des Impressums: " in response.text
    assert f'value="{address}"' in response.text
    assert 'value="Pik 7"' in response.text


def test_the_command_needs_no_database_and_spares_a_clubs_own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SKATLISTE_INSTANCE", "instance")
    folder = tmp_path / "www/skat"
    cli.main(["export-app", str(folder)])
    (folder / "termine.html").write_text("Montags")
    cli.main(["export-app", str(folder)])
    written = {file.relative_to(folder).as_posix() for file in folder.rglob("*.*")}
    assert written == exported().keys() | {"skatliste-app.txt", "termine.html"}
    assert not (tmp_path / "instance").exists()

    (tmp_path / "www/index.html").write_text("Unser Verein")
    with pytest.raises(SystemExit, match=r"index\.html"):
        cli.main(["export-app", "www"])
    assert (tmp_path / "www/index.html").read_text() == "Unser Verein"
