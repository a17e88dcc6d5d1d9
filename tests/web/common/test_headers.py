import gzip
import io

import pytest
from flask import send_file

TEXT = "Herz mit 2, Spiel 3. " * 100


@pytest.fixture(autouse=True)
def routes(app):
    def file(kind):
        return send_file(io.BytesIO(TEXT.encode()), mimetype=kind, etag="one")

    app.add_url_rule("/probe", "probe", lambda: TEXT, methods=["GET", "POST"])
    app.add_url_rule("/probe/<path:kind>", "probe_file", file)


@pytest.fixture
def links(client):
    return client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"]


@pytest.mark.parametrize("path", ["/probe", "/nirgends", "/api/v1/nirgends"])
def test_answers_are_guarded_may_be_framed_and_set_no_cookie(client, path):
    headers = client.get(path).headers
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';")
    assert "base-uri 'none'" in policy
    assert "unsafe" not in policy
    assert "frame-ancestors" not in policy
    assert not {"Set-Cookie", "X-Frame-Options"} & set(headers.keys())


@pytest.mark.parametrize(
    ("host", "sources"),
    [
        ("skat.test:8000", "'self' http://skat.test:8000"),
        ("[::1]:8000", "'self'"),
        ("skat.test; script-src *", "'self' http://localhost"),
    ],
)
def test_the_policy_names_our_origin_and_nothing_else(client, host, sources):
    policy = client.get("/probe", headers={"Host": host}).headers["Content-Security-Policy"]
    assert f"; script-src {sources}; style-src {sources};" in policy


def test_secret_addresses_stay_out_of_search_engines_and_shared_caches(client, links):
    for name in ("edit", "api", "view", "view_api", "embed"):
        headers = client.get(links[name]).headers
        assert "noindex" in headers["X-Robots-Tag"]
        assert {"private", "no-store"} & set(headers["Cache-Control"].split(", "))
    assert "X-Robots-Tag" not in client.get("/probe").headers


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://behind-a-proxy.test"}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://localhost.other.test"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_forms_are_taken_only_from_our_own_pages(client, headers, status):
    assert client.post("/probe", headers=headers).status_code == status


def test_any_site_may_call_the_api_and_nothing_else(client, links):
    foreign = {"Origin": "https://club.test", "Sec-Fetch-Site": "cross-site"}
    preflight = client.options(links["api"], headers=foreign)
    assert "PATCH" in preflight.access_control_allow_methods
    assert "Idempotency-Key" in preflight.access_control_allow_headers
    written = client.patch(links["api"], json={"title": "Skat"}, headers=foreign)
    poll = client.get(links["api"], headers={"If-None-Match": written.headers["ETag"]})
    replies = (preflight, written, poll, client.get("/api/v1/nirgends"))
    assert [reply.status_code for reply in replies] == [200, 200, 304, 404]
    assert {reply.access_control_allow_origin for reply in replies} == {"*"}
    assert "ETag" in written.access_control_expose_headers
    assert client.get("/probe", headers=foreign).access_control_allow_origin is None


@pytest.mark.parametrize("path", ["/probe", "/probe/text/css", "/probe/image/svg+xml"])
def test_text_is_compressed_for_those_who_ask(client, path):
    packed = client.get(path, headers={"Accept-Encoding": "gzip, br"})
    assert (packed.content_encoding, packed.content_length) == ("gzip", len(packed.data))
    assert gzip.decompress(packed.data).decode() == TEXT
    assert "Accept-Encoding" in packed.vary
    assert client.get(path, headers={"Accept-Encoding": "gzip;q=0"}).text == TEXT


def test_a_pdf_and_a_range_are_left_as_they_are(client):
    asks = {"Accept-Encoding": "gzip"}
    assert client.get("/probe/application/pdf", headers=asks).text == TEXT
    assert (
        client.get("/probe/text/css", headers={**asks, "Range": "bytes=0-999"}).text == TEXT[:1000]
    )


def test_a_compressed_answer_still_leads_to_304(client, links):
    asks = {"Accept-Encoding": "gzip"}
    for address in ("/probe/text/css", links["api"]):
        first = client.get(address, headers=asks)
        again = client.get(address, headers={**asks, "If-None-Match": first.headers["ETag"]})
        assert (first.content_encoding, again.status_code) == ("gzip", 304)
