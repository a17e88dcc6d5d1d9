// The field for a link. It posts in the background: without a network, a plain post would end on
// the browser's error page, from which an app on the home screen has no way back.

import { t } from "../common/language.js";
import { fetchAnswer } from "../organiser/asking.js";
import { RuleError, refuse } from "../rules/errors.js";
import { scoredList } from "../serverless/list-link.js";
import { take } from "../serverless/taking.js";
import { withdrawRefusals } from "../settings/fields.js";
import { NO_CONNECTION } from "../sync/wire.js";
import { find } from "../ui/bind.js";
import { readForm, showError } from "../ui/forms.js";
import { fragmentIn } from "../ui/fragment.js";
import { isServerless, pageUrl } from "../ui/home.js";
import { languageQuery } from "../ui/language.js";

/** @import { Shelf } from "../sync/shelf.js" */

const NO_LIST_LINK = t`Link: Er enthält keine Liste. Hier gehen nur Links aus „Liste weitergeben“ und Umzugslinks. Jeden anderen bitte im Browser öffnen.`;

/**
 * Where a link leads that carries lists, which must not reach a server. Null for any other.
 * @param {string} typed
 * @param {Promise<Shelf>} shelved
 */
async function carriedTo(typed, shelved) {
  const [transfer, list] = [fragmentIn(typed, "umzug"), fragmentIn(typed, "ansehen")];
  if (transfer) return `${pageUrl("umzug")}${languageQuery()}#${transfer}`;
  if (!list) return null;
  if (isServerless()) return `${pageUrl("ansehen")}${languageQuery()}#${list}`;
  // A server has no page for a list link, so the list is opened as one from a file is.
  return take(shelved, (await scoredList(list)).list);
}

/** Where the server says that the link leads. @param {HTMLFormElement} form */
async function lookedUp(form) {
  const body = readForm(form);
  if (isServerless()) refuse("", body.get("link") ? NO_LIST_LINK : t`Link: Bitte einen einfügen.`);
  const answer = await fetchAnswer(form.action, { method: "POST", body });
  if (answer?.response.redirected) return answer.response.url;
  const refusal = answer?.page.querySelector("#link-error, main > p")?.textContent;
  return refuse("", refusal ?? NO_CONNECTION);
}

/** @param {Promise<Shelf>} shelved */
export function mountPasting(shelved) {
  /** @type {HTMLFormElement} */
  const form = find(document, "#pasting");
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      const carried = await carriedTo(readForm(form).get("link") ?? "", shelved);
      if (carried) form.reset();
      location.assign(carried ?? (await lookedUp(form)));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      showError(form, "link", error.message);
    } finally {
      busy = false;
    }
  });
  withdrawRefusals(form);
}
