// The calculator keeps what is typed in its address, so that a reload or a link shows the same.

import { followLastList, forAddress, onlyRules } from "./aids/rules.js";
import { readAgreed } from "./forms/aid_rules.js";
import { Pad } from "./pad/pad.js";
import { fromAddress, keepInAddress } from "./ui/addressed.js";
import { bind, find } from "./ui/bind.js";
import { readForm } from "./ui/forms.js";
import { screenUrl } from "./views/addresses.js";

const place = { table: [0, 1, 2], dealer: 0, bock: false, ramsch: false, queued: 0 };
const form = /** @type {HTMLFormElement} */ (find(document, "#calculator"));
const pad = new Pad(form, changed);

/** @param {URLSearchParams} typed */
function show(typed) {
  pad.show({ players: ["A", "B", "C"], ...readAgreed(typed) }, place, typed);
  bind(form, { bock: typed.has("with_bock") || typed.get("slot") === "bock" });
}

/** @param {URLSearchParams} typed */
function changed(typed) {
  show(typed);
  keepInAddress(forAddress(typed));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  pad.closePanels();
});
find(form, "[data-clear]").addEventListener("click", (event) => {
  event.preventDefault();
  changed(new URLSearchParams([...new URLSearchParams(screenUrl()), ...onlyRules(pad.typed)]));
});
show(fromAddress());
followLastList(form, () => changed(readForm(form)));
