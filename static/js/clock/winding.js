// The organiser's keys for the clock. They post in place, so that they stay under the finger, and a
// network that fails does not cost the page.

import { t } from "../common/language.js";
import { fetchAnswer } from "../organiser/asking.js";
import { tell } from "../organiser/telling.js";
import { find } from "../ui/bind.js";
import { readForm } from "../ui/forms.js";
import { morph } from "../ui/morph.js";
import { showInRegion } from "./in-region.js";

// The order may have arrived although its answer did not.
const UNCONFIRMED = t`Keine Verbindung: Die Änderung ist nicht bestätigt. Bitte noch einmal tippen.`;

/** @type {(form: HTMLFormElement, key: HTMLButtonElement) => Promise<string>} What came of it. */
async function order(form, key) {
  const body = readForm(form);
  body.set(key.name, key.value);
  const answer = await fetchAnswer(form.action, { method: "POST", body });
  if (!answer) return UNCONFIRMED;
  const { page } = answer;
  /** @type {HTMLElement | null} */
  const fresh = page.querySelector("#uhr[data-state]");
  if (!fresh) {
    const fault = page.querySelector("#minutes-error:not(:empty)") ?? page.querySelector("main p");
    return fault?.textContent ?? UNCONFIRMED;
  }
  const { state = "" } = fresh.dataset;
  morph(find(document, "#uhr"), fresh);
  showInRegion();
  return state;
}

// A click rather than the submit event, whose `submitter` older iPhones lack.
addEventListener("click", async (event) => {
  const key = /** @type {Element} */ (event.target).closest(".winding button");
  if (!(key instanceof HTMLButtonElement && key.form)) return;
  event.preventDefault();
  tell(t`Wird gesendet …`);
  tell(await order(key.form, key));
});
