"""A PostgreSQL of the tests' own, in a temporary folder and reached by a socket in it."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg


def program(name):
    """Debian keeps the servers' programs off a user's PATH."""
    folders = [os.environ["PATH"], "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    assert found, f"No {name} found: scripts/test installs it."
    return found


class PostgreSQL:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="skatliste-pg-"))
        self._numbers = itertools.count()
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "-U", "skat", "-E", "UTF8", "--no-locale")
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = ''\nunix_socket_directories = '{self._folder}'\n"
                "fsync = off\nshared_buffers = 16MB\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--log", "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode", "fast")

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def new_database(self):
        """The URL of an empty one. It is a schema, which is far quicker to make."""
        name = f"test{next(self._numbers)}"
        url = f"postgresql://skat@/postgres?host={self._folder}&port=5432"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}&options=-csearch_path%3D{name}"

    def _run(self, name, *arguments):
        subprocess.run(
            [program(name), *arguments, "--pgdata", "data"],
            cwd=self._folder,
            env={},
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
