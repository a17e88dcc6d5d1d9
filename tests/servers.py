"""A real `skatliste serve` process on a free loopback port.

with Server(SKATLISTE_RATE_LIMIT="false") as server:
    state = server.json("POST", "/api/v1/lists", {"players": ["Lena", "Tom", "Mia"]})
    server.kill()
    server.start()  # the same port and data
"""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from email.message import Message
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

ROOT = Path(__file__).parent.parent
CHECKOUT_COMMAND = (sys.executable, "-m", "app")
PATIENCE_SECONDS = 60

_WITHOUT_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def clean_environment(**extra):
    """The environment without the developer's own settings, which may name real data."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("SKATLISTE_", "PYTHONPATH"))}
    return kept | {name: str(value) for name, value in extra.items()}


class Reply(NamedTuple):
    status: int
    headers: Message
    body: bytes


class Server:
    """Keyword arguments in capitals are environment variables; a restart reads `environment`."""

    def __init__(self, instance=None, *, command=CHECKOUT_COMMAND, cwd=ROOT, **environment):
        self._folder = tempfile.TemporaryDirectory(prefix="skatliste-")
        self._log = Path(self._folder.name, "server.log")
        self.command, self._cwd = command, cwd
        self.instance = Path(instance or Path(self._folder.name, "instance"))
        self.environment = {"SKATLISTE_INSTANCE": self.instance, **environment}
        self.port = 0
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has printed since its last start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port)],
                cwd=self._cwd,
                env=clean_environment(**self.environment),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (address := re.search(r"running at http://127\.0\.0\.1:(\d+) ", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(address[1])

    def stop(self):
        """End it as a service manager would. Returns its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()

    def kill(self):
        """`kill -9`, for the server and its workers."""
        if self.process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def restart(self):
        self.stop()
        self.start()

    def request(self, method, address, body=None, headers=None):
        """The reply, whatever its status, to a path or one of the server's own links."""
        request = urllib.request.Request(
            urljoin(self.url, address),
            data=None if body is None else json.dumps(body).encode(),
            headers={"Content-Type": "application/json", **(headers or {})},
            method=method,
        )
        try:
            response = _WITHOUT_PROXY.open(request, timeout=PATIENCE_SECONDS)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return Reply(response.status, response.headers, response.read())

    def json(self, method, address, body=None, headers=None):
        """The JSON of a request that must succeed."""
        reply = self.request(method, address, body, headers)
        assert reply.status in {200, 201}, f"{reply.status} {reply.body.decode()}\n{self.log}"
        return json.loads(reply.body)
