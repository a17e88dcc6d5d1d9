"""Firefox, driven over Marionette: its own protocol of JSON on a socket, which needs no driver."""

import base64
import json
import os
import shutil
import socket
import tempfile
from pathlib import Path

from tests.engines.browser import A4, Browser, ScriptError, eventually
from tests.servers import PATIENCE_SECONDS

# Ubuntu's Firefox is a snap: it starts only in the user's session, and has a /tmp of its own.
_SNAP = Path("/snap/bin/firefox")
_PREFERENCES = {
    "marionette.port": 0,
    "intl.accept_languages": "de-DE",
    # Nothing but loopback: no name is looked up, and the proxy is never bypassed.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    # No telemetry, updates or other requests of Firefox's own.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # Fewer processes to start.
    "dom.ipc.processPrelaunch.enabled": False,
}
# Firefox then takes the dummy for its settings server, and would rather end than reach out.
_ENVIRONMENT = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}


def _program():
    names = [os.environ["FIREFOX"]] if os.environ.get("FIREFOX") else ["firefox-esr", "firefox"]
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "No Firefox found: run scripts/test, or set FIREFOX to its path."
    return program


def new_profile():
    """A temporary folder that Firefox can reach."""
    folder = None
    if _SNAP.exists():
        folder = Path.home() / "snap/firefox/common"
        folder.mkdir(parents=True, exist_ok=True)
    # Its helper processes may still be writing as they end.
    return tempfile.TemporaryDirectory(prefix="skatliste-", dir=folder, ignore_cleanup_errors=True)


class Firefox(Browser):
    def _start(self, proxy_port):
        ports = {"network.proxy.http_port": proxy_port, "network.proxy.ssl_port": proxy_port}
        (self.profile / "user.js").write_text(
            "".join(
                f'user_pref("{name}", {json.dumps(value)});\n'
                for name, value in (_PREFERENCES | ports).items()
            )
        )
        announced = self.profile / "MarionetteActivePort"
        announced.unlink(missing_ok=True)
        options = ["--headless", "--marionette", "--no-remote", "--profile", self.profile]
        session = os.environ if _SNAP.exists() else {}
        self._spawn([_program(), *options], {**session, **_ENVIRONMENT})
        port = eventually(lambda: announced.exists() and announced.read_text())
        connection = socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS)
        self._stream = self._running.enter_context(connection.makefile("rwb"))
        self._running.enter_context(connection)
        self._receive()
        self._order("NewSession")

    def run(self, script, in_frame):
        self._enter(in_frame)
        return self._order("ExecuteScript", script=f"return {script}", args=[])["value"]

    def click(self, x, y, in_frame=False):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._enter(in_frame)
        self._order("PerformActions", actions=[{"type": "pointer", "id": "a", "actions": steps}])

    def screenshot(self, path):
        self._enter(in_frame=False)
        path.write_bytes(base64.b64decode(self._order("TakeScreenshot", full=False)["value"]))

    def print_pdf(self, paper=A4, margin=10):
        """The bytes of the page as it prints now. Lengths are millimetres."""
        page = {"width": paper[0] / 10, "height": paper[1] / 10}
        margins = dict.fromkeys(("top", "right", "bottom", "left"), margin / 10)
        self._enter(in_frame=False)
        return base64.b64decode(self._order("Print", page=page, margin=margins)["value"])

    def _enter(self, in_frame):
        self._order("SwitchToFrame", id=None)
        if in_frame:
            self._order("SwitchToFrame", id=0)

    def _load(self, address):
        self._order("Navigate", url=address)

    def _order(self, name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise ScriptError(error["message"])
        return result

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        assert length, "Firefox has ended."
        return json.loads(self._stream.read(int(length)))
