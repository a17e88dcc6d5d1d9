"""The snippet's page, and oEmbed."""

import re
from html import unescape

import pytest


@pytest.fixture
def links(client):
    document = {"players": ["Lena", "Tom", "Mia"], "title": '"><b>Runde'}
    return client.post("/api/v1/lists", json=document).json["links"]


def snippet(response):
    return unescape(re.search(r'id="snippet"[^>]*>(.*?)</textarea>', response.text)[1])


def oembed(client, url, **query):
    return client.get("/oembed", query_string={"url": url, **query})


def test_the_snippet_is_a_bare_iframe_whose_title_stays_text(client, links):
    html = snippet(client.get(f"{links['view']}/einbetten?akzent=%23AA2222&grund=dunkel"))
    assert re.fullmatch(r'<iframe( \w+="[^"<>]*")+></iframe>', html)
    assert f'src="{links["embed"]}?farbe=aa2222&amp;modus=dunkel"' in html


@pytest.mark.parametrize(("content", "path"), [("rechner", "rechner"), ("app", "")])
def test_a_snippet_keeps_the_sub_path(client, content, path):
    query = f"/einbetten?inhalt={content}&grund=geraet"
    html = snippet(client.get(query, base_url="https://verein.test/skat"))
    assert f'src="https://verein.test/skat/{path}?rahmen=1"' in html


@pytest.mark.parametrize(
    ("query", "message"),
    [("inhalt=stand", "Inhalt: "), ("akzent=rot", "Farbe: "), ("grund=x", "Hell oder dunkel: ")],
)
def test_a_bad_choice_is_named(client, query, message):
    response = client.get(f"/einbetten?{query}")
    assert response.status_code == 422
    assert message in response.text
    assert "<iframe" not in response.text


@pytest.mark.parametrize("code", ["en", "EN", "en-US"])
def test_oembed_keeps_the_language_of_the_address(client, links, code):
    assert (
        f'{links["embed"]}?lang=en"' in oembed(client, f"{links['view']}?lang={code}").json["html"]
    )


def test_discovery_leads_from_each_page_to_its_frame(client, links):
    for page, frame in [
        (links["view"], links["embed"]),
        (links["embed"] + "?modus=dunkel", links["embed"] + "?modus=dunkel"),
        ("/rechner", "http://localhost/rechner?rahmen=1"),
    ]:
        link = re.search(r'json\+oembed" href="([^"]+)', client.get(page).text)[1]
        answer = client.get(unescape(link)).json
        assert (answer["version"], answer["type"]) == ("1.0", "rich")
        assert answer["html"].startswith(f'<iframe src="{frame}"')


def test_oembed_does_not_offer_the_whole_app(client):
    assert "oembed" not in client.get("/").text
    assert oembed(client, "http://localhost/").status_code == 404


def test_oembed_keeps_to_the_consumers_size(client, links):
    answer = oembed(client, links["view"], maxwidth=300, maxheight=200).json
    assert (answer["width"], answer["height"]) == (300, 200)
    assert 'width="300" height="200"' in answer["html"]


def test_oembed_never_frames_a_writing_link(client, links):
    assert oembed(client, links["edit"]).status_code == 404
    answer = oembed(client, links["edit"].replace("/liste/", "/ansehen/")).json
    assert f'src="{links["embed"]}"' in answer["html"]


@pytest.mark.parametrize(
    ("url", "query", "status"),
    [
        ("", {}, 404),
        ("http://verein.test/rechner", {}, 404),
        ("http://localhost/ansehen/abc", {}, 404),
        ("http://localhost/rechner", {"format": "xml"}, 501),
        ("http://localhost/rechner", {"maxwidth": "breit"}, 422),
    ],
)
def test_oembed_refuses_what_it_cannot_frame(client, url, query, status):
    assert oembed(client, url, **query).status_code == status
