import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

import pytest

from app.sheets import PrintingError, QrCode, QueueFull, Renderer, blank_sheet
from app.sheets.worker import Worker
from tests.sheets.pdfs import pages

SHEET = blank_sheet(3, "plain", length=3)


@pytest.fixture
def fresh():
    renderer = Renderer(most_waiting=2)
    yield renderer
    renderer.close()


@pytest.fixture
def held(monkeypatch):
    """Stands in for the worker: notes each job, and finishes none before `go` is set."""

    class Held:
        def __init__(self):
            self.jobs, self.begun, self.go = [], threading.Event(), threading.Event()

        def run(self, method, argument):
            self.jobs.append(method)
            self.begun.set()
            assert self.go.wait(30)
            return b"%PDF"

    held = Held()
    monkeypatch.setattr(Worker, "run", held.run)
    yield held
    held.go.set()


def test_a_booklet_has_its_front_and_every_table_in_order(renderer):
    qr = QrCode("https://skat.example/", "Am Handy schreiben")
    sheets = [replace(SHEET, series=2, table_number=table, qr=qr) for table in range(1, 8)]
    booklet = renderer.start_booklet(sheets, front=["<h1>Sitzplan für Łukasz</h1>"])
    front, *tables = pages(booklet.pdf(60))
    assert (booklet.ready, booklet.done, booklet.total) == (True, 8, 8)
    assert front == "Sitzplan für Łukasz"
    assert len(tables) == 7
    for table, text in enumerate(tables, 1):
        assert f"Serie: 2 Tisch: {table}" in text
        assert "Am Handy schreiben" in text


def go_after_the_next_job_is_queued(held, monkeypatch):
    submit = ThreadPoolExecutor.submit

    def submit_and_go(*arguments):
        future = submit(*arguments)
        held.go.set()
        return future

    monkeypatch.setattr(ThreadPoolExecutor, "submit", submit_and_go)


def test_an_ordinary_page_overtakes_a_booklet(fresh, held, monkeypatch):
    booklet = fresh.start_booklet([SHEET] * 250)
    assert held.begun.wait(30)
    go_after_the_next_job_is_queued(held, monkeypatch)
    fresh.html_pdf("Tabelle")
    booklet.pdf(30)
    assert held.jobs[:3] == ["sheets", "html", "sheets"]


def test_long_pdfs_let_other_pages_pass_and_take_none_of_their_places(fresh, held, monkeypatch):
    with ThreadPoolExecutor(3) as users:
        asked = [users.submit(fresh.parts_pdf, ["Seite"] * 5) for _ in range(3)]
        assert isinstance(next(as_completed(asked, 30)).exception(), QueueFull)
        assert held.begun.wait(30)
        go_after_the_next_job_is_queued(held, monkeypatch)
        fresh.sheet_pdf(SHEET)
    assert held.jobs == ["html", "sheets", *["html"] * 4, "joined"]
    assert [future.result() for future in asked if not future.exception()] == [b"%PDF"] * 2


def test_a_small_booklet_does_not_wait_for_a_large_one(fresh, held):
    large = fresh.start_booklet([SHEET] * 3000)
    small = fresh.start_booklet([SHEET], front=["Sitzplan"])
    held.go.set()
    assert small.pdf(30) == large.pdf(30)
    assert held.jobs.index("html") < len(held.jobs) // 2


def test_a_full_queue_refuses_at_once_and_recovers(fresh, held):
    with ThreadPoolExecutor(3) as users:
        asked = [users.submit(fresh.html_pdf, str(user)) for user in range(3)]
        refused = next(as_completed(asked, 30)).exception()
        held.go.set()
    assert isinstance(refused, QueueFull)
    assert [bool(future.exception()) for future in asked].count(True) == 1
    assert fresh.html_pdf("later") == b"%PDF"


def test_too_many_booklets_are_refused(fresh, held):
    booklets = [fresh.start_booklet([SHEET]) for _ in range(4)]
    with pytest.raises(QueueFull):
        fresh.start_booklet([SHEET])
    held.go.set()
    assert [booklet.pdf(30) for booklet in booklets] == [b"%PDF"] * 4


def test_only_a_changed_sheet_is_rendered_again(fresh, held):
    held.go.set()
    for sheet in (SHEET, blank_sheet(3, "plain", length=3), replace(SHEET, series=1)):
        fresh.sheet_pdf(sheet)
    assert len(held.jobs) == 2


def test_a_dead_worker_is_replaced(renderer):
    renderer.html_pdf("vorher")
    dead = renderer.worker_pid
    os.kill(dead, signal.SIGTERM)
    assert pages(renderer.html_pdf("nachher")) == ["nachher"]
    assert renderer.worker_pid != dead


def test_the_worker_ends_with_a_parent_that_never_loaded_weasyprint():
    parent = (
        "import os, sys; from app.sheets import Renderer; Renderer.kept = Renderer();"
        "Renderer.kept.html_pdf('x'); os._exit(7 + ('weasyprint' in sys.modules))"
    )
    # The worker shares its parent's standard error, so this returns only when both have ended.
    ended = subprocess.run(
        [sys.executable, "-c", parent],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        timeout=60,
        check=False,
    )
    assert (ended.returncode, ended.stderr) == (7, b"")


def test_without_pango_the_message_says_what_to_install(fresh, tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library')")
    with monkeypatch.context() as patch:
        patch.syspath_prepend(tmp_path)
        with pytest.raises(PrintingError, match=r"Pango.*installiert sie so: .*pango"):
            fresh.sheet_pdf(SHEET)
    assert fresh.sheet_pdf(SHEET).startswith(b"%PDF")


def test_a_file_outside_the_static_folder_is_not_fetched(renderer, tmp_path, caplog):
    style = tmp_path / "foreign.css"
    style.write_text("body::after { content: 'fremd' }")
    pdf = renderer.html_pdf(f'<link rel="stylesheet" href="{style.as_uri()}">eigen')
    assert pages(pdf) == ["eigen"]
    assert "Failed to load stylesheet" in caplog.text
    assert "foreign" not in caplog.text
    caplog.clear()


def test_a_character_that_no_font_has_is_kept_out_of_the_log(renderer, caplog):
    sheet = blank_sheet(3, "plain", length=3, names=["Tom \U0010fffd"])
    assert len(pages(renderer.sheet_pdf(sheet))) == 1
    [warning] = caplog.messages
    assert warning.endswith('unsupported by fonts: "%s" (U+%04X)')
    caplog.clear()
