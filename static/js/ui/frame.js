// Tells the page around a frame how high its content is, and nothing else. See ../host.js.

import { find } from "./bind.js";

// These fill whatever height they are given, so they ask for the one of the snippet.
const FILLING = ".writing, .large";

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
// A frame that is scrolled out of sight is not drawn, and so observes nothing.
tell();
