// Reads a chosen file into the field of names at once, without leaving the page.

import { t } from "./common/language.js";
import { fetchAnswer } from "./organiser/asking.js";
import { find } from "./ui/bind.js";

/** @type {HTMLInputElement} */
const chooser = find(document, "#file");
/** @type {HTMLTextAreaElement} */
const field = find(document, "#players");
/** @type {HTMLButtonElement} */
const button = find(document, "#read-file");
const [told, error] = ["#file-read", "#file-error"].map((it) => find(document, it));

chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const body = new FormData();
  body.set("file", file);
  body.set("players", field.value);
  error.hidden = true;
  told.textContent = t`Die Datei wird gelesen …`;
  const answer = await fetchAnswer(button.formAction, { method: "POST", body });
  // So that the same file can be chosen again once it is corrected.
  chooser.value = "";
  told.replaceChildren(...(answer?.page.querySelector("#file-read")?.children ?? []));
  if (answer?.response.ok) {
    field.value = /** @type {HTMLTextAreaElement} */ (find(answer.page, "#players")).value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  error.textContent =
    answer?.page.querySelector("#file-error")?.textContent ||
    t`Die Datei ist nicht angekommen. Bitte die Verbindung prüfen und sie noch einmal wählen.`;
  error.hidden = false;
});
