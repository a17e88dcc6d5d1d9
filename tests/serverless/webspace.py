"""A club's web space: a bare file server, with the serverless app in a sub-folder."""

import base64
import gzip
import json
import re
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from app.settings import Settings
from app.web.common.release import release
from app.web.webspace.app import app_files

FOLDER = "verein/skat"


@cache
def exported():
    settings = Settings(instance=Path(), club="Karo Ass", impressum_url="https://verein.test/wir")
    return dict(app_files(settings))


def next_release():
    """The same files, as a later release would name them."""

    def renamed(content):
        content = content.replace(release().encode(), b"0123456789")
        return re.sub(rb'"version": "\w+"', b'"version": "next"', content)

    return {renamed(name.encode()).decode(): renamed(it) for name, it in exported().items()}


def fragment(value):
    """As static/js/ui/fragment.js writes it, of JSON or of any bytes."""
    content = value if isinstance(value, bytes) else json.dumps(value).encode()
    letters = base64.urlsafe_b64encode(gzip.compress(content)).decode().rstrip("=")
    return f"z{len(letters)}-{letters}"


class Bare(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.requests.append((self.command, self.path, int(code)))

    def log_message(self, *_):
        pass


class Opinionated(Bare):
    """A host that drops ".html" from addresses, and declares every page to be Latin-1."""

    def do_GET(self):
        path, mark, query = self.path.partition("?")
        if path.endswith(".html"):
            self.send_response(308)
            pretty = path.removesuffix(".html").removesuffix("index")
            self.send_header("Location", pretty + mark + query)
            self.end_headers()
            return
        if Path(f"{self.translate_path(path)}.html").exists():
            self.path = f"{path}.html"
        super().do_GET()

    def guess_type(self, path):
        return super().guess_type(path).replace("text/html", "text/html; charset=ISO-8859-1")


class WebSpace:
    def __init__(self, root, handler=Bare):
        self.root, self.port, self.requests = root, 0, []
        self._handler, self._server = partial(handler, directory=root), None

    def __enter__(self):
        self.upload(exported())
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{FOLDER}/"

    def upload(self, files):
        for name, content in files.items():
            (self.root / FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / FOLDER / name).write_bytes(content)

    def publish(self, html):
        """A page of the club on another site, which may frame the app."""
        (self.root / "index.html").write_text(f"<!doctype html><meta charset=utf-8>{html}", "utf-8")
        return f"http://localhost:{self.port}/"

    def link(self, value, page="ansehen"):
        return f"{self.url}{page}.html#{fragment(value)}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), self._handler)
        self._server.requests, self.port = self.requests, self._server.server_port
        # A browser that leaves a page closes its connections.
        self._server.handle_error = lambda *_: None
        threading.Thread(target=self._server.serve_forever, args=[0.02]).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def failures(self):
        """Requests that only a server could answer. Browsers ask for the icon by themselves."""
        return [
            (method, path)
            for method, path, status in self.requests
            if (method != "GET" or status >= 400) and path != "/favicon.ico"
        ]
