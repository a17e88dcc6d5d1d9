import contextlib
import http.client
import json
import socket
import subprocess

import pytest

from tests.servers import PATIENCE_SECONDS, Server

LIST = json.dumps({"players": ["Lena", "Tom", "Özlem"]}).encode()
TOO_MUCH = 2 * 1024 * 1024 + 1


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def connection(server):
    with contextlib.closing(
        http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
    ) as connection:
        yield connection


def test_a_poll_keeps_its_connection(server, connection):
    api = server.json("POST", "/api/v1/lists", json.loads(LIST))["links"]["api"]
    etag = server.request("GET", api).headers["ETag"]
    connection.request("GET", api.removeprefix(server.url), headers={"If-None-Match": etag})
    with connection.getresponse() as reply:
        assert (reply.status, reply.will_close) == (304, False)


def test_repeated_polls_see_each_save(server):
    links = server.json("POST", "/api/v1/lists", json.loads(LIST))["links"]
    for address in (links["view_api"], links["view"]) * 2:
        known = {"If-None-Match": server.request("GET", address).headers["ETag"]}
        assert [server.request("GET", address, None, known).status for _ in range(3)] == [304] * 3
        server.json("POST", f"{links['api']}/deals", {"kind": "passed"})
        assert server.request("GET", address, None, known).status == 200


def test_uploads_that_hang_hold_up_nobody(server):
    with contextlib.ExitStack() as phones:
        for _ in range(40):
            phone = phones.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(b"POST /api/v1/lists HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{")
        assert server.request("GET", "/healthz").status == 200


def test_a_body_in_chunks_arrives_whole(connection):
    connection.request("POST", "/api/v1/score", iter([LIST[:9], LIST[9:]]))
    assert json.load(connection.getresponse())["players"][2]["name"] == "Özlem"


def test_a_body_past_the_limit_is_refused_before_it_is_sent(connection):
    connection.request("POST", "/api/v1/score", headers={"Content-Length": str(10**10)})
    reply = connection.getresponse()
    assert (reply.status, json.load(reply)["error"]["code"]) == (413, "too_large")


@pytest.mark.parametrize("wrap", [bytes, lambda body: iter([body])], ids=["whole", "chunked"])
def test_a_client_that_sends_too_much_anyway_hears_why(connection, wrap):
    connection.request("POST", "/api/v1/score", wrap(b" " * 4 * TOO_MUCH))
    reply = connection.getresponse()
    assert (reply.status, json.load(reply)["error"]["code"]) == (413, "too_large")


def test_head_gives_the_length_without_the_body(connection):
    for _ in range(2):
        connection.request("HEAD", "/healthz")
        reply = connection.getresponse()
        assert (reply.getheader("Content-Length"), reply.read()) == ("3", b"")


@pytest.mark.parametrize(
    "more", [[], ["-H", "Transfer-Encoding: chunked"], ["-H", "Expect: 100-continue"]]
)
@pytest.mark.parametrize("padding", [0, 500_000])
def test_a_post_that_offers_http2_keeps_its_body(server, more, padding):
    address = f"{server.url}/api/v1/score"
    curl = ["curl", "-sS", "--noproxy", "*", "--http2", "--data-binary", "@-", *more]
    # Twice, on one connection.
    command = [*curl, "-w", "\n%{num_connects}\n", address, address]
    lines = subprocess.check_output(command, input=b" " * padding + LIST).split(b"\n")
    first, _, second, connects = filter(None, lines)
    assert json.loads(first)["players"][2]["name"] == "Özlem"
    assert (second, connects) == (first, b"0")
    assert "upgrade" not in server.log.lower()


def test_an_offer_on_a_connection_that_is_to_close_is_answered(connection):
    offer = {"Connection": "Upgrade, close", "Upgrade": "websocket"}
    connection.request("POST", "/api/v1/score", LIST, offer)
    assert json.load(connection.getresponse())["players"][2]["name"] == "Özlem"


@pytest.mark.parametrize("file", ["", "/liste.json", "/liste.csv", "/liste.xlsx", "/qr.svg"])
def test_an_answer_has_one_date(server, file):
    view = server.json("POST", "/api/v1/lists", json.loads(LIST))["links"]["view"]
    reply = server.request("GET", view + file)
    assert (reply.status, len(reply.headers.get_all("Date"))) == (200, 1)
