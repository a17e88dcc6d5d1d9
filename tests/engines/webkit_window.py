"""A WebKitGTK window that takes its orders from webkit.py, one line of JSON each.

The system's Python runs it, since only that has the GTK bindings. WebKit's own WebDriver would not
do: it keeps nothing in storage across a restart.
"""

import json
import sys

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gdk, GLib, Gtk, WebKit2  # noqa: E402

# Scripts of a world of their own see the page's DOM, and are free of its CSP.
WORLD = "tests"
# WebKit runs a script only in the top document, so a frame's is passed on as a message.
RELAY = """
const run = async (script) => (0, eval)(script);
globalThis.evaluate = (script, inFrame) => !inFrame ? run(script) : new Promise((done, fail) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => (data.error ? fail(new Error(data.error)) : done(data.value));
  frames[0].postMessage({ evaluate: script }, "*", [port2]);
  setTimeout(() => fail(new Error("The frame does not answer")), 5000);
});
addEventListener("message", ({ data, ports: [port] }) => data?.evaluate && run(data.evaluate).then(
  (value) => port.postMessage({ value }), (error) => port.postMessage({ error: `${error}` })));
addEventListener("click", () => webkit.messageHandlers.clicked.postMessage(""), true);
"""


def answer(value=None, error=None):
    print(json.dumps({"value": value, "error": error}), flush=True)


class Window:
    def __init__(self, profile, proxy, width, height):
        data = WebKit2.WebsiteDataManager(
            base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
        )
        data.set_network_proxy_settings(
            WebKit2.NetworkProxyMode.CUSTOM,
            WebKit2.NetworkProxySettings(proxy, ["localhost", "127.0.0.1"]),
        )
        context = WebKit2.WebContext(website_data_manager=data)
        context.set_preferred_languages(["de-DE"])
        self.view = WebKit2.WebView(web_context=context)
        self.view.get_settings().set_hardware_acceleration_policy(
            WebKit2.HardwareAccelerationPolicy.NEVER
        )
        every, early = WebKit2.UserContentInjectedFrames, WebKit2.UserScriptInjectionTime
        scripts = self.view.get_user_content_manager()
        scripts.register_script_message_handler_in_world("clicked", WORLD)
        scripts.connect("script-message-received::clicked", self._clicked)
        self.clicking = False
        scripts.add_script(
            WebKit2.UserScript.new_for_world(RELAY, every.ALL_FRAMES, early.START, WORLD)
        )
        self.view.connect("print", self._asked_to_print)
        self.print_requests = 0
        self.window = Gtk.Window(default_width=int(width), default_height=int(height))
        self.window.add(self.view)
        self.window.show_all()

    def evaluate(self, script, in_frame):
        def finished(view, result):
            try:
                answer(json.loads(view.call_async_javascript_function_finish(result).to_string()))
            except GLib.Error as error:
                answer(error=error.message)

        call = f"evaluate({json.dumps(script)}, {json.dumps(in_frame)})"
        body = f"return JSON.stringify((await {call}) ?? null)"
        self.view.call_async_javascript_function(body, -1, None, WORLD, None, None, finished)

    def load(self, address):
        """The answer waits for the new document, since a script sent before may never return."""

        def changed(view, event):
            # A load that fails is finished without being committed.
            if event in (WebKit2.LoadEvent.COMMITTED, WebKit2.LoadEvent.FINISHED):
                view.disconnect(listener)
                answer()

        listener = self.view.connect("load-changed", changed)
        self.view.load_uri(address)

    def click(self, x, y):
        """As the window system reports it, so that the page sees a user's gesture.

        The answer waits for the page, since the next script would take that gesture away.
        """
        self.clicking = True
        for kind in (Gdk.EventType.BUTTON_PRESS, Gdk.EventType.BUTTON_RELEASE):
            event = Gdk.Event.new(kind)
            event.set_device(Gdk.Display.get_default().get_default_seat().get_pointer())
            button = event.button
            button.window, button.button, button.x, button.y = self.view.get_window(), 1, x, y
            button.time = GLib.get_monotonic_time() // 1000 % 2**32
            self.view.event(event)
            # GTK would free a window that it never took a reference to.
            button.window._ref()

    def _clicked(self, *_):
        # A label's click brings a second one, on its input.
        if self.clicking:
            self.clicking = False
            answer()

    def screenshot(self, path):
        shown = self.window.get_window()
        picture = Gdk.pixbuf_get_from_window(shown, 0, 0, shown.get_width(), shown.get_height())
        picture.savev(path, "png", [], [])
        answer()

    def _asked_to_print(self, *_):
        """Counts the page's `print()` in place of showing a dialog."""
        self.print_requests += 1
        return True

    def count_print_requests(self):
        answer(self.print_requests)

    def print_pdf(self, address, paper, margin):
        settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
        settings.set_printer("Print to File")
        settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf")
        settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, address)
        setup.set_paper_size(Gtk.PaperSize.new_custom("paper", "Paper", *paper, Gtk.Unit.MM))
        for side in ("top", "right", "bottom", "left"):
            getattr(setup, f"set_{side}_margin")(margin, Gtk.Unit.MM)
        self.printing = WebKit2.PrintOperation(
            web_view=self.view, print_settings=settings, page_setup=setup
        )
        # One that has failed is finished too.
        errors = []
        self.printing.connect("failed", lambda _, error: errors.append(error.message))
        self.printing.connect("finished", lambda _: answer(error=" ".join(errors)))
        self.printing.print_()

    def obey(self, *_):
        if line := sys.stdin.readline():
            name, *arguments = json.loads(line)
            getattr(self, name)(*arguments)
        else:
            Gtk.main_quit()
        return bool(line)


if __name__ == "__main__":
    sys.excepthook = lambda _, error, __: answer(error=repr(error))
    window = Window(*sys.argv[1:])
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, window.obey)
    Gtk.main()
