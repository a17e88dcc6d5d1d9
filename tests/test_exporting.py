"""`skatliste export-website` and `export-app`."""

import sqlite3
import sys
from contextlib import closing

import pytest

from app.sheets import NoPango
from app.sheets.worker import Worker
from tests import test_commands
from tests.store.groups.samples import THREE, Circle
from tests.store.samples import new_list
from tests.web.competitions.samples import Club
from tests.web.webspace.website.reading import assert_whole, part

run = test_commands.run


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_folder_has_the_files_of_the_zip(run, client, store, tmp_path):
    club, folder = Club(store).first_evening(), tmp_path / "www/skat"
    said = run("export-website", f"https://skat.example/turnier/{club.token}", folder)
    files = held(folder)
    assert_whole(files)
    assert said == f"Wrote {len(files) - 1} files to {folder}\n"
    assert files["tabelle.pdf"].startswith(b"%PDF")
    with client.get(f"/turnier/{club.token}/website.zip") as response:
        assert all(path.encode() in response.data for path in files)


def test_any_link_gives_the_public_view_and_what_it_lost_is_deleted(run, store, tmp_path):
    club, folder = Club(store).first_evening(), tmp_path / "www"
    run("export-website", club.token, folder, "--no-pdfs")
    assert "liste/serie-1-tisch-1.html" in held(folder)
    store.competitions.change_terms(club.token, {"public": {"short_names": True}})
    for link in (club.token, club.view, club.open().stamp.full_token):
        run("export-website", link, folder, "--no-pdfs")
        assert_whole(held(folder))
        assert not any("Müller".encode() in content for content in held(folder).values())


def test_a_groups_writing_link_gives_no_money(run, store, tmp_path):
    circle = Circle(store, stake_cents=5)
    circle.play("2026-03-05", THREE, (0, 48))
    run("export-website", f"/runde/{circle.token}", tmp_path / "www", "--no-pdfs")
    files = held(tmp_path / "www")
    assert "Lena" in part(files["abend/2026-03-05.html"])
    assert not any("€".encode() in content for content in files.values())


@pytest.mark.parametrize("on_terminal", [True, False])
def test_only_a_terminal_is_shown_the_progress(run, store, tmp_path, monkeypatch, on_terminal):
    written = []
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    monkeypatch.setattr(sys.stderr, "write", written.append)
    run("export-website", Club(store).token, tmp_path / "www", "--no-pdfs")
    shown = "".join(written)
    assert shown.startswith("\rMaking files: 14%") if on_terminal else not shown
    assert shown.endswith("\rMaking files: 100%\n" * on_terminal)


def test_each_refusal_is_one_line_and_leaves_the_folder(run, store, tmp_path, monkeypatch):
    def lacking(*_):
        raise NoPango("apt install pango")

    token, folder = Club(store).token, tmp_path / "www"
    folder.mkdir()
    (folder / "index.html").write_text("Willkommen")
    monkeypatch.setattr(Worker, "run", lacking)
    for link, target, reason in [
        ("0" * 32, folder, "No competition or group has this link"),
        (store.create(new_list()).edit_token, folder, "No competition or group has this link"),
        (token, folder, "index.html is not from an earlier export"),
        (token, folder / "index.html", "cannot be written"),
        (token, folder / "skat", "PDFs need Pango: apt install pango.*--no-pdfs"),
    ]:
        with pytest.raises(SystemExit, match=f"^skatliste: .*{reason}.*$"):
            run("export-website", link, target)
    assert held(folder) == {"index.html": b"Willkommen"}


def test_no_database_is_made_or_migrated(run, store, tmp_path):
    token = Club(store).token
    with pytest.raises(SystemExit, match="no database"):
        run("export-website", token, tmp_path / "www", instance=tmp_path / "other")
    with closing(sqlite3.connect(store.database.file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '001'")
    with pytest.raises(SystemExit, match="Start the server first"):
        run("export-website", token, tmp_path / "www")
    assert [path.name for path in tmp_path.iterdir()] == ["instance"]


def test_the_app_needs_no_instance_and_replaces_nobodys_start_page(run, tmp_path):
    folder = tmp_path / "www"
    said = run("export-app", folder)
    assert said == f"Wrote {len(held(folder)) - 1} files to {folder}\n"
    assert [path.name for path in tmp_path.iterdir()] == ["www"]
    (folder / "skatliste-app.txt").unlink()
    with pytest.raises(SystemExit, match="not from an earlier export"):
        run("export-app", folder)
