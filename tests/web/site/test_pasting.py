"""The field for a link, without scripts."""

from urllib.parse import quote, urlsplit

import pytest
from markupsafe import escape

from app.web.common.mail import mail_url
from tests.node import run_js


@pytest.fixture
def links(client):
    return client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"]


@pytest.fixture
def competition(client):
    document = {"title": "Pokal", "players": ["Lena", "Tom", "Mia"]}
    return client.post("/api/v1/competitions", json=document).json["links"]


def opened(client, text, query=""):
    response = client.post(f"/link{query}", data={"link": text})
    assert response.status_code == 303, text
    return response.location


def path(link):
    return urlsplit(link).path


def test_a_link_is_found_however_it_was_pasted(client, links):
    link = links["edit"]
    for text in [
        link,
        f"  {link}\n",
        f"Hallo Uwe, hier die Liste: {link}. Gruß, Anne",
        f"[26.12., 20:15] Anne: {link}?ansicht=teilen#oben",
        f"<{link}>",
        f"„{link}“",
        f"{link}Danke",
        f"{link} da ist sie",
        link.upper(),
        link.removeprefix("http://"),
        link[-32:],
        f"> {link[:-9]}\r\n> {link[-9:]}",
        f"{link[:-9]}\u200b{link[-9:]}",
        f"https://mail.test/redirect?url={quote(link, safe='')}&id={'0' * 32}",
        quote(quote(link, safe=""), safe=""),
        f"Mitlesen: {links['view']} Mitschreiben: {link}",
        f"Alt: http://localhost/liste/{'a' * 32} Neu: {link}",
    ]:
        assert opened(client, text) == path(link), text


def test_every_link_leads_to_the_main_page_of_its_rights(client, links, competition):
    for known in (links, competition):
        for name, link in known.items():
            writes = name in {"edit", "api", "tables_pdf", "website"}
            assert opened(client, link) == path(known["edit" if writes else "view"])
    assert opened(client, links["view"].replace("ansehen", "liste")) == path(links["view"])


def test_a_frame_keeps_its_look(client, links):
    assert opened(client, links["edit"], "?rahmen=1") == f"{path(links['edit'])}?rahmen=1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "Bitte erst den Link"),
        ('<b>"Skat"</b>', "Darin steht kein Link"),
        ("http://localhost/liste/12ab", "Sein Ende fehlt"),
        (f"http://localhost/geraet#{'a' * 32}", "Diese Liste liegt nur in dem Browser"),
        (f"http://localhost/liste/{'a' * 32}", "Er gilt nicht mehr"),
        (f"https://verein.test/liste/{'a' * 32}", "Er gehört nicht zu localhost"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_text(client, text, cause):
    response = client.post("/link", data={"link": text})
    assert response.status_code == 422
    assert f"Link: {cause}" in response.text
    assert f'value="{escape(text)}"' in response.text


def test_writing_links_can_be_mailed_without_scripts(client, links, competition):
    mail = mail_url(links["edit"], "Link zum Mitschreiben", "Lena, Tom und Mia")
    assert escape(mail) in client.get(f"{links['edit']}?ansicht=teilen").text
    mail = mail_url(competition["edit"], "Link der Turnierleitung", "Pokal")
    for page in ("/links", "?erledigt=angelegt"):
        assert escape(mail) in client.get(competition["edit"] + page).text


def test_the_browser_writes_the_same_mail():
    titles = ["", "Grün & Rot? (100 %) + 'Re'!", "a/b~c*\r\nBcc: 🂡"]
    calls = [["http://laptop:8000/liste/ab", "Link zum Mitlesen", title] for title in titles]
    assert run_js("static/js/common/mail.js", "mailUrl", calls) == [mail_url(*c) for c in calls]
