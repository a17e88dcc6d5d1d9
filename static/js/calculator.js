// The calculator keeps what is typed in its address, so that a reload or a link shows the same.

import { Pad } from "./pad/pad.js";
import { DEFAULT_RULES } from "./rules/lists.js";
import { find } from "./ui/bind.js";
import { screenUrl } from "./views/addresses.js";

const head = { players: ["A", "B", "C"], rules: DEFAULT_RULES };
const place = { table: [0, 1, 2], dealer: 0, bock: false, ramsch: false, queued: 0 };
const form = /** @type {HTMLFormElement} */ (find(document, ".pad"));
const pad = new Pad(form, show);

/** @param {URLSearchParams} typed */
function show(typed) {
  pad.show(head, place, typed);
  history.replaceState(null, "", `?${new URLSearchParams([...typed].filter(([, set]) => set))}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  pad.closePanels();
});
find(form, "[data-clear]").addEventListener("click", (event) => {
  event.preventDefault();
  show(new URLSearchParams(screenUrl()));
});
pad.show(head, place, new URLSearchParams(location.search));
