"""WebKit, the engine of every browser on an iPhone, on a screen of its own."""

import json
import select
from pathlib import Path
from subprocess import PIPE

import psutil

from tests.engines.browser import A4, HEIGHT, WIDTH, Browser, ScriptError
from tests.servers import PATIENCE_SECONDS

_WINDOW = ["/usr/bin/python3", Path(__file__).with_name("webkit_window.py")]
# No desktop services, and no printer but the one that writes files.
_ENVIRONMENT = {"NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory", "GTK_PRINT_BACKENDS": "file"}
_FRAME_BOX = "() => document.querySelector('body iframe').getBoundingClientRect().toJSON()"


class WebKit(Browser):
    def _start(self, proxy_port):
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
        display = _line(self._spawn(screen, stdout=PIPE, text=True))
        self._window = self._spawn(
            [*_WINDOW, self.profile, f"http://127.0.0.1:{proxy_port}", str(WIDTH), str(HEIGHT)],
            {"DISPLAY": f":{display}", **_ENVIRONMENT},
            stdin=PIPE,
            stdout=PIPE,
            text=True,
        )
        self._load("about:blank")

    def run(self, script, in_frame):
        return self._order("evaluate", script, in_frame)

    def click(self, x, y, in_frame=False):
        corner = self.page.evaluate(_FRAME_BOX) if in_frame else {"x": 0, "y": 0}
        self._order("click", corner["x"] + x, corner["y"] + y)

    def screenshot(self, path):
        self._order("screenshot", str(path))

    def print_requests(self):
        """How often pages have called `print()`. No dialog opens: `print_pdf` stands for it."""
        return self._order("count_print_requests")

    def print_pdf(self, paper=A4, margin=10):
        """The bytes of the page as it prints now. Lengths are millimetres."""
        path = self.profile / "printed.pdf"
        path.unlink(missing_ok=True)
        self._order("print_pdf", path.as_uri(), paper, margin)
        return path.read_bytes()

    def end_network_process(self):
        """As iOS does while the browser is in the background. That process holds the storage."""
        children = psutil.Process(self._window.pid).children()
        (network,) = (child for child in children if child.name() == "WebKitNetworkProcess")
        network.kill()
        network.wait(PATIENCE_SECONDS)

    def _load(self, address):
        self._order("load", address)

    def _order(self, *order):
        print(json.dumps(order), file=self._window.stdin, flush=True)
        answer = json.loads(_line(self._window))
        if answer["error"]:
            raise ScriptError(answer["error"])
        return answer["value"]


def _line(process):
    ready, _, _ = select.select([process.stdout], [], [], PATIENCE_SECONDS)
    line = ready and process.stdout.readline().strip()
    assert line, f"No answer from {process.args}. scripts/test installs what it needs."
    return line
