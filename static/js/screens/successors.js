// Notices that another device has begun the next list. What follows from that is in succession.js.

import { recall, remember } from "../ui/device.js";

/** @import { Act } from "../sync/types.js" */
/** @import { App } from "./screens.js" */

/**
 * @param {App} app
 * @param {() => boolean} idle Whether nothing is half-entered.
 * @returns {(act?: Act) => void} The listener for the list that is open now.
 */
export function watchSuccessors(app, idle) {
  const { keeper } = app;
  let offered = keeper.links?.next;
  let { finished } = keeper.result;
  // For the ids of deals that were entered after the list's end, and may belong in the next one.
  const key = `strays.${keeper.id}`;
  /** @param {(module: typeof import("./succession.js")) => unknown} work */
  const later = (work) => import("./succession.js").then(work, () => null);

  return (act) => {
    const next = keeper.links?.next;
    const { record } = act ?? {};
    if (record?.kind === "add" && !record.ahead && !record.undoes && (finished || offered)) {
      remember(key, `${recall(key) ?? ""} ${record.deal}`);
    }
    if (!next && !keeper.status.waiting) remember(key, null);
    if (next && recall(key)) later((it) => app.keeper === keeper && it.askAboutStrays(app, key));
    if (next && next !== offered && location.search.includes("ansicht=anzeige")) {
      later((it) => it.showSuccessor(app, next));
    } else if (keeper.rival) later((it) => it.meetRival(app, idle));
    [offered, finished] = [next, keeper.result.finished];
  };
}
