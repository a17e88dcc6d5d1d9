// A competition's terms: presets without a trip to the server, and the rules summed up in a line.

import { showAgreed, watchPresets } from "./settings/presets.js";
import { find } from "./ui/bind.js";
import { TypedWork } from "./ui/typed.js";

/** @type {HTMLFormElement} */
const form = find(document, "#terms");
const show = () => showAgreed(form, 4);

form.addEventListener("input", show);
watchPresets(form, show);
new TypedWork(form, { filled: show }).open();
show();
