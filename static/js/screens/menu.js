// All that has no tab of its own, and the ways to end a list.

import { groupLinkView } from "../groups/belonging.js";
import { Draft } from "../pad/draft.js";
import { endingAt, MAX_DEALS } from "../rules/lists.js";
import { mountDevice } from "../settings/device.js";
import { printSheet } from "../sheets/printing.js";
import { bind, find } from "../ui/bind.js";
import { languageQuery } from "../ui/language.js";
import { screenUrl } from "../views/addresses.js";
import { menuView } from "../views/menu.js";
import { termsView } from "../views/table_terms.js";
import { warnBeforeLeaving } from "./leaving.js";
import { answerPrintCommand } from "./print-command.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  function update() {
    const { result, links, status } = app.keeper;
    // The server's PDF needs a network, and would lack what is still waiting on this phone.
    const shared = !!links && !status.waiting && !status.offline;
    const terms = termsView(app.keeper);
    bind(root, {
      ...menuView(result, terms.closed.length > 0),
      ...terms,
      ...groupLinkView(app),
      pdf: links ? links.pdf + languageQuery() : null,
      display: shared
        ? `${links.view}/anzeige${languageQuery()}`
        : screenUrl({ ansicht: "anzeige" }),
      shared,
      unshared: !shared,
    });
  }

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const { value } = /** @type {HTMLButtonElement} */ (event.submitter);
    const { list, played, next } = app.keeper.result;
    const more = value === "last_round" ? next.left_in_round : 0;
    const end = Math.min(played + more, list.length ?? MAX_DEALS);
    const { length, agreed_length } = endingAt(list, end);
    // A half-entered deal would keep the keys on the screen in place of the result.
    if (!more) Draft.open(app.keeper, new URLSearchParams())?.clear();
    app.keeper.settings({ length, agreed_length });
    app.go(screenUrl());
  });
  find(root, "[name=print]").addEventListener("click", () => printSheet(app.keeper.result));
  answerPrintCommand(app);
  mountDevice(root);
  warnBeforeLeaving(app);

  return { update, idle: () => true };
}
