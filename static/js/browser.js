// Runs before every page's own script, and adds what the browser's kind of window lacks.

import { inFrame, onHomeScreen } from "./ui/framed.js";

// A browser without `findLast` is too old, and would fail in the middle of a deal. The error ends
// the page's whole script, which leaves the plain forms. Those need the server's own pages, so the
// service worker is removed.
if (![].findLast) {
  const workers = navigator.serviceWorker;
  workers?.controller && workers.ready.then((it) => it.unregister()).then(() => location.reload());
  throw new Error("This browser is too old");
}

if (inFrame() || onHomeScreen()) import("./ui/bare-window.js").then(({ equip }) => equip());
