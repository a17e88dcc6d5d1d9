"""Real commands and servers, on files that were cut, zeroed or deleted, and killed half-way."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from app.settings import Settings
from app.store import Store, backups
from tests.servers import CHECKOUT_COMMAND, ROOT, Server, clean_environment
from tests.store.samples import add, new_list

# The command, which waits for a line of input once the named function has returned.
PAUSING = """
import pkgutil, sys
from app import cli

owner, name = sys.argv.pop(1).rsplit(".", 1)
owner = pkgutil.resolve_name(owner)
function = getattr(owner, name)

def pausing(*arguments):
    result = function(*arguments)
    print("paused", flush=True)
    sys.stdin.readline()
    return result

setattr(owner, name, pausing)
cli.main()
"""


class Instance:
    def __init__(self, folder):
        self.folder = folder / "instance"
        self.file = self.folder / "skatliste.sqlite3"
        self.backup = folder / "backups" / "backup"
        self.backup.parent.mkdir()
        self._process = {
            "cwd": ROOT,
            "env": clean_environment(SKATLISTE_INSTANCE=self.folder),
            "text": True,
        }

    @contextmanager
    def store(self):
        self.folder.mkdir(exist_ok=True)
        with closing(Store(Settings(instance=self.folder).database)) as store:
            store.migrate(self.folder)
            yield store

    def run(self, *arguments):
        command = [*CHECKOUT_COMMAND, *arguments]
        return subprocess.run(
            command, capture_output=True, timeout=60, check=False, **self._process
        )

    def done(self, *arguments):
        ended = self.run(*arguments)
        assert (ended.returncode, ended.stderr) == (0, "")
        return ended.stdout

    def refused(self, *arguments):
        ended = self.run(*arguments)
        [message] = ended.stderr.splitlines()
        assert ended.returncode == 1
        return message

    @contextmanager
    def paused(self, after, *arguments):
        """Leaving the block kills it."""
        command = [sys.executable, "-c", PAUSING, after, *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, **pipes, **self._process) as process:
            try:
                assert process.stdout.readline() == "paused\n"
                yield process
            finally:
                process.kill()

    def move_aside(self):
        aside = self.folder / "aside"
        aside.mkdir()
        for file in list(self.folder.glob("skatliste.sqlite3*")):
            shutil.move(file, aside)

    def scratch(self):
        return list(self.folder.parent.glob("*/*/copy"))


@pytest.fixture
def instance(tmp_path):
    return Instance(tmp_path)


@pytest.fixture
def token(instance):
    """Of a list that is in the database and in its backup."""
    with instance.store() as store:
        token = store.create(new_list()).edit_token
        add(store, token, "abc")
        backups.write(store.database, instance.backup)
    return token


def contents(*folders):
    return {file: file.read_bytes() for folder in folders for file in folder.iterdir()}


@pytest.mark.programs
@pytest.mark.parametrize(
    ("kept", "cause"),
    [(None, "missing"), (0, "empty"), (1, "empty"), (8192, "cut short"), (-100, "cut short")],
)
def test_a_cut_or_missing_file_stops_every_command_until_a_restore(instance, token, kept, cause):
    if kept is None:
        instance.file.unlink()
    else:
        instance.file.write_bytes(instance.file.read_bytes()[:kept])
    before = contents(instance.folder, instance.backup.parent)
    for command in (["serve", "--port", "0"], ["backup", instance.backup], ["links"]):
        message = instance.refused(*command)
        assert cause in message
        assert f"move the files {instance.file}*" in message
    assert contents(instance.folder, instance.backup.parent).items() <= before.items()

    if cause == "cut short":
        assert "move the files" in instance.refused("restore", instance.backup)
        instance.move_aside()
    instance.done("restore", instance.backup)
    assert token in instance.done("links")


@pytest.mark.programs
@pytest.mark.parametrize("lose", [os.unlink, lambda file: os.truncate(file, 0)])
def test_the_loss_of_a_file_from_before_the_marks_is_noticed_too(instance, token, lose):
    (instance.folder / "skatliste.sqlite3-created").unlink()
    lose(instance.file)
    for _ in range(2):
        assert "not its first start" in instance.refused("serve", "--port", "0")


@pytest.mark.programs
def test_a_restore_that_fails_does_not_make_a_lost_database_new(instance, token):
    os.truncate(instance.file, 0)
    with instance.paused("app.store.backups._copy_rows", "restore", instance.backup):
        pass
    assert "is empty" in instance.refused("serve", "--port", "0")


@pytest.mark.programs
def test_a_server_that_starts_anew_does_not_replace_the_old_backup(instance, token):
    good = instance.backup.read_bytes()
    os.truncate(instance.file, 0)
    instance.move_aside()
    with Server(instance.folder) as server:
        assert "none of them" in instance.refused("backup", instance.backup)
        server.json("POST", "/api/v1/lists", {"players": ["Udo", "Eva", "Jan"]})
        assert "none of them" in instance.refused("backup", instance.backup)
        assert contents(instance.backup.parent) == {instance.backup: good}
        instance.done("backup", instance.backup.with_name("another"))


@pytest.mark.programs
@pytest.mark.parametrize(
    "after", ["app.store.presence._mark", "app.store.migrations.upgrade", "app.cli.create_app"]
)
def test_a_first_start_that_was_killed_can_be_repeated(instance, after):
    with instance.paused(after, "serve", "--port", "0"):
        pass
    with Server(instance.folder) as server:
        server.json("POST", "/api/v1/lists", {"players": ["Udo", "Eva", "Jan"]})
    os.truncate(instance.file, 0)
    assert "is empty" in instance.refused("links")


def zero_ten_pages(file):
    with file.open("r+b") as opened:
        opened.seek(file.stat().st_size - 10 * 4096)
        opened.write(bytes(10 * 4096))


def replace_by_a_copy(file):
    shutil.copy(file, file.with_name("copy")).replace(file)


@pytest.mark.programs
@pytest.mark.parametrize(
    "harm", [zero_ten_pages, replace_by_a_copy, os.unlink, lambda file: os.truncate(file, 0)]
)
def test_health_fails_when_the_file_of_a_running_server_is_harmed(instance, token, harm):
    with Server(instance.folder) as server:
        assert server.request("GET", "/healthz").status == 200
        harm(instance.file)
        # A busy machine may need longer to read the file than one request waits.
        deadline = time.monotonic() + 30
        while server.request("GET", "/healthz").status != 503:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert server.request("GET", "/healthz").status == 503


@pytest.mark.programs
def test_a_start_finds_zeroed_pages_unasked_and_serves_the_rest(instance, token):
    with instance.store() as store, store.database.writing() as connection:
        connection.exec_driver_sql("INSERT INTO meta VALUES ('z', hex(zeroblob(30000)))")
    zero_ten_pages(instance.file)
    with Server(instance.folder) as server:
        deadline = time.monotonic() + 30
        while "is damaged. Stop the server and restore a backup." not in server.log:
            assert time.monotonic() < deadline, server.log
            time.sleep(0.05)
        assert server.request("GET", "/healthz").status == 503
        assert server.request("GET", f"/api/v1/lists/{token}").status == 200


def test_the_next_backup_removes_a_killed_ones_copy_but_not_a_running_ones(instance, token):
    second = instance.backup.with_name("second")
    of_release_1_0 = instance.backup.with_name(".skatliste-a1b2c3d4")
    with instance.paused("app.store.backups._copy_pages", "backup", second) as running:
        [its_own] = instance.scratch()
        with instance.paused("app.store.backups._copy_pages", "backup", instance.backup):
            pass
        of_release_1_0.mkdir()
        shutil.copy(instance.file, of_release_1_0 / "copy")
        assert len(instance.scratch()) == 3
        instance.done("backup", instance.backup)
        assert instance.scratch() == [its_own]
        assert running.communicate("\n")[0].startswith("Backed up")
    assert set(instance.backup.parent.iterdir()) == {instance.backup, second}


@pytest.mark.parametrize("then", ["restore", pytest.param("serve", marks=pytest.mark.programs)])
def test_a_killed_restores_copy_goes_with_the_next_command(instance, token, then):
    shutil.rmtree(instance.folder)
    with instance.paused("app.store.backups._copy_rows", "restore", instance.backup):
        pass
    assert len(instance.scratch()) == 1
    if then == "restore":
        instance.done("restore", instance.backup)
        assert token in instance.done("links")
    else:
        with Server(instance.folder):
            pass
    assert [file for file in instance.folder.iterdir() if file.is_dir()] == []


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_command_that_is_asked_to_stop_removes_its_copy_itself(instance, token, command):
    with instance.paused("app.store.backups._is_sound", command, instance.backup) as process:
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 1
    assert instance.scratch() == []
