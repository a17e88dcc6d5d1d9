// An evening's totals: number keys with a key for the sign, and a draft of what is typed.

import { find } from "./ui/bind.js";
import { offerSign } from "./ui/sign.js";
import { TypedWork } from "./ui/typed.js";

/** @type {HTMLFormElement} */
const form = find(document, "#totals");

for (const button of form.querySelectorAll("[data-sign]")) {
  offerSign(button, "-").inputMode = "numeric";
}
new TypedWork(form).open();
