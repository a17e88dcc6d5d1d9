// The reading page: the device's wish to keep the screen on, and a row's sum that opens.

import { stayAwake } from "./ui/awake.js";
import { recall } from "./ui/device.js";

stayAwake(!!recall("awake"));

// The list grows from its end, so a sum that opens would push its own row upward.
// This holds the row under the finger, as far as the sum stays in view.
addEventListener("click", ({ target }) => {
  const line = /** @type {Element} */ (target).closest(".whole-list summary");
  if (!line) return;
  const before = line.getBoundingClientRect().top;
  requestAnimationFrame(() => {
    line.closest(".leaf")?.scrollBy(0, line.getBoundingClientRect().top - before);
    line.closest("tr")?.scrollIntoView({ block: "nearest" });
  });
});
