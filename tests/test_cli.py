import contextlib
import socket
import subprocess

import pytest

from app import cli
from app.settings import Settings
from tests.servers import CHECKOUT_COMMAND, ROOT, Server, clean_environment

LIST = {"players": ["Lena", "Tom", "Mia"]}


@pytest.fixture(autouse=True)
def instance(tmp_path, monkeypatch):
    monkeypatch.setenv("SKATLISTE_INSTANCE", str(tmp_path / "instance"))
    monkeypatch.delenv("SKATLISTE_DATABASE_URL", raising=False)
    return tmp_path / "instance"


@pytest.mark.programs
def test_lists_and_links_outlive_a_restart(instance):
    with Server(instance / "not" / "there yet") as server:
        state = server.json("POST", "/api/v1/lists", LIST)
        assert server.stop() == 0
        assert "Traceback" not in server.log
        server.start()
        assert server.json("GET", state["links"]["api"])["list"] == state["list"]


def test_a_new_instance_folder_is_private(instance):
    Settings.from_environment().prepare_instance()
    assert instance.stat().st_mode & 0o077 == 0


@pytest.mark.programs
def test_idle_phones_do_not_lock_out_the_next():
    # A usual limit on open files is far below what a hall needs.
    limited = ["bash", "-c", 'ulimit -Sn 128 && exec "$@"', "bash", *CHECKOUT_COMMAND]
    with Server(command=limited) as server, contextlib.ExitStack() as phones:
        for _ in range(200):
            phones.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert server.request("GET", "/healthz").status == 200


@pytest.mark.programs
def test_a_port_in_use_is_explained_and_nothing_is_touched(instance):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = subprocess.run(
            [*CHECKOUT_COMMAND, "serve", "--port", str(port)],
            cwd=ROOT,
            env=clean_environment(SKATLISTE_INSTANCE=instance),
            capture_output=True,
            text=True,
            check=False,
        )
    assert ended.returncode == 1
    assert ended.stderr.startswith(f"skatliste: Port {port} is already in use.")
    assert not instance.exists()


@pytest.mark.parametrize("port", ["acht", "-1", "65536", "80.5", ""])
def test_an_impossible_port_is_refused(port, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["serve", "--port", port])
    assert "not a number from 0 to 65535" in capsys.readouterr().err


def test_an_unusable_instance_names_its_setting(instance):
    instance.write_text("a file, not a folder")
    with pytest.raises(SystemExit, match=r"SKATLISTE_INSTANCE: .* is not a writable folder"):
        cli.main(["serve", "--port", "0"])


def test_an_empty_setting_means_the_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SKATLISTE_INSTANCE", "")
    assert Settings.from_environment().instance == tmp_path / "instance"
