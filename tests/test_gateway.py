import contextlib
import http.client
import json
import socket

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
