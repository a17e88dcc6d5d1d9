// The field for a link. It posts in the background: without a network, a plain post would end on
// the browser's error page, from which an app on the home screen has no way back.

import { fragmentIn } from "../common/fragment.js";
import { fetchAnswer } from "../organiser/asking.js";
import { withdrawRefusals } from "../settings/fields.js";
import { NO_CONNECTION } from "../sync/wire.js";
import { find } from "../ui/bind.js";
import { readForm, showError } from "../ui/forms.js";
import { isServerless, pageUrl } from "../ui/home.js";

const NO_LIST_LINK =
  "Link: Er enthält keine Liste. Hier gehen nur Links aus „Liste weitergeben“ und Umzugslinks. " +
  "Jeden anderen bitte im Browser öffnen.";

export function mountPasting() {
  /** @type {HTMLFormElement} */
  const form = find(document, "#pasting");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = readForm(form).get("link") ?? "";
    // These links hold lists, which must not reach a server.
    for (const page of isServerless() ? ["umzug", "ansehen"] : ["umzug"]) {
      const fragment = fragmentIn(typed, page);
      if (!fragment) continue;
      form.reset();
      return location.assign(`${pageUrl(page)}#${fragment}`);
    }
    if (isServerless()) {
      return showError(form, "link", typed.trim() ? NO_LIST_LINK : "Link: Bitte einen einfügen.");
    }
    const answer = await fetchAnswer(form.action, { method: "POST", body: readForm(form) });
    if (answer?.response.redirected) return location.assign(answer.response.url);
    const refusal = answer?.page.querySelector("#link-error, main > p")?.textContent;
    showError(form, "link", refusal ?? NO_CONNECTION);
  });
  withdrawRefusals(form);
}
