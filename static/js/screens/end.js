// The result of a finished list, and the money so far of a running one.

import { bind } from "../ui/bind.js";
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
  const update = () => bind(root, { ...tableView(app.keeper.result), ...termsView(app.keeper) });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    startAgain(app);
  });
  return { update, idle: () => true };
}
