// Pages through the standings by itself. It scrolls, since that outlasts live.js's updates.

import { find } from "./ui/bind.js";

const SHOWN_MS = 10_000;

const screens = find(document, ".screens");
const button = find(document, "[name=hold]");
let paused = false;

setInterval(() => {
  if (paused) return;
  const { scrollLeft, clientWidth, children } = screens;
  const next = (Math.round(scrollLeft / clientWidth) + 1) % children.length;
  screens.scrollTo(next * clientWidth, 0);
}, SHOWN_MS);

button.addEventListener("click", () => {
  paused = !paused;
  button.textContent = paused ? "Weiterblättern" : "Blättern anhalten";
});
