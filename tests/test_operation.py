"""Real server processes: on one PostgreSQL, without their database, and what they log."""

import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest

from tests.servers import Server

pytestmark = pytest.mark.programs

LIST = {"players": ["Lena", "Tom", "Mia"]}
PASSED = {"kind": "passed"}


def test_two_processes_on_one_postgresql_serve_the_same_lists(postgresql):
    url = postgresql.new_database()
    same = {"SKATLISTE_DATABASE_URL": url, "SKATLISTE_PUBLIC_URL": "https://example.org"}
    servers = [Server(**same), Server(**same)]

    def path(link):
        return link.removeprefix("https://example.org")

    try:
        with ThreadPoolExecutor(8) as threads:
            # At once, so that both find an empty database.
            list(threads.map(Server.start, servers))
            api = path(servers[0].json("POST", "/api/v1/lists", LIST)["links"]["api"])
            list(
                threads.map(
                    lambda n: servers[n % 2].json("POST", f"{api}/deals", PASSED), range(40)
                )
            )
        first, second = (server.request("GET", api) for server in servers)
        assert (first.body, first.headers["ETag"]) == (second.body, second.headers["ETag"])
        assert len(servers[1].json("GET", api)["list"]["deals"]) == 40

        with postgresql.stopped():
            refusal = servers[0].request("POST", f"{api}/deals", PASSED)
            assert (refusal.status, servers[0].request("GET", "/healthz").status) == (503, 503)
            assert "Datenbank" in refusal.body.decode()
        for count, server in enumerate(servers, 41):
            assert len(server.json("POST", f"{api}/deals", PASSED)["list"]["deals"]) == count
        assert "The database failed" in servers[0].log
        assert api.rpartition("/")[2] not in servers[0].log
    finally:
        for server in servers:
            server.__exit__()


def refused_start(**environment):
    with pytest.raises(RuntimeError) as refusal, Server(**environment):
        pass
    [message] = str(refusal.value).splitlines()[1:2]
    assert "Traceback" not in str(refusal.value)
    return message


def test_an_absent_database_stops_the_start_without_showing_its_password(tmp_path):
    message = refused_start(SKATLISTE_DATABASE_URL=f"postgresql://a:geheim@/b?host={tmp_path}")
    assert message.startswith("skatliste: SKATLISTE_DATABASE_URL: The database cannot be used")
    assert "geheim" not in message


def test_a_newer_releases_database_stops_the_start_untouched(tmp_path):
    file = tmp_path / "skatliste.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.executescript("CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    before = file.read_bytes()
    assert "newer release" in refused_start(instance=tmp_path)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


# A server whose date is off by the days in a file, and whose sweeper's pauses take no time. Those
# end when they add up to RUN_SECONDS.
HURRIED = """
import datetime, os, pathlib, threading, time, types
from app import cli
from app.store import changes
from app.web import expiring

now, off = changes.now, pathlib.Path(os.environ["DAYS_OFF"])
changes.now = lambda: now() + datetime.timedelta(days=int(off.read_text() or 0))
left = int(os.environ["RUN_SECONDS"])

def sleep(seconds):
    global left
    left -= seconds
    if left < 0:
        print("time is up", flush=True)
        threading.Event().wait()

expiring.time = types.SimpleNamespace(sleep=sleep)
cli.main()
"""
HOUR = 3600


@pytest.fixture
def hurried(tmp_path):
    """Gives a server that deletes after one day and a day's grace, once it has run for hours."""

    @contextmanager
    def run(hours, days_off=0, **environment):
        (tmp_path / "off").write_text(str(days_off))
        environment |= {"DAYS_OFF": tmp_path / "off", "RUN_SECONDS": hours * HOUR}
        command = (sys.executable, "-c", HURRIED)
        with Server(
            tmp_path, command=command, SKATLISTE_DELETE_AFTER_DAYS=1, **environment
        ) as server:
            deadline = time.monotonic() + 60
            while "time is up" not in server.log:
                assert time.monotonic() < deadline, server.log
                time.sleep(0.05)
            yield server

    return run


def test_a_server_that_is_killed_often_deletes_unused_lists_and_says_so(hurried):
    def path(link):
        return urlsplit(link).path

    with hurried(0) as server:
        unused, read = (server.json("POST", "/api/v1/lists", LIST)["links"] for _ in range(2))
    for _ in range(3):
        with hurried(15) as server:
            assert "without use" not in server.log
            for page in ("/hilfe", f"{path(read['edit'])}?ansicht=teilen"):
                assert "einen Tag lang niemand" in server.request("GET", page).body.decode()
    with hurried(15) as server:
        assert "without use: 1" in server.log
        assert [server.request("GET", path(it["api"])).status for it in (unused, read)] == [
            404,
            200,
        ]


def test_no_jump_of_the_date_deletes_a_list(hurried, tmp_path):
    with hurried(0) as server:
        server.json("POST", "/api/v1/lists", LIST)
        (tmp_path / "off").write_text("-365")
        server.json("POST", "/api/v1/lists", LIST)
    for days_off in (365, 730, -365, 0):
        with (
            hurried(10, days_off),
            closing(sqlite3.connect(tmp_path / "skatliste.sqlite3")) as file,
        ):
            assert file.execute("SELECT count(*) FROM lists").fetchone() == (2,)


# Every way in which a fault can carry a name and a link to the log.
FAULTY = """
import logging, warnings
from app import cli
from app.store import Store

def fail(self, token):
    name = "Kuni" + "gunde"
    warnings.warn(name)
    try:
        with self.database.connected() as connection:
            connection.exec_driver_sql(f"INSERT INTO meta VALUES ('epoch', '{name}')")
    except Exception as error:
        logging.getLogger("library").exception("at %s", token)
        raise KeyError(name) from error

Store.open = fail
cli.main()
"""


def test_the_log_shows_where_a_fault_was_but_no_name_and_no_link():
    with Server(command=(sys.executable, "-c", FAULTY)) as server:
        assert server.request("GET", f"/liste/{'c0ffee00' * 4}").status == 500
        for shown in ("GET /liste/<token>", "IntegrityError", "KeyError", "UserWarning", "in fail"):
            assert shown in server.log
        assert "Kunigunde" not in server.log
        assert "c0ffee" not in server.log
