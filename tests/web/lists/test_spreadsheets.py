"""Downloads, the import route and the upload page."""

import html
import json
import random
import re
from io import BytesIO
from itertools import count
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from app.spreadsheets.grids import Grid
from tests.spreadsheets.samples import BY_PLAYER, BY_VERDICT, EVENING, as_csv, as_xlsx, exported
from tests.tiers import draws

SHEET = "xl/worksheets/sheet2.xml"


def upload(client, data, path="/api/v1/import"):
    return client.post(path, data={"file": (BytesIO(data), "liste.txt")})


def repacked(change, part=SHEET):
    out = BytesIO()
    with ZipFile(BytesIO(as_xlsx(BY_PLAYER))) as book, ZipFile(out, "w", ZIP_DEFLATED) as copy:
        for name in book.namelist():
            copy.writestr(name, change(book.read(name)) if name == part else book.read(name))
    return out.getvalue()


def with_rows(xml):
    return repacked(lambda sheet: sheet.replace(b"</sheetData>", xml + b"</sheetData>"))


def text_row(text):
    return f'<row><c t="inlineStr"><is><t>{text}</t></is></c></row>'.encode()


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_download_is_named_after_the_list_and_reads_back(client, ending):
    state = client.post("/api/v1/lists", json=EVENING | {"title": 'Grüne "7"/Łódź'}).json
    download = client.get(state["links"][ending])
    disposition = download.headers["Content-Disposition"]
    assert disposition.startswith("attachment")
    assert disposition.endswith(f"UTF-8''{quote(f'Grüne 7 Łódź 2026-12-26.{ending}')}")
    assert upload(client, download.data).json == state["list"]
    assert client.get(f"/ansehen/unbekannt/liste.{ending}").status_code == 404


def test_nothing_is_stored_before_the_confirmation_and_then_only_once(client, store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(store, "create", lambda *_: pytest.fail("Stored too early"))
        document = upload(client, as_csv(BY_PLAYER)).json
        preview = upload(client, as_csv(BY_PLAYER), "/import").text
    assert "Zuerst gibt Lena" in preview
    fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', preview)
    form = {name: html.unescape(value) for name, value in fields}
    first, second = (client.post("/import", data=form).location for _ in range(2))
    assert first == second
    stored = store.open(first.rpartition("/")[2]).result
    assert [player.total for player in stored.players] == [53, -54, 96]
    assert list(stored.list.players) == document["players"]


def test_the_preview_numbers_and_writes_rows_as_the_list_will(client):
    grand = {"declarer": 0, "game": "grand", "spitzen": 1, "hand": True, "won": False}
    document = {
        "players": ["Lena", "Tom", "Mia"],
        "scoring": "bierlachs",
        "rules": {"bierlachs_double_loss": False},
        "deals": [{**grand, "ramsch_slot": True}, {"kind": "passed"}],
    }
    preview = upload(client, json.dumps(document).encode(), "/import").text
    assert re.findall(r"<td[^>]*>([^<\s]+)</td>", preview) == ["1a", "−72", "1"]


REFUSED = {
    "empty": (lambda: b"", 422, "leer"),
    "past the request size": (lambda: b"a" * (2**21 + 1), 413, "zu groß"),
    "1001 deals": (lambda: as_csv([BY_VERDICT[0], *[BY_VERDICT[1]] * 1001]), 422, "1000 Spiele"),
    "endless rows": (lambda: as_csv([BY_PLAYER[0], *[[18]] * 99_999]), 422, "1000 Spiele"),
    "endless columns": (lambda: as_csv([*BY_PLAYER, ["a"] * 99_999]), 422, "100 Spalten"),
    "rows that look empty": (
        lambda: as_csv(BY_PLAYER[:1]) + "\u00a0\n".encode() * 650_000 + b"24",
        422,
        "zu viele leere Zeilen",
    ),
    "long texts": (lambda: with_rows(text_row("a" * 2000) * 1100), 422, "entpackt zu groß"),
    "large once unpacked": (lambda: with_rows(b" " * 7_000_000), 422, "entpackt zu groß"),
    "many cells": (lambda: with_rows(b"<row>" + b"<c/>" * 400_000 + b"</row>"), 422, "entpackt"),
    "a far row": (lambda: with_rows(b'<row r="999999999"/>'), 422, "entpackt zu groß"),
    "entities": (
        lambda: repacked(lambda sheet: b'<!DOCTYPE a [<!ENTITY a "a">]>' + sheet),
        422,
        "nicht lesen",
    ),
    "half a workbook": (lambda: as_xlsx(BY_PLAYER)[:2000], 422, "nicht lesen"),
    "a damaged xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), 422, "nicht lesen"),
    "pdf": (lambda: b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj", 422, "Möglich sind XLSX"),
    "deep JSON": (lambda: b'{"a":' * 99_999, 400, "kein lesbares JSON"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals_name_their_cause(client, case):
    make, status, cause = REFUSED[case]
    file = make()
    answer = upload(client, file)
    assert answer.status_code == status
    assert cause in answer.json["error"]["message"]
    page = upload(client, file, "/import")
    assert page.status_code == (413 if status == 413 else 422)
    assert cause in re.search(r'id="file-error".*', page.text)[0]


@pytest.mark.parametrize("row", ["", ";;", "\u00a0", "\u200b;\t", '" "', '"\n"', "\ufeff"])
def test_empty_rows_after_a_list_are_passed_over_unread(client, monkeypatch, row):
    expected = upload(client, as_csv(BY_PLAYER)).json["deals"]
    read, fill = count(), Grid.fill

    def counted(grid, rows):
        fill(grid, (one for one, _ in zip(rows, read, strict=False)))

    monkeypatch.setattr(Grid, "fill", counted)
    assert (
        upload(client, as_csv(BY_PLAYER) + f"{row}\n".encode() * 300_000).json["deals"] == expected
    )
    assert next(read) <= 60_000


def test_a_missing_file_is_refused(client):
    assert client.post("/api/v1/import").json["error"]["field"] == "file"
    assert "Bitte eine Datei wählen." in client.post("/import").text
    assert client.post("/import", data={"list": "{"}).status_code == 422


def test_garbage_gives_a_preview_or_a_message(client):
    rng = random.Random(5)
    tables = [exported(), exported(EVENING | {"rules": {"stake_cents": 1}}), BY_VERDICT, BY_PLAYER]
    words = [cell for rows in tables for row in rows for cell in row]
    words += ["\0", '"', "a\rb", "9" * 5000, "٣٠", "²", "-0", "Ramsch", "Summe", "\u202e", 0, 999]

    def shuffled_cells():
        rows = [list(row) or [""] for row in rng.choice(tables)]
        for row in rng.choices(rows, k=rng.randint(1, 4)):
            row[rng.randrange(len(row))] = rng.choice(words)
        return as_csv([row for row in rows if rng.random() < 0.95])

    def flipped(data):
        data = bytearray(data)
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.choice([rng.randrange(256), *b'19";'])
        return bytes(data)

    files = [shuffled_cells() for _ in range(draws(400))]
    files += [flipped(as_csv(rng.choice(tables))) for _ in range(draws(100))]
    files += [repacked(flipped) for _ in range(draws(30))] + [rng.randbytes(n) for n in range(30)]
    assert {upload(client, file, "/import").status_code for file in files} == {200, 422}
