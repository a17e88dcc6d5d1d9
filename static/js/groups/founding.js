// `Feste Runde` on a finished list. The server makes the group, so it must have the whole list.

import { t } from "../common/language.js";
import { lookQuery } from "../common/look.js";
import { randomId } from "../sync/ids.js";
import { NO_CONNECTION } from "../sync/wire.js";
import { bind, find } from "../ui/bind.js";
import { isServerless } from "../ui/home.js";
import { groupOf } from "./belonging.js";
import { knownGroups, ownUrl, writes } from "./known.js";

/** @import { App } from "../screens/screens.js" */

const HINT = t`Aus dieser Liste, mit Jahrestabelle und Kasse`;
const UNSETTLED = t`Eine Änderung ist noch nicht auf dem Server. Bitte erst die Frage dazu beantworten.`;

/** @param {App} app */
export function foundingView({ keeper, shelf }) {
  const free = !keeper.competition && !groupOf(shelf.peek(keeper.id)?.copy);
  return {
    founding: keeper.result.finished && free,
    founding_hint: keeper.deviceOnly
      ? [HINT, t`Die Liste kommt dazu auf den Server.`].join(". ")
      : HINT,
    known_groups: knownGroups()
      .filter((known) => writes(known) && !known.gone)
      .map(({ title, token }) => ({ words: t`In „${title}“ übernehmen`, token })),
  };
}

/**
 * @param {HTMLElement} root The end screen.
 * @param {App} app
 */
export function mountFounding(root, app) {
  if (isServerless()) return;
  /** @type {HTMLFormElement} */
  const form = find(root, "#founding");
  /** @type {HTMLInputElement} */
  const once = find(form, "[name=once]");
  once.value = randomId();
  const into = Object.assign(document.createElement("input"), { type: "hidden", name: "into" });
  form.append(into);
  let busy = false;

  /** @returns {Promise<string>} Why the form cannot be posted, if it cannot. */
  async function sendList() {
    const { keeper } = app;
    if (!navigator.onLine) return NO_CONNECTION;
    await (keeper.deviceOnly ? keeper.share(app.createUrl) : keeper.sync());
    const { offline, waiting, troubles } = keeper.status;
    if (offline) return NO_CONNECTION;
    return waiting || troubles.length || !keeper.links ? UNSETTLED : "";
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (busy) return;
    busy = true;
    into.value = /** @type {HTMLButtonElement} */ (event.submitter).value;
    const founding_error = await sendList().catch(() => NO_CONNECTION);
    busy = false;
    bind(root, { founding_error });
    const { links } = app.keeper;
    if (founding_error) return find(root, ".menu .error").scrollIntoView({ block: "nearest" });
    // Another phone may have been quicker. The screen then leads to that group.
    if (!links || links.group) return;
    form.action = ownUrl(`runde/aus-liste/${links.edit.slice(-32)}${lookQuery()}`);
    form.submit();
  });
}
