"""Held requests, on real servers."""

import asyncio
import http.client
import json
import ssl
import time
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import psutil
import pytest

from app.server.holding import HeldRequests, take_wait
from app.web.common.polls import WATCH, Answer
from tests.loops import run_async
from tests.nginx import free_port, nginx
from tests.servers import Server

PLAYERS = ["Lena", "Tom", "Mia"]
PASSED = {"kind": "passed"}
# An answer within the patience cannot have come from the end of the wait.
WAIT_SECONDS, PATIENCE_SECONDS = 50, 20


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def hold():
    """Asks for what has changed since now, and returns the connection once the request is held."""
    with ExitStack() as stack:

        def held(link, wait=WAIT_SECONDS, *, sure=True):
            scheme, host, path, query, _ = urlsplit(link)
            if scheme == "https":
                unchecked = ssl._create_unverified_context()
                connection = http.client.HTTPSConnection(host, context=unchecked)
            else:
                connection = http.client.HTTPConnection(host)
            stack.enter_context(closing(connection))
            connection.request("GET", f"{path}?{query}")
            with connection.getresponse() as first:
                known = {"If-None-Match": first.headers["ETag"]}
                first.read()
            connection.request("GET", f"{path}?{query}&wait={wait}", headers=known)
            if sure:
                assert_silent(connection)
            connection.sock.settimeout(PATIENCE_SECONDS)
            return connection

        yield held


def assert_silent(connection):
    connection.sock.settimeout(0.15)
    with pytest.raises(TimeoutError):
        connection.sock.recv(1)


def answer(connection):
    with connection.getresponse() as reply:
        return reply.status, reply.read()


def new_list(server):
    return server.json("POST", "/api/v1/lists", {"players": PLAYERS})["links"]


def new_competition(server, players=PLAYERS):
    """Its links, and those of its first table."""
    terms = {"title": "Preisskat", "players": players}
    links = server.json("POST", "/api/v1/competitions", terms)["links"]
    return links, server.json("POST", f"{links['api']}/series", {})["tables"][0]["links"]


@pytest.mark.parametrize(
    "address",
    ["{api}", "{view_api}", "{view}", "{view}/anzeige", "{view}/statistik", "{embed}?farbe=123"],
)
def test_a_deal_ends_the_wait_with_the_usual_answer(server, hold, address):
    links = new_list(server)
    held = hold(address.format(**links))
    server.json("POST", f"{links['api']}/deals", PASSED)
    usual = server.request("GET", address.format(**links))
    with held.getresponse() as reply:
        assert (reply.status, reply.read()) == (200, usual.body)
        differing = set(reply.headers.items()) ^ set(usual.headers.items())
    assert {name for name, _ in differing} <= {"date", "connection"}
    known = {"If-None-Match": usual.headers["ETag"]}
    assert server.request("GET", address.format(**links), None, known).status == 304


@pytest.mark.parametrize(
    "address",
    ["{api}", "{view_api}", "{view}", "{view}/anzeige", "{embed}", "{edit}", "{edit}/serie/1"],
)
def test_a_deal_ends_the_wait_for_its_competition(server, hold, address):
    links, table = new_competition(server)
    held = hold(address.format(**links))
    server.json("POST", f"{table['api']}/deals", PASSED)
    assert answer(held)[0] == 200


def test_a_saves_answer_goes_to_no_other_link(server, hold):
    _, table = new_competition(server)
    links = [table[kind] for kind in ("view_api", "organiser_api", "api", "view_api")]
    held = [hold(link) for link in links]
    server.json("POST", f"{table['api']}/deals", PASSED)
    assert [answer(one)[1] for one in held] == [server.request("GET", one).body for one in links]


def test_a_large_competition_misses_no_change_between_two_of_its_stamps(server, hold):
    links, table = new_competition(server, [f"Spieler {number}" for number in range(400)])
    for _ in range(3):
        held = hold(links["view"], sure=False)
        server.json("POST", f"{table['api']}/deals", PASSED)
        assert answer(held)[0] == 200


def test_without_news_the_answer_is_304_after_the_time(server, hold):
    links, other = new_list(server), new_list(server)
    began = time.monotonic()
    held = hold(links["api"], wait=1, sure=False)
    server.json("POST", f"{other['api']}/deals", PASSED)
    # A refused write is news in vain.
    assert server.request("DELETE", f"{links['api']}/deals/unknown").status == 404
    assert answer(held) == (304, b"")
    assert time.monotonic() - began >= 1


@pytest.mark.parametrize("known", [{}, {"If-None-Match": 'W/"older"'}])
def test_who_lacks_the_state_gets_it_at_once(server, known):
    address = f"{new_list(server)['api']}?wait={WAIT_SECONDS}"
    assert server.json("GET", address, None, known)["revision"] == 1


@pytest.mark.parametrize(
    ("link", "change"),
    [
        ("api", ("POST", "/links", {"replace": "edit"})),
        ("view_api", ("POST", "/links", {"replace": "view"})),
        ("view", ("POST", "/links", {"replace": "view"})),
        ("embed", ("DELETE", "", None)),
    ],
)
@pytest.mark.parametrize("new", [new_list, lambda server: new_competition(server)[0]])
def test_a_link_that_ends_meanwhile_is_refused(server, hold, new, link, change):
    links, (method, path, body) = new(server), change
    held = hold(links[link])
    server.request(method, links["api"] + path, body)
    assert answer(held)[0] == 404


@pytest.mark.parametrize("wait", ["bald", "-1", "1.5", ""])
def test_a_wait_that_is_no_whole_number_is_refused_by_name(server, wait):
    for links in (new_list(server), new_competition(server)[0]):
        reply = server.request("GET", f"{links['view_api']}?wait={wait}")
        assert reply.status == 422
        assert "„wait“" in json.loads(reply.body)["error"]["message"]


def test_a_wait_has_a_limit_and_leaves_the_address():
    environ = {"REQUEST_METHOD": "GET", "QUERY_STRING": "a=await=3&wait=3600&b"}
    assert (take_wait(environ), environ["QUERY_STRING"]) == (50, "a=await=3&b")


class Polled:
    """A held request in front of an application that answers with `statuses`, one by one."""

    def __init__(self, held, *statuses, meanwhile=lambda: None):
        self.statuses, self.gone = list(statuses), asyncio.Future()

        async def ask(environ):
            environ[WATCH].id = "list"
            meanwhile()
            return Answer(self.statuses.pop(0), [("ETag", "same")], b"")

        environ = {"PATH_INFO": "/", "QUERY_STRING": "", "HTTP_IF_NONE_MATCH": "same"}
        answer = held.answer(environ, WAIT_SECONDS, ask, self.gone)
        self.answer = asyncio.create_task(asyncio.wait_for(answer, PATIENCE_SECONDS))


def test_a_request_ends_when_its_client_goes():
    async def scene():
        request = Polled(HeldRequests(), 304, 200)
        await asyncio.sleep(0.01)
        request.gone.set_result(None)
        assert (await request.answer, request.statuses) == (None, [200])

    run_async(scene())


def test_news_is_not_missed_during_a_look_or_between_two_requests():
    async def scene():
        held = HeldRequests()
        during = Polled(held, 304, 200, meanwhile=lambda: held.hear(["list"]))
        assert (await during.answer).status == 200
        assert (await Polled(held, 200).answer).status == 200
        held.hear(["another"])
        following = Polled(held, 200)
        await asyncio.sleep(0.01)
        assert following.statuses == [200]
        held.hear(["list"])
        assert (await following.answer).status == 200

    run_async(scene())


def test_held_requests_cost_no_thread_and_one_deal_ends_them_all(server, hold):
    links = new_list(server)
    threads = psutil.Process(server.process.pid).num_threads()
    phones = [hold(links[kind], sure=False) for kind in ("api", "view") * 100]
    assert_silent(phones[-1])
    phones[-1].sock.settimeout(PATIENCE_SECONDS)
    assert psutil.Process(server.process.pid).num_threads() < threads + 5
    server.json("POST", f"{links['api']}/deals", PASSED)
    assert {answer(phone)[0] for phone in phones} == {200}


@pytest.mark.programs
def test_a_shutdown_answers_held_requests_and_waits_for_none(hold):
    with Server() as server:
        held = [hold(new_list(server)["api"]), hold(new_competition(server)[0]["view"])]
        hold(new_list(server)["view"]).close()
        server.process.terminate()
        assert [answer(one)[0] for one in held] == [304, 304]
        assert server.process.wait(PATIENCE_SECONDS) == 0
        assert "ERROR" not in server.log


@pytest.mark.programs
def test_behind_nginx(tmp_path, hold):
    port = free_port()
    public = f"https://127.0.0.1:{port}/skat"
    with (
        Server(SKATLISTE_PUBLIC_URL=public, SKATLISTE_PROXIES=1) as server,
        nginx(tmp_path, port, server.port),
    ):
        links = new_list(server)
        held = [hold(links["api"]), hold(links["view"])]
        server.json("POST", f"{links['api'].removeprefix(public)}/deals", PASSED)
        assert [answer(one)[0] for one in held] == [200, 200]
        assert answer(hold(links["api"], wait=1, sure=False))[0] == 304


def test_across_processes_on_postgresql_and_after_its_restart(postgresql, hold):
    settings = {"SKATLISTE_DATABASE_URL": postgresql.new_database()}
    with Server(**settings) as one, Server(**settings) as other:
        links, table = new_competition(one)
        elsewhere = f"{table['api'].replace(one.url, other.url)}/deals"
        for restart in (False, True):
            held = [hold(table["api"]), hold(table["view"]), hold(links["view"])]
            if restart:
                postgresql.stop()
                postgresql.start()
            other.json("POST", elsewhere, PASSED)
            assert [answer(each)[0] for each in held] == [200] * 3
        assert "Traceback" not in one.log
