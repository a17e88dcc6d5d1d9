"""`backup`, `restore` and `links`, and what every command says about its database."""

import io
import sqlite3
from contextlib import closing

import pytest

from app import cli
from tests.store.samples import new_list
from tests.web.competitions.samples import Club


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Returns what a command prints. Its instance is that of the `app` fixture."""
    monkeypatch.setattr(cli.logs, "configure", lambda: None)

    def command(*arguments, **settings):
        usual = {"instance": tmp_path / "instance", "database_url": "", "public_url": ""}
        for name, value in (usual | settings).items():
            monkeypatch.setenv(f"SKATLISTE_{name.upper()}", str(value))
        cli.main(list(map(str, arguments)))
        return capsys.readouterr().out

    return command


def test_lists_move_to_postgresql_and_back(run, store, postgresql, tmp_path):
    token, url = store.create(new_list()).edit_token, postgresql.new_database()
    run("backup", tmp_path / "there")
    run("restore", tmp_path / "there", database_url=url)
    run("backup", tmp_path / "back", database_url=url)
    run("restore", tmp_path / "back", instance=tmp_path / "new")
    assert token in run("links", instance=tmp_path / "new")
    with pytest.raises(SystemExit, match="already holds"):
        run("restore", tmp_path / "back")


def test_a_backup_replaces_neither_the_database_nor_a_folder(run, store, tmp_path):
    with pytest.raises(SystemExit, match="the database itself"):
        run("backup", tmp_path / "instance/../instance/skatliste.sqlite3")
    with pytest.raises(SystemExit, match="is a folder"):
        run("backup", tmp_path)
    with pytest.raises(SystemExit, match=r"cannot be written \(No such file"):
        run("backup", tmp_path / "missing/backup")
    with pytest.raises(SystemExit, match=r"cannot be copied \(No such file"):
        run("restore", tmp_path / "missing")


def test_a_damaged_database_does_not_replace_a_good_backup(run, store, tmp_path):
    store.create(new_list())
    run("backup", tmp_path / "backup")
    good = (tmp_path / "backup").read_bytes()
    with (tmp_path / "instance/skatliste.sqlite3").open("r+b") as database:
        database.seek(-4096, 2)
        database.write(bytes(4096))
    with pytest.raises(SystemExit, match="is damaged"):
        run("backup", tmp_path / "backup")
    assert (tmp_path / "backup").read_bytes() == good


def test_a_backup_in_the_wrong_folder_makes_no_empty_one(run, tmp_path):
    with pytest.raises(SystemExit, match=r"SKATLISTE_INSTANCE .* no database"):
        run("backup", tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


def test_a_newer_releases_database_is_refused_untouched(run, store, tmp_path):
    file, backup = tmp_path / "instance/skatliste.sqlite3", tmp_path / "backup"
    run("backup", backup)
    with closing(sqlite3.connect(file)) as database:
        database.executescript("UPDATE alembic_version SET version_num = '999'")
    before = file.read_bytes()
    for command in (["backup", backup], ["restore", backup], ["links"]):
        with pytest.raises(SystemExit, match="newer release"):
            run(*command)
    assert file.read_bytes() == before


def test_a_missing_driver_is_explained(run, monkeypatch, tmp_path):
    monkeypatch.setattr(cli, "find_spec", lambda _: None)
    with pytest.raises(SystemExit, match=r"SKATLISTE_DATABASE_URL: .* pip install"):
        run("links", database_url=f"postgresql:///skat?host={tmp_path}")


def test_links_are_found_by_title_name_or_date(run, store, client):
    def create(**document):
        return client.post("/api/v1/lists", json=document).json["links"]["edit"]

    pub = create(title="Stammtisch", date="2020-03-07", players=["Jürgen", "René", "Mia"])
    home = create(date="2020-12-26", players=["Lena", "Tom", "Mia"])
    club = Club(store, ["Udo", "Eva", "Jan"])
    table = f"http://localhost/liste/{club.seat('2021-01-02').tables[0].edit_token}"
    season = f"http://localhost/turnier/{club.token}"

    def found(*words):
        printed = run("links", *words, public_url="http://localhost")
        return {line.split()[1] for line in printed.splitlines() if "Writes:" in line}

    assert found() == {pub, home, season}
    assert found("mia") == found("2020") == {pub, home}
    assert found("pokal") == found("Eva") == found("2.1.2021") == {season, table}
    for words in ("stamm", "JUERGEN rene", "Mia 7.3.20", "07.03.2020", "7.3.", "2020-03"):
        assert found(words) == {pub}
    with pytest.raises(SystemExit, match="Nothing found"):
        found("Mia", "Udo")


def test_a_name_cannot_steer_the_terminal(run, store):
    store.create(new_list())
    with store.database.writing() as connection:
        connection.exec_driver_sql(
            r"UPDATE lists SET head = replace(head, 'Tom', '\u001b[2J\nTom')"
        )
    assert "Lena, ?[2J?Tom, Mia" in run("links")


def test_a_console_that_lacks_a_letter_still_gets_the_links(run, store, monkeypatch):
    token = store.create(new_list(title="Łódź")).edit_token
    console = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", console)
    run("links")
    printed = console.buffer.getvalue().decode("cp1252")
    assert "?ód?" in printed
    assert token in printed
