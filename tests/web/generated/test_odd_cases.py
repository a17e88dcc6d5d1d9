"""Odd requests that generated ones meet too seldom to be left to chance."""

import json
import subprocess

import pytest
from werkzeug.test import create_environ, run_wsgi_app

from tests.web.competitions.samples import Club
from tests.web.generated.changes import WORDS


@pytest.mark.parametrize("host", ["..", "a..test", "xn--", "[1]", "a b", "", "a." * 2000])
def test_links_ignore_a_host_that_is_none(app, host):
    # The test client itself stumbles over some of these.
    def ask(*target, **more):
        environ = create_environ(*target, **more) | {"HTTP_HOST": host}
        body, status, _ = run_wsgi_app(app, environ, buffered=True)
        return int(status[:3]), b"".join(body)

    _, state = ask("/api/v1/lists", method="POST", json={"players": ["Lena", "Tom", "Mia"]})
    view = json.loads(state)["links"]["view"]
    assert view.startswith("http://localhost/")
    assert [ask(address)[0] for address in (view, f"{view}/qr.svg", "/nirgends")] == [200, 200, 404]


@pytest.mark.parametrize("names", [[], ["Lena"]], ids=["no players", "all have left"])
def test_the_seating_page_opens_when_nobody_is_expected(client, store, names):
    club = Club(store, names)
    for player in club.open().roster:
        club.competitions.change_player(club.token, player.id, left=True)
    assert "Wer ist da?" in client.get(f"/turnier/{club.token}/serie/neu").text


def test_every_odd_name_that_is_taken_can_be_printed(client, store):
    club = Club(store, [], title="😀" * 100)
    for name in WORDS:
        client.post(f"/api/v1/competitions/{club.token}/players", json={"players": [name]})
    assert len(club.open().roster) > 20
    with client.get(f"{club.view}/tabelle.pdf") as reply:
        # pypdf misreads a font once a letter is missing from it.
        text = subprocess.check_output(["pdftotext", "-", "-"], input=reply.data).decode()
    assert all(written in text for written in ("<b>&", "{{ 1 }}{0}%s", "Seite 1 von 1"))
