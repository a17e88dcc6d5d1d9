"""A club's name and logo: through the API, on the standings, on paper and in the database."""

from contextlib import closing
from io import BytesIO

import pytest
from pypdf import PdfReader
from sqlalchemy import func, select

from app.documents.club import read_logo
from app.store import Store, backups, expiry
from app.store.schema import logos
from tests.pictures import picture
from tests.web.competitions.samples import FIRST, Club
from tests.web.visiting import words


@pytest.fixture
def club(client, store):
    club = Club(store, club="Skatfreunde <Grün-Weiß>", rounds=12)
    club.api = f"/api/v1/competitions/{club.token}"
    return club


def put(client, api, file, **options):
    return client.put(f"{api}/logo", data={"file": (BytesIO(file), "Logo")}, **options)


def stored_logos(store):
    with store.database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(logos))


def test_a_logo_is_set_replaced_and_removed(client, club):
    first = put(client, club.api, picture()).json["links"]["logo"]
    served = client.get(first)
    assert (served.mimetype, served.data) == ("image/png", read_logo(picture()).image)
    second = put(client, club.api, picture("JPEG")).json["links"]["logo"]
    assert (client.get(first).status_code, client.get(second).mimetype) == (404, "image/jpeg")
    assert "logo" not in client.delete(f"{club.api}/logo").json["links"]
    assert (client.get(second).status_code, stored_logos(club.store)) == (404, 0)


def test_a_late_repeat_does_not_bring_back_a_removed_logo(client, club):
    key = {"Idempotency-Key": "once"}
    put(client, club.api, picture(), headers=key)
    client.delete(f"{club.api}/logo")
    assert "logo" not in put(client, club.api, picture(), headers=key).json["links"]


def test_refusals_name_the_field(client, club):
    kind = "multipart/form-data; boundary=x"
    refused = [
        put(client, club.api, b"GIF89a"),
        client.put(f"{club.api}/logo", data=picture()),
        client.put(f"{club.api}/logo", data=bytes(3_000_000), content_type=kind),
    ]
    assert [response.status_code for response in refused] == [422, 422, 413]
    errors = [response.json["error"] for response in refused]
    assert {(error["field"], error["message"][:5]) for error in errors} == {("file", "Logo:")}
    reading = club.api.replace(club.token, club.open().view_token)
    assert put(client, reading, picture()).status_code == 403
    assert client.delete(f"{reading}/logo").status_code == 403


@pytest.mark.parametrize("path", ["", "/anzeige", "/rahmen"])
def test_the_standings_bear_the_initials_until_there_is_a_logo(client, club, path):
    shown = words(client.get(club.view + path))
    assert " SG " in shown
    assert "Skatfreunde <Grün-Weiß>" in shown
    address = put(client, club.api, picture()).json["links"]["logo"]
    page = client.get(club.view + path)
    assert f'src="{address.removeprefix("http://localhost")}"' in page.text
    assert "SG" not in words(page)


def test_every_printout_bears_name_and_logo_and_48_deals_fit_a_page(client, club):
    table = club.seat(FIRST, ("Lena", "Tom", "Mia", "Udo")).tables[0]
    links = put(client, club.api, picture(size=(50, 50))).json["links"]
    lengths = {
        links["pdf"]: 1,
        links["tables_pdf"]: 2,
        f"{links['edit']}/links.pdf": 1,
        f"/ansehen/{table.view_token}/liste.pdf": 1,
    }
    for address, length in lengths.items():
        pages = PdfReader(BytesIO(client.get(address).data)).pages
        assert len(pages) == length, address
        for page in pages:
            assert "Skatfreunde <Grün-Weiß>" in page.extract_text(), address
            assert {image.image.size for image in page.images} == {(50, 50)}, address


def test_a_booklet_holds_its_logo_once(client, store):
    club = Club(store, [f"Spieler {number}" for number in range(16)])
    club.seat(FIRST)
    store.competitions.change_logo(club.token, read_logo(picture(mode="RGBA")))
    pages = PdfReader(BytesIO(client.get(f"/turnier/{club.token}/tische.pdf").data)).pages
    copies = {image.indirect_reference.idnum for page in pages for image in page.images}
    assert (len(pages), len(copies)) == (5, 1)


@pytest.mark.parametrize("configuration", [{"club": "Haus Ulm"}])
def test_the_operators_club_stands_in_for_a_missing_name(client, club):
    assert "HU Pokal" not in words(client.get(club.view))
    client.patch(club.api, json={"club": ""})
    assert "HU Pokal Haus Ulm ·" in words(client.get(club.view))
    for address in (f"{club.view}/tabelle.pdf", "/blank.pdf"):
        [page] = PdfReader(BytesIO(client.get(address).data)).pages
        assert "Haus Ulm" in page.extract_text()


def test_a_logo_goes_with_its_competition(client, store, club):
    expiring = Club(store)
    for token in (club.token, expiring.token):
        store.competitions.change_logo(token, read_logo(picture()))
    client.delete(club.api)
    assert stored_logos(store) == 1
    expiry.sweep(store.database, 1)
    expiry.count(store.database, 1, 3 * 86400, 0)
    assert (expiry.sweep(store.database, 1), stored_logos(store)) == (1, 0)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_backups_keep_the_logo_and_the_full_link(store, club, tmp_path, request, database):
    def fresh(name):
        if database == "sqlite":
            return closing(Store(f"sqlite:///{tmp_path / name}.sqlite3"))
        url = request.getfixturevalue(database).new_database()
        return closing(Store(url.replace("postgresql:", "postgresql+psycopg:")))

    logo, full = read_logo(picture()), club.open().stamp.full_token
    store.competitions.change_logo(club.token, logo)
    backups.write(store.database, tmp_path / "first")
    for source, target in (("first", "second"), ("second", "third")):
        with fresh(target) as restored:
            backups.restore(restored.database, tmp_path / source, tmp_path)
            assert restored.competitions.logo(full) == logo
            backups.write(restored.database, tmp_path / target)
