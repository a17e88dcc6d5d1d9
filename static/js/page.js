// What every page does.

import { showDeck } from "./ui/deck.js";
import { followChoice, languageQuery } from "./ui/language.js";
import { showPreferences } from "./ui/preferences.js";
import { ignoreSecondTaps } from "./ui/taps.js";

const { dataset } = document.documentElement;
// While the page leaves for another language, none of its scripts may start.
if (followChoice()) await new Promise(() => null);
dataset.scripts = "";
showPreferences();
ignoreSecondTaps();
showDeck(document);

// Registers the service worker once the page has loaded, and tells it which language to keep. A
// frame gets none, since its storage depends on the site around it.
if (!("framed" in dataset)) {
  const workers = navigator.serviceWorker;
  const script = `${dataset.home}service-worker.js`;
  addEventListener("load", () => workers?.register(script).catch(() => null));
  workers?.ready.then(({ active }) => active?.postMessage(languageQuery()));
}
if (parent !== window) import("./ui/frame.js");
