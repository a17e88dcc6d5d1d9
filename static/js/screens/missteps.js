// Notices when a change has put dealers or Bock out of step, and asks whether to recount.

import { putOutOfStep } from "../rules/recount.js";
import { recall, remember } from "../ui/device.js";
import { tell } from "../ui/troubles.js";
import { recountUrl } from "../views/addresses.js";

/** @import { Misstep } from "../rules/recount.js" */
/** @import { Result } from "../rules/types.js" */
/** @import { Act } from "../sync/types.js" */
/** @import { App } from "./screens.js" */

/**
 * @param {App} app
 * @returns {(act?: Act) => void} The listener for the list that is open now.
 */
export function watchMissteps(app) {
  const { keeper } = app;
  let old = keeper.result;

  /** @param {Misstep} wrong */
  const ask = (wrong) =>
    app.go(recountUrl(wrong, new URLSearchParams(location.search).get("ansicht") ?? ""));

  /** @param {Act} [act] */
  function watchFirstRow(act) {
    const key = `dealer.${keeper.id}`;
    const [gone, first] = old.rows.filter(({ deal }) => !deal.extra);
    if (first && act?.record?.kind === "delete" && act.record.deal === gone.deal.id) {
      remember(key, JSON.stringify([first.deal.id, gone.dealer]));
    }
    if (!recall(key)) return;
    import("./first-dealer.js").then(
      (it) => app.keeper === keeper && it.askAboutFirstDealer(app, key),
      () => null,
    );
  }

  return (act) => {
    const { result, missteps, status } = keeper;
    // Which rows stay is known only once every conflict is answered.
    if (!act?.record && status.troubles.some(({ kind }) => kind === "conflict")) return;
    // Only this user's changes are asked about, and those that went wrong together with another
    // phone's. For the rest, that phone asks its own user.
    const own = act && madeBy(act, old, result);
    watchFirstRow(act);
    old = result;
    // Asked after the screen that made the change has moved on, so that the answer leads there.
    if (own) queueMicrotask(() => ask(own));
    if (own || !missteps.length) return tell(app, "misstep", null);
    import("./questions.js").then(
      (it) => app.keeper === keeper && it.pointToMisstep(app, ask),
      () => null,
    );
  };
}

/**
 * What the user's change has put out of step, apart from the rows that he has just set himself.
 * @param {Act} act
 * @param {Result} old
 * @param {Result} result
 */
function madeBy({ record }, old, result) {
  const { kind, deal, undoes, recount: shifts } = record ?? {};
  // A row that comes back from the log was not set by hand just now.
  const saved = kind === "add" && undoes ? [] : [deal];
  const chosen = shifts?.map((shift) => shift.deal) ?? saved;
  const appended = kind === "add" && chosen.includes(result.rows.at(-1)?.deal.id);
  return !appended && putOutOfStep(old, result, (id) => !chosen.includes(id));
}
