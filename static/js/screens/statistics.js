// How the totals grew, and who played and won what.

import { bind, find } from "../ui/bind.js";
import { statisticsView } from "../views/statistics.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  // Fetched now, since the network may be gone by the time that the screen shows.
  document.head.append(find(root, "link").cloneNode());
  return { idle: () => true, update: () => bind(root, statisticsView(app.keeper.result)) };
}
