// Refuses a logo that is too large before it is sent. The upload would be slow, and the server
// could read none of the form's other fields.

import { find } from "./ui/bind.js";
import { showError } from "./ui/forms.js";

/** @type {HTMLFormElement} */
const form = find(document, "form[enctype]");
/** @type {HTMLInputElement} */
const field = find(form, "[name=logo]");

form.addEventListener("submit", (event) => {
  if ((field.files?.[0]?.size ?? 0) <= Number(field.dataset.mostBytes)) return;
  event.preventDefault();
  field.value = "";
  showError(form, "logo", field.dataset.tooLarge);
});
field.addEventListener("change", () => showError(form));
