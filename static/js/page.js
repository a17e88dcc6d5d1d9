// What every page does.

import { showDeck } from "./ui/deck.js";
import { showPreferences } from "./ui/preferences.js";
import { ignoreSecondTaps } from "./ui/taps.js";

document.documentElement.dataset.scripts = "";
showPreferences();
ignoreSecondTaps();
showDeck(document);

// Registers the service worker once the page has loaded. A frame gets none, since its storage
// depends on the site around it.
if (!("framed" in document.documentElement.dataset)) {
  const script = `${document.documentElement.dataset.home}service-worker.js`;
  addEventListener("load", () => navigator.serviceWorker?.register(script).catch(() => null));
}
if (parent !== window) import("./ui/frame.js");
