// Sends "Nachmelden" without leaving the door, which a post without network would replace with the
// browser's error page.

import { t } from "../common/language.js";
import { fetchAnswer } from "../organiser/asking.js";
import { find } from "../ui/bind.js";
import { readForm } from "../ui/forms.js";
import { TypedWork } from "../ui/typed.js";

const NO_NETWORK = t`Keine Verbindung. Nachmelden braucht das Netz. Bitte gleich noch einmal auf „Eintragen“ tippen.`;
const REFUSED = t`Nicht eingetragen. Bitte die Seite neu laden.`;

/** @param {HTMLFormElement} form */
export function sendWalkIns(form) {
  const typed = new TypedWork(form);
  typed.open();

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [button, unsent] = [find(form, ".button"), find(form, "#unsent")];
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    unsent.hidden = true;
    // If only the answer is lost, the server knows the next try by its `once`.
    const answer = await fetchAnswer(form.action, { method: "POST", body: readForm(form) });
    button.removeAttribute("aria-busy");
    if (answer?.response.ok) {
      typed.drop();
      return location.assign(answer.response.url);
    }
    const asked = answer?.page.querySelector("#walk-in");
    if (asked) {
      form.replaceChildren(...asked.children);
      find(form, "[aria-invalid], [autofocus], .button").focus();
    } else {
      unsent.textContent = answer ? REFUSED : NO_NETWORK;
      unsent.hidden = false;
      unsent.scrollIntoView({ block: "nearest" });
    }
  });
}
