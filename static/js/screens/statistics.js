// How the totals grew, and who played and won what.

import { bind } from "../ui/bind.js";
import { statisticsView } from "../views/statistics.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  return { idle: () => true, update: () => bind(root, statisticsView(app.keeper.result)) };
}
