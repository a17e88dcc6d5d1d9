// The field for a link. It posts in the background: without a network, a plain post would end on
// the browser's error page, from which an app on the home screen has no way back.

import { fetchAnswer } from "../organiser/asking.js";
import { withdrawRefusals } from "../settings/fields.js";
import { NO_CONNECTION } from "../sync/wire.js";
import { fragmentIn } from "../transfer/handing.js";
import { find } from "../ui/bind.js";
import { readForm, showError } from "../ui/forms.js";

export function mountPasting() {
  /** @type {HTMLFormElement} */
  const form = find(document, "#pasting");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A transfer's link holds lists that must not reach the server.
    const fragment = fragmentIn(readForm(form).get("link") ?? "");
    if (fragment) {
      form.reset();
      return location.assign(`${document.documentElement.dataset.home}umzug#${fragment}`);
    }
    const answer = await fetchAnswer(form.action, { method: "POST", body: readForm(form) });
    if (answer?.response.redirected) return location.assign(answer.response.url);
    const refusal = answer?.page.querySelector("#link-error, main > p")?.textContent;
    showError(form, "link", refusal ?? NO_CONNECTION);
  });
  withdrawRefusals(form);
}
