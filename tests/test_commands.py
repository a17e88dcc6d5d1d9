"""The commands but `serve`, and what every command says about its database."""

import io
import re
import sqlite3
from contextlib import closing

import pytest

from app import cli
from app.settings import Settings
from app.store import Store
from tests.store.groups.samples import Circle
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


def test_a_group_is_found_by_its_members_and_the_dates_of_its_lists(run, store):
    circle = Circle(store).with_history()
    one_of_its_lists = circle.open().lists[-1].edit_token
    assert f"/runde/{circle.token}" in run("links")
    assert one_of_its_lists not in run("links")
    assert "Group: Donnerstagsrunde" in run("links", "udo", "5.3.2026")
    assert one_of_its_lists in run("links", "kai", "5.3.2026")


def test_a_group_moves_into_a_new_instance_by_its_file(run, store, client, tmp_path):
    circle, file = Circle(store, stake_cents=1).with_history(), tmp_path / "runde.json"
    file.write_bytes(client.get(f"/runde/{circle.token}/runde.json").data)
    printed = run("import-group", file, instance=tmp_path / "other")
    token = re.search(r"Writes: .*/runde/(\w+)", printed)[1]
    with closing(Store(Settings(instance=tmp_path / "other").database)) as other:
        assert other.groups.open(token).standings(None) == circle.open().standings(None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b'{"kind": "skatliste-runde", "format": 1, "gro', "kein lesbares JSON"),
        (b'{"players": ["Lena", "Tom", "Mia"]}', "keine Datei einer Runde"),
        (b'{"kind": "skatliste-runde", "format": 2}', "neueren Version"),
        (b'{"kind": "skatliste-runde", "format": 1}', "at 'group'"),
    ],
)
def test_a_wrong_file_makes_no_group_and_no_instance(run, tmp_path, content, cause):
    if content:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(SystemExit, match=cause):
        run("import-group", tmp_path / "file", instance=tmp_path / "other")
    assert not (tmp_path / "other").exists()
