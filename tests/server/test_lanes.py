import asyncio
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from flask import Flask, request

from app.server import lanes
from app.server.gateway import Gateway
from tests.loops import run_async
from tests.servers import PATIENCE_SECONDS

LINK = "a" * 32
READS = [
    "/tabelle/{}",
    "/tabelle/{}/spieler/p1",
    "/tabelle/{}/tabelle.pdf",
    "/turnier/{}/teilnehmer",
    "/runde/{}/website.zip",
    "/api/v1/competitions/{}",
    "/api/v1/lists/{}/changes",
    "/ansehen/{}",
    "/ansehen/{}/liste.xlsx",
    "/liste/{}",
]


class Stalled:
    """A gateway whose application answers no request with `?stall` before the block ends."""

    def __init__(self):
        self.running = Counter()
        self._end = threading.Event()
        self._waiting = []
        application = Flask(__name__)
        application.config["MAX_CONTENT_LENGTH"] = 0
        application.before_request(self._answer)
        self._threads = ThreadPoolExecutor(lanes.THREADS)
        self._gateway = Gateway(application, self._threads)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self._end.set()
        assert set(await asyncio.gather(*self._waiting)) == {200}
        self._threads.shutdown()

    def _answer(self):
        if "stall" in request.args:
            self.running[request.path] += 1
            self._end.wait(PATIENCE_SECONDS)
        return "ok"

    async def stall(self, paths, method="GET"):
        self._waiting += [asyncio.create_task(self.ask(method, path, b"stall")) for path in paths]
        await asyncio.sleep(0.2)

    async def ask(self, method, path, query=b"", receive=None):
        scope = {"method": method, "path": path, "query_string": query, "headers": []}
        scope |= {"http_version": "1.1", "server": ("a", 80), "client": None, "scheme": "http"}
        sent = asyncio.Queue()
        async with asyncio.timeout(PATIENCE_SECONDS / 2):
            await self._gateway(scope, receive or asyncio.Queue().get, sent.put)
        return None if sent.empty() else sent.get_nowait()["status"]


@pytest.mark.parametrize("prefix", ["", "/skat"])
def test_writes_and_the_health_check_pass_any_number_of_readers(prefix):
    async def scene():
        async with Stalled() as server:
            await server.stall(
                prefix + path.format(f"{n:032}") for path in READS for n in range(40)
            )
            await server.stall([f"{prefix}/api/v1/import", f"{prefix}/api/v1/score"] * 40, "POST")
            for method, path in [
                ("POST", f"/api/v1/lists/{LINK}/deals"),
                ("POST", f"/liste/{LINK}"),
                ("POST", "/api/v1/lists"),
                ("POST", f"/turnier/{LINK}/teilnehmer"),
                ("GET", "/healthz"),
            ]:
                assert await server.ask(method, prefix + path) == 200

    run_async(scene())


def test_the_readers_of_one_page_take_one_thread_and_leave_the_others_theirs():
    async def scene():
        async with Stalled() as server:
            await server.stall(f"/tabelle/{LINK}/spieler/p{number}" for number in range(16))
            assert server.running.total() == 1
            for path in (f"/tabelle/{LINK}/anzeige", f"/tabelle/{'b' * 32}", f"/ansehen/{LINK}"):
                assert await server.ask("GET", path) == 200

    run_async(scene())


def test_waiting_for_websites_takes_no_thread_from_the_standings():
    async def scene():
        async with Stalled() as server:
            await server.stall(f"/turnier/{number:032}/website.zip" for number in range(4))
            assert await server.ask("GET", f"/tabelle/{LINK}") == 200

    run_async(scene())


def test_two_competitions_are_read_at_once_and_lists_beside_them():
    async def scene():
        async with Stalled() as server:
            await server.stall(f"/tabelle/{number:032}" for number in range(16))
            assert server.running.total() == 2
            assert await server.ask("GET", f"/liste/{LINK}") == 200

    run_async(scene())


def test_a_reader_who_has_left_the_queue_gets_no_thread():
    async def gone():
        return {"type": "http.disconnect"}

    async def scene():
        async with Stalled() as server:
            await server.stall([f"/tabelle/{LINK}/spieler/p1"])
            left = asyncio.create_task(
                server.ask("GET", f"/tabelle/{LINK}/spieler/p2", b"stall", gone)
            )
            await asyncio.sleep(0.05)
        assert (await left, server.running.total()) == (None, 1)

    run_async(scene())


def test_every_thread_finds_a_connection(store):
    with ExitStack() as held:
        connections = {held.enter_context(store.database.connected()) for _ in range(lanes.THREADS)}
        assert len(connections) == lanes.THREADS
