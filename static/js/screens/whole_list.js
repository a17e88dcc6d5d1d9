// The whole list.

import { bind } from "../ui/bind.js";
import { termsView } from "../views/table_terms.js";
import { tableView } from "../views/whole_list.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const update = () => bind(root, { ...tableView(app.keeper.result), ...termsView(app.keeper) });
  return { update, idle: () => true };
}
