// Tells the page around a frame how high its content is, and nothing else. See ../host.js.

import { find } from "./bind.js";

// These pages fill whatever height they are given, so they keep the one that the snippet sets.
const FILLING = ".writing, .large, .whole-list";

const body = find(document, "body");

function tell() {
  const { height } = body.getBoundingClientRect();
  const wanted = document.querySelector(FILLING) ? null : Math.ceil(height);
  parent.postMessage({ skatliste: "height", height: wanted }, "*");
}

new ResizeObserver(tell).observe(body);
addEventListener("message", ({ source, data }) => {
  if (source === parent && data?.skatliste === "ask") tell();
});
// Told once now, since the observer is silent in a frame that is scrolled out of sight.
tell();
