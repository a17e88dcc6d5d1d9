"""A real server whose temporary folder takes no file."""

import urllib.request
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.servers import Server

# Python would go on to other folders. This way, the render process is held to it as well.
ONLY_TMPDIR = "import os, tempfile; tempfile.tempdir = os.environ['TMPDIR']"


def upload(server, content):
    part = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.json"\r\n\r\n'
    request = urllib.request.Request(
        f"{server.url}/api/v1/import",
        part + content + b"\r\n--x--\r\n",
        {"Content-Type": "multipart/form-data; boundary=x"},
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        return reply.read()


@pytest.mark.programs
def test_exports_and_uploads_work_and_a_pdf_waits_for_room(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(ONLY_TMPDIR)
    folder = tmp_path / "temporary"
    with Server(PYTHONPATH=tmp_path, TMPDIR=folder) as server:
        view = server.json("POST", "/api/v1/lists", {"players": ["Lena", "Tom", "Mia"]})
        view = view["links"]["view"]
        sheet = load_workbook(BytesIO(server.request("GET", f"{view}/liste.xlsx").body)).active
        assert any("Lena" in str(row) for row in sheet.values)
        assert b"Lena" in server.request("GET", f"{view}/liste.csv").body
        document = server.request("GET", f"{view}/liste.json").body
        assert b"Lena" in upload(server, document + b" " * 1_500_000)

        refusal = server.request("GET", f"{view}/liste.pdf")
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "5")
        folder.mkdir()
        assert server.request("GET", f"{view}/liste.pdf").body.startswith(b"%PDF")
