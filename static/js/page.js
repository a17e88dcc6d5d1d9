// What every page does.

import { showDeck } from "./ui/deck.js";
import { ignoreSecondTaps } from "./ui/taps.js";

document.documentElement.dataset.scripts = "";
ignoreSecondTaps();
showDeck(document);

// A frame's storage is the embedding site's to give or take; and the worker can wait for the page.
if (!("framed" in document.documentElement.dataset)) {
  const script = `${document.documentElement.dataset.home}service-worker.js`;
  addEventListener("load", () => navigator.serviceWorker?.register(script).catch(() => null));
}
if (parent !== window) import("./ui/frame.js");
