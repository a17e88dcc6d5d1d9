"""What an exported website holds, and what it must not."""

import re
from io import BytesIO
from unittest.mock import patch

import pytest
import segno
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from app.sheets import Renderer
from app.store.groups import members
from tests.pictures import picture
from tests.sheets.pdfs import pages
from tests.store.groups.samples import THREE, Circle
from tests.web.competitions.samples import FIRST, SECOND, Club
from tests.web.webspace.website.reading import (
    assert_not_told,
    assert_whole,
    exported,
    part,
    tokens,
)

LEGAL = {"impressum_url": "https://verein.example/i", "datenschutz_url": "https://verein.example/d"}
ADDRESSES = ["localhost", "skat.example.org", "/geheim"]


@pytest.fixture
def configuration():
    return {"public_url": "https://skat.example.org/geheim", **LEGAL}


@pytest.fixture
def club(store):
    """Two dates, of which the second has two series."""
    club = Club(store).first_evening()
    club.second_series(SECOND)
    club.seat(SECOND, ("Mia", "Eva Müller", "Lena"))
    return club


def of_club(client, club, query=""):
    return exported(client, f"/turnier/{club.token}/website.zip{query}")


def of_circle(client, circle, query=""):
    return exported(client, f"/runde/{circle.token}/website.zip{query}")


def put_logo(client, api):
    notes = PngInfo()
    notes.add_text("Source", "https://skat.example.org/geheim")
    file = BytesIO(picture(pnginfo=notes)), "logo.png"
    assert client.put(f"{api}/logo", data={"file": file}).status_code == 200


def with_season(client, store, circle, **terms):
    """A club that the circle has adopted, in which Lena owes a fee."""
    club = Club(store, **terms).first_evening()
    answer = client.post(f"/api/v1/groups/{circle.token}/adopt", json={"link": club.token})
    assert answer.status_code in (200, 201)
    return club


def with_real_pdfs(export):
    """The files, having made sure that no QR code was drawn, here or in the render process."""
    with (
        patch.object(segno, "make", wraps=segno.make) as codes,
        patch.object(Renderer, "in_turn", autospec=True, side_effect=Renderer.in_turn) as jobs,
    ):
        files = export()
    sheets = [call.args[2][0] for call in jobs.call_args_list if call.args[1] == "sheets"]
    assert len(sheets) == len([path for path in files if re.search(r"liste/.*\.pdf", path)])
    assert not codes.called
    assert not any(sheet.qr for sheet in sheets)
    return files


def test_a_competitions_website_is_whole_and_holds_no_secret(client, store, club):
    put_logo(client, f"/api/v1/competitions/{club.token}")
    files = with_real_pdfs(lambda: of_club(client, club))
    assert_whole(files, LEGAL.values())
    assert_not_told(files, [*tokens(store), *ADDRESSES])
    lists = [f"liste/serie-{n}-tisch-{t}" for n, t in [(1, 1), (1, 2), (2, 1), (3, 1)]]
    printed = ["gesamt", f"spieltag/{FIRST}", f"spieltag/{SECOND}", *lists]
    assert {path for path in files if not path.startswith("css/")} == {
        *("index.html", "rahmen.html", "tabelle.pdf", "serie/2.html", "serie/3.html"),
        *("icon.svg", "logo.png", "skatliste-website.txt"),
        *(f"{name}.{ending}" for name in printed for ending in ("html", "pdf")),
        *(f"spieler/{player.id}.html" for player in club.open().roster),
    }
    assert re.search("Udo.*180.*Tom.*108", pages(files["tabelle.pdf"])[0])
    assert "Serie 1, Tisch 1" in pages(files["liste/serie-1-tisch-1.pdf"])[0]
    assert Image.open(BytesIO(files["logo.png"])).size == (60, 30)
    assert all(address.encode() in files["index.html"] for address in LEGAL.values())


def test_what_a_competition_hides_is_in_no_file(client, store, club):
    hidden = ["Müller", "Mia", "Lena", "Kasse", "0,50", "Gew", "gew."]
    everything = " ".join(part(page) for page in _pages(of_club(client, club, "?pdf=0")))
    assert all(word in everything for word in hidden)
    store.competitions.delete_series(club.token, 3, force=True)
    store.competitions.delete_series(club.token, 2, force=True)
    store.competitions.change_player(club.token, club.open().roster[1].id, name="Tom Müller")
    public = {"hidden": ["games", "fees", "kitty"], "top": 2, "short_names": True}
    store.competitions.change_terms(club.token, {"public": public})
    files = with_real_pdfs(lambda: of_club(client, club))
    assert_whole(files, LEGAL.values())
    assert_not_told(files, [*tokens(store), *ADDRESSES, *hidden[:5]])
    assert not re.search("Gew|gew\\.", " ".join(part(page) for page in _pages(files)))
    assert "Tom M." in part(files["index.html"])
    assert not [path for path in files if path.startswith("liste/")]


def _pages(files):
    return [content for path, content in files.items() if path.endswith(".html")]


@pytest.mark.parametrize(
    "public",
    [{}, {"top": 2}, {"short_names": True}, {"hidden": ["series"]}, {"hidden": ["trend", "fees"]}],
    ids=str,
)
def test_a_competitions_pages_say_what_the_public_pages_say(client, store, club, public):
    store.competitions.change_terms(club.token, {"public": public})
    files = of_club(client, club, "?pdf=0")
    assert_whole(files, LEGAL.values())
    same = {"index.html": "", "gesamt.html": "?datum=alle", "rahmen.html": "/rahmen"}
    same |= {f"spieltag/{date}.html": f"?datum={date}" for date in (FIRST, SECOND)}
    for path, query in same.items():
        assert part(files[path], "table") == part(client.get(club.view + query).text, "table")
    shown = client.get(club.view.replace("/tabelle", "/api/v1/competitions")).json["players"]
    assert len([path for path in files if path.startswith("spieler/")]) == len(shown)
    for player in shown:
        page = f"spieler/{player['id']}"
        assert part(files[f"{page}.html"]) == part(client.get(f"{club.view}/{page}").text)


def test_a_lists_page_has_its_result_rows_and_statistics(client, club):
    words = part(of_club(client, club, "?pdf=0")["liste/serie-1-tisch-1.html"])
    for shown in (
        "Tom gewinnt am Tisch",
        "Tom Grand mit 2 72",
        "Spielstand Lena −72 Tom 108 Mia 0",
    ):
        assert shown in words
    assert "Punkteverlauf" in words


@pytest.mark.parametrize("public_money", [False, True])
def test_a_groups_website_is_whole_and_holds_no_secret(client, store, public_money):
    circle = Circle(store, terms={"public_money": public_money}, stake_cents=7)
    circle.play("2025-03-06", THREE, (0, 48), rules={"stake_cents": 0})
    circle.play("2026-03-05", ["Lena", "Tom", "Kai"], (0, 48), (1, -20))
    circle.type_in("2026-03-12", Lena=10, Udo=30)
    circle.book("income", 141_250, note="Sparschwein")
    put_logo(client, f"/api/v1/groups/{circle.token}")
    season = with_season(client, store, circle)
    store.competitions.change_terms(season.token, {"public": {"hidden": ["fees", "kitty"]}})
    files = with_real_pdfs(lambda: of_circle(client, circle))
    assert_whole(files, LEGAL.values())
    assert_not_told(files, [*tokens(store), *ADDRESSES, "Sparschwein", "412,50", "Konto"])
    assert len([path for path in files if path.startswith("liste/")]) == 2 + 2 * public_money
    assert any("€" in part(page) for page in _pages(files)) == public_money
    assert "Pokal" in part(files["saison-rahmen.html"], "header")

    view = f"/runde/{circle.open().view_token}"
    same = {
        "index.html": "",
        "rahmen.html": "/rahmen",
        "abend/2026-03-05.html": "/abend/2026-03-05",
    }
    same |= {f"tabelle/{jahr}.html": f"?jahr={jahr}" for jahr in (2025, 2026, "ewig")}
    for path, page in same.items():
        assert part(files[path], "table") == part(client.get(view + page).text, "table")
    for path, page in [("rekorde/2026", "rekorde?jahr=2026"), ("abende/ewig", "abende?jahr=ewig")]:
        assert part(files[f"{path}.html"]) == part(client.get(f"{view}/{page}").text)


def test_the_seasons_frame_has_no_money_while_the_group_hides_it(client, store):
    circle = Circle(store)
    with_season(client, store, circle)
    files = of_circle(client, circle, "?pdf=0")
    [own] = [path for path in files if re.fullmatch(r"turnier/\w+/rahmen.html", path)]
    assert "Kasse" in part(files[own])
    assert "Kasse" not in part(files["saison-rahmen.html"])
    client.put(f"/api/v1/groups/{circle.token}/season", json={"competition": None})
    files = of_circle(client, circle, "?pdf=0")
    assert_whole(files, LEGAL.values())
    assert part(files["saison-rahmen.html"]) == "Zurzeit läuft keine Saison."


def test_a_groups_competition_by_itself_does_not_lead_to_the_group(client, store):
    club = with_season(client, store, Circle(store))
    files = of_club(client, club, "?pdf=0")
    assert_whole(files, LEGAL.values())
    assert "Donnerstagsrunde" in part(files["index.html"], "header")
    assert "Archiv" not in part(files["index.html"])


def test_what_has_hardly_begun_is_whole_too(client, store, printer):
    club, circle = Club(store, ranking="average"), Circle(store)
    for files in (of_club(client, club), of_circle(client, circle)):
        assert_whole(files, LEGAL.values())
    club.seat(FIRST, THREE)
    circle.play("2026-03-05", THREE)
    circle.play("2025-03-05", ["Kai", "Ole", "Uwe"], (0, 24))
    for files in (of_club(client, club), of_circle(client, circle)):
        assert_whole(files, LEGAL.values())


def test_nothing_is_split_into_pages(client, store):
    names = [f"Paul {number}" for number in range(120)]
    club, circle = Club(store, names), Circle(store, names[:13])
    club.seat(FIRST)
    for day in range(1, 23):
        circle.type_in(f"2026-03-{day:02}", **dict.fromkeys(names[:13], day))
    home = of_club(client, club, "?pdf=0")["index.html"]
    assert (home.count(b"/spieler/"), home.count(b"/liste/")) == (120, 30)
    member = of_circle(client, circle, "?pdf=0")[f"spieler/{circle.id_of('Paul 1')}-2026.html"]
    assert (member.count(b'class="duel"'), member.count(b'class="holder"')) == (12, 22)


def test_a_competitions_file_names_outlive_its_changes(client, store, club):
    before = of_club(client, club, "?pdf=0")
    store.competitions.change_player(club.token, club.open().roster[0].id, name="Zoe")
    store.competitions.replace_link(club.token, "view")
    store.competitions.delete_series(club.token, 1, force=True)
    club.seat("2026-01-01", ("Udo", "Tom", "Mia"))
    after = of_club(client, club, "?pdf=0")
    gone = {f"spieltag/{FIRST}.html", "liste/serie-1-tisch-1.html", "liste/serie-1-tisch-2.html"}
    assert before.keys() - after.keys() <= gone | {f"spieler/{club.open().roster[-1].id}.html"}
    assert "Udo 144" in part(after["liste/serie-2-tisch-1.html"])


def test_a_groups_file_names_outlive_its_changes(client, store):
    circle = Circle(store)
    first, _ = (circle.play("2026-03-05", THREE, (0, worth)) for worth in (48, 72))
    with_season(client, store, circle)
    before = of_circle(client, circle, "?pdf=0")
    store.delete_list(first.edit_token)
    circle.play("2025-01-01", THREE, (1, 24))
    circle.change(members.change_member, circle.id_of("Lena"), name="Zoe")
    after = of_circle(client, circle, "?pdf=0")
    [gone] = before.keys() - after.keys()
    assert "Lena 48" in part(before[gone])
    [kept] = [path for path in before.keys() & after.keys() if path.startswith("liste/")]
    assert "Zoe 72" in part(after[kept])


def test_users_text_stays_text(client, store):
    odd = '<script>"x" data-text="y"&'
    circle = Circle(store, [odd, "Tom", "Mia"], {"title": odd})
    circle.play("2026-03-05", [odd, "Tom", "Mia"], (0, 48), title=odd)
    club = Club(store, [odd, "Tom", "Mia"], title=odd, club=odd)
    club.seat(FIRST)
    for files in (of_circle(client, circle, "?pdf=0"), of_club(client, club, "?pdf=0")):
        assert_whole(files, LEGAL.values())
        for page in _pages(files):
            assert odd in part(page, "body")
            assert b"<script" not in page
