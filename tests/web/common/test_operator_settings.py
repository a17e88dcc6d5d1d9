import re

import pytest
from flask import request

LIST = {"players": ["Lena", "Tom", "Mia"]}
PUBLIC = "https://example.org/skat"
LEGAL = {
    "club": "Skat & <Co>",
    "impressum_url": "https://example.org/impressum",
    "datenschutz_url": "https://example.org/datenschutz",
}


def with_settings(**fields):
    return pytest.mark.parametrize("configuration", [fields])


@with_settings(public_url=PUBLIC)
@pytest.mark.parametrize("prefix", ["", "/skat"])
def test_the_public_address_holds_whether_or_not_the_proxy_strips_it(client, prefix):
    lying = {"Host": "other.example", "X-Forwarded-Host": "other.example"}
    links = client.post(f"{prefix}/api/v1/lists", json=LIST, headers=lying).json["links"]
    assert {link[: len(PUBLIC) + 1] for link in links.values()} == {f"{PUBLIC}/"}
    assert client.get(f"{prefix}/healthz").status_code == 200
    edit = links["edit"].replace(PUBLIC, prefix)
    for page in (f"{prefix}/", edit, links["view"].replace(PUBLIC, prefix)):
        paths = re.findall(r'(?:href|src|action)="(/[^"]*)"', client.get(page).text)
        assert {path[:6] for path in paths} == {"/skat/"}
    frame = client.get(f"{prefix}/oembed", query_string={"url": links["view"]}).json["html"]
    assert f'src="{links["embed"]}"' in frame

    def delete_from(origin):
        form = {"data": {"action": "delete"}, "headers": {"Origin": origin}}
        return client.post(f"{edit}?ansicht=teilen", **form)

    assert delete_from("http://localhost").status_code == 403
    assert delete_from("https://example.org").location == "/skat/"


@with_settings(public_url=PUBLIC)
def test_the_sub_path_gets_its_slash_and_a_longer_word_is_not_it(client):
    assert client.get("/skat").location == f"{PUBLIC}/"
    assert client.get("/skathilfe").status_code == 404


@pytest.mark.parametrize(
    ("configuration", "address"),
    [({}, "127.0.0.1"), ({"proxies": 1}, "192.0.2.2"), ({"proxies": 2}, "192.0.2.1")],
)
def test_only_as_many_proxies_are_believed_as_are_set(app, client, address):
    app.add_url_rule("/who", view_func=lambda: request.remote_addr)
    assert client.get("/who", headers={"X-Forwarded-For": "192.0.2.1, 192.0.2.2"}).text == address


@with_settings(**LEGAL)
def test_the_club_and_its_legal_links_are_at_the_foot(client):
    links = client.post("/api/v1/lists", json=LIST).json["links"]
    menus = (f"{links['edit']}?ansicht=menue", f"{links['view']}/menue")
    for page in ("/", "/geraet", "/nirgends", *menus):
        html = client.get(page).text
        assert "Skat &amp; &lt;Co&gt;" in html
        # The club's site may share our origin, and must not learn the link.
        assert '"https://example.org/impressum" rel="noreferrer">Impressum<' in html
        assert '"https://example.org/datenschutz" rel="noreferrer">Datenschutz<' in html


def test_without_settings_the_pages_promise_nothing(client):
    assert not re.search("Impressum|Datenschutz|Server löscht", client.get("/hilfe").text)


@pytest.mark.parametrize(
    ("configuration", "allowed"),
    [
        ({}, ""),
        ({"frame_ancestors": ()}, "'self'"),
        ({"frame_ancestors": ("https://a.example",)}, "'self' https://a.example"),
    ],
)
def test_the_sites_that_may_frame_it(client, allowed):
    policy = client.get("/rechner").headers["Content-Security-Policy"]
    assert policy.partition("frame-ancestors ")[2] == allowed
