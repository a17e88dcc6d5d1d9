import threading

import pytest

from app.sheets import PrintingError, Renderer
from app.sheets.worker import Worker
from tests.sheets.conftest import no_warnings  # noqa: F401 - it applies to every test here
from tests.sheets.pdfs import pages
from tests.web.competitions.organiser.conftest import NAMES


def pages_of(response):
    with response:
        assert (response.status_code, response.mimetype) == (200, "application/pdf")
        return pages(response.data)


@pytest.fixture
def jobs(app, monkeypatch):
    """A renderer of its own, whose worker only notes its jobs, and waits while `go` is clear."""

    class Jobs(list):
        go = threading.Event()
        failure = None

    def run(_worker, method, argument):
        assert noted.go.wait(30)
        if noted.failure:
            raise noted.failure
        noted.append((method, argument))
        return b"%PDF"

    noted = Jobs()
    monkeypatch.setattr(Worker, "run", run)
    app.extensions["renderer"] = own = Renderer()
    yield noted
    noted.go.set()
    own.close()


def test_the_plan_comes_before_each_tables_sheet(organiser):
    organiser.seat()
    organiser.post("/serie/neu", present=[organiser.ids[name] for name in NAMES[:3]])
    plan, first, second = pages_of(organiser.get("/tische.pdf?serie=1"))
    assert "Sitzplan für Serie 1" in plan
    assert all(name in plan for name in NAMES)
    assert all(part in first for part in ("Serie: 1 Tisch: 1", *NAMES[:4], "Verlorenes Spiel 0,50"))
    assert all(part in second for part in ("Serie: 1 Tisch: 2", *NAMES[4:], "am Handy"))
    assert "Serie: 2 Tisch: 1" in pages_of(organiser.get("/tische.pdf"))[1]


def test_many_players_find_their_seat_by_name(organiser, store):
    names = ["<i>Ödön</i>", *(f"Paul {letter}" for letter in "ABCDEFGHIJKLMNOPQ")]
    store.competitions.add_players(organiser.token, names)
    organiser.post("/serie/neu")
    _, by_name, *sheets = pages_of(organiser.get("/tische.pdf"))
    assert len(sheets) == 7
    for table in organiser.stored.series[0].tables:
        for seat, player in enumerate(table.players, 1):
            wanted = f"{player.name} Tisch {table.number}, Platz {seat}"
            assert wanted.replace(" ", "") in by_name.replace(" ", "")


def test_the_sheet_to_keep_has_both_links(organiser):
    (text,) = pages_of(organiser.get("/links.pdf"))
    assert f"/turnier/{organiser.token}" in text
    assert f"/tabelle/{organiser.stored.view_token}" in text


def test_a_series_that_is_not_there(organiser):
    assert "noch keine Serie" in organiser.get("/tische.pdf").text
    statuses = [organiser.get(f"/tische.pdf?serie={typed}").status_code for typed in ("1", "x")]
    assert statuses == [404, 422]


def test_one_job_serves_the_progress_page_and_the_pdf_while_tables_play(organiser, jobs):
    series = organiser.seat()
    waiting = organiser.get("/drucken").text
    assert "0 von 3 Blättern" in waiting
    assert 'http-equiv="refresh"' in waiting
    organiser.phone({"kind": "passed"})
    jobs.go.set()
    with organiser.get("/tische.pdf") as pdf:
        assert pdf.data == b"%PDF"
    assert "Das PDF ist fertig." in organiser.get("/drucken").text
    assert [method for method, _ in jobs] == ["html", "sheets", "joined"]
    codes = [sheet.qr.address for sheet in jobs[1][1]]
    assert codes == [f"http://localhost/liste/{table.edit_token}" for table in series.tables]


def test_a_failure_is_told_and_then_tried_again(organiser, jobs):
    organiser.seat()
    jobs.failure = PrintingError("Kaputt.")
    jobs.go.set()
    assert organiser.get("/tische.pdf").status_code == 503
    jobs.failure = None
    with organiser.get("/tische.pdf") as pdf:
        assert pdf.data == b"%PDF"
