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

  return (act) => {
    const next = keeper.links?.next;
    const { record } = act ?? {};
    if (record?.kind === "add" && !record.ahead && !record.undoes && (finished || offered)) {
      remember(key, `${recall(key) ?? ""} ${record.deal}`);
    }
    if (!next && !keeper.status.waiting) remember(key, null);
    const isNew = next !== offered;
    if (keeper.rival || (next && (isNew || recall(key)))) {
      import("./succession.js").then(
        (it) => app.keeper === keeper && it.keepUp(app, { key, isNew, idle }),
        () => null,
      );
    }
    [offered, finished] = [next, keeper.result.finished];
  };
}
