"""Installed phones fetch their pages anew only when the service worker's script changes."""

import shutil

import pytest

from app.web.assets import offline
from tests.servers import ROOT, Server


@pytest.fixture
def copy(tmp_path):
    for folder in ("app", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def worker(server):
    return server.request("GET", "/service-worker.js").body


@pytest.mark.programs
def test_the_worker_changes_with_the_python_and_the_settings_but_not_with_a_restart(copy):
    with Server(cwd=copy) as server:
        first = worker(server)
        server.restart()
        # The files of an upgrade arrive while the old code still runs.
        code = copy / "app/web/lists/forms/start.py"
        code.write_text(code.read_text("utf-8").replace("Leer: heute.", "Sonst heute."), "utf-8")
        assert worker(server) == first

        server.restart()
        assert b"Sonst heute." in server.request("GET", "/").body
        upgraded = worker(server)
        server.environment["SKATLISTE_CLUB"] = "Karo Ass"
        server.restart()
        assert len({first, upgraded, worker(server)}) == 3


def test_the_worker_changes_with_a_library_that_writes_markup(client, monkeypatch):
    first = client.get("/service-worker.js").text
    monkeypatch.setattr(offline, "_library_versions", lambda: ["99.0"])
    assert client.get("/service-worker.js").text != first
