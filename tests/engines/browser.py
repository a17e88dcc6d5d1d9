"""What the tests do in WebKit and Firefox, which Playwright drives only in builds of its own."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import time

from tests.servers import PATIENCE_SECONDS

WIDTH, HEIGHT = 360, 560
# Paper, in millimetres.
A4, LETTER = (210, 297), (215.9, 279.4)

# Each visible control whose label begins with the words: its middle, and whether a tap would reach
# it there. None does while the page loads, or while its guard against double taps covers the spot.
_AIMS = r"""(words) => {
  const labelOf = (control) => control.textContent.replace(/\s+/g, " ").trim();
  const fits = (label) => label.startsWith(words) && !/^[\w+]/.test(label.slice(words.length));
  const ready = document.readyState === "complete" &&
    (!document.body.matches(".writing") || history.state !== null);
  return [...document.querySelectorAll("label, button, summary, a")]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }) && fits(labelOf(it)))
    .map((control) => {
      control.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      const reached = ready && control.contains(document.elementFromPoint(x, y));
      return { label: labelOf(control), x, y, reached };
    });
}"""
_FILL = """(name, value) => {
  const fields = document.getElementsByName(name);
  if (fields.length === 1) {
    Object.assign(fields[0], { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }
  return fields.length;
}"""


class ScriptError(Exception):
    """A script threw, or its document went away."""


def eventually(look, wanted=bool):
    """What `look` finds, as soon as `wanted` accepts it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            if wanted(found := look()):
                return found
        except ScriptError as error:
            found = error
        assert time.monotonic() < deadline, f"Still found: {found!r}"
        time.sleep(0.05)


class Document:
    """The page in a browser's window, or the first frame of that page."""

    def __init__(self, browser, *, framed):
        self._browser, self._framed = browser, framed

    def evaluate(self, function, *arguments):
        """The function sees the DOM, and none of the page's variables."""
        return self._browser.run(f"({function})(...{json.dumps(arguments)})", self._framed)

    def wait_for(self, function, *arguments):
        return eventually(lambda: self.evaluate(function, *arguments))

    def text(self):
        # Firefox answers with nothing while the document is being left.
        return " ".join((self.evaluate("() => document.body.innerText") or "").split())

    def expect_text(self, words):
        eventually(self.text, lambda text: words in text)

    def expect_totals(self, *totals):
        shown = [str(total).replace("-", "−") for total in totals]
        look = """() => [...document.querySelectorAll("[aria-label=Spielstand] b")]
          .filter((it) => it.checkVisibility()).map((it) => it.textContent)"""
        eventually(lambda: self.evaluate(look), lambda found: found == shown)

    def expect_saved(self):
        self.expect_text("✓ auf dem Server gespeichert")

    def expect_waiting(self):
        """The last change is stored on the device, where it waits for the server."""
        self.expect_text("auf dem Gerät gespeichert")

    def fill(self, name, value):
        count = self.wait_for(_FILL, name, value)
        assert count == 1, f"Ambiguous: {count} fields are named {name}"

    def tap(self, *labels):
        for words in labels:
            aim = self._aim(words)
            self._browser.click(aim["x"], aim["y"], self._framed)

    def _aim(self, words):
        """Waits until the control takes taps, and is found in the same place twice."""
        looks = []

        def steady(found):
            assert len(found) < 2, f"Ambiguous: {[aim['label'] for aim in found]}"
            looks.append(found)
            return looks[-2:] == [found, found] and found and found[0]["reached"]

        return eventually(lambda: self.evaluate(_AIMS, words), steady)[0]


class Browser:
    """A browser whose storage lies in `profile`. A subclass starts it and speaks its protocol."""

    def __init__(self, profile):
        self.profile = profile
        self.page, self.frame = Document(self, framed=False), Document(self, framed=True)
        self._running = contextlib.ExitStack()

    def __enter__(self):
        try:
            # All but loopback goes to this proxy, which takes no connection.
            proxy = self._running.enter_context(socket.socket())
            proxy.bind(("127.0.0.1", 0))
            self._start(proxy.getsockname()[1])
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._running.close()

    def restart(self):
        """Ends the browser without warning, as a phone does, and starts it on the same profile."""
        self.__exit__()
        self.__enter__()

    def goto(self, address):
        self._leave(lambda: self._load(address))

    def reload(self):
        self._leave(lambda: self.page.evaluate("() => void setTimeout(() => location.reload())"))

    def back(self):
        self._leave(lambda: self.page.evaluate("() => void setTimeout(() => history.back())"))

    def _leave(self, navigate):
        # A page that Back restores still has the mark of an earlier leaving.
        mark = str(time.monotonic_ns())
        self.page.wait_for("(mark) => (document.documentElement.dataset.left = mark)", mark)
        navigate()
        self.page.wait_for(
            """(mark) => document.documentElement.dataset.left !== mark &&
              document.readyState === "complete" """,
            mark,
        )

    def _spawn(self, command, environment=(), **options):
        """Starts a program, away from the user's desktop and files. It ends with the browser."""
        home = {"HOME": str(self.profile), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        basics = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", **home}
        process = subprocess.Popen(
            command, env=basics | dict(environment), start_new_session=True, **options
        )
        self._running.enter_context(process)
        self._running.callback(_end, process)
        return process


def _end(process):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
