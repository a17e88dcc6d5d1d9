// The whole list, and the ways to end it.

import { endingAt, MAX_DEALS } from "../rules/lists.js";
import { bind, find } from "../ui/bind.js";
import { screenUrl } from "../views/addresses.js";
import { termsView } from "../views/table_terms.js";
import { tableView } from "../views/whole_list.js";
import { startAgain } from "./again.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  function show() {
    const { result, links, status } = app.keeper;
    // The server's PDF needs a network, and would lack what is still waiting on this phone.
    const shared = !!links && !status.waiting && !status.offline;
    const display = shared ? `${links.view}/anzeige` : screenUrl({ ansicht: "anzeige" });
    const view = { ...tableView(result), ...termsView(app.keeper) };
    bind(root, {
      ...view,
      running: view.running && !view.closed.length,
      pdf: links?.pdf ?? null,
      display,
      shared,
      unshared: !shared,
    });
  }

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const { value } = /** @type {HTMLButtonElement} */ (event.submitter);
    if (value === "again") return startAgain(app);
    const { list, played, next } = app.keeper.result;
    const more = value === "last_round" ? next.left_in_round : 0;
    const end = Math.min(played + more, list.length ?? MAX_DEALS);
    const { length, agreed_length } = endingAt(list, end);
    app.keeper.settings({ length, agreed_length });
    if (more) app.go(screenUrl());
    else scrollTo(0, 0);
  });
  find(root, "[name=print]").addEventListener("click", () => print());

  return { update: show, idle: () => true };
}
