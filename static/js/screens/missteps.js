// Notices when a change has put dealers or Bock out of step, and asks whether to recount.

import { putOutOfStep } from "../rules/recount.js";
import { tell } from "../ui/troubles.js";
import { recountUrl } from "../views/addresses.js";

/** @import { Act } from "../sync/types.js" */
/** @import { App } from "./screens.js" */

const BEHIND = "Nach der Änderung eines anderen Geräts stimmen Geber oder Bock hier nicht mehr.";

/**
 * @param {App} app
 * @returns {(act?: Act) => void} The listener for the list that is open now.
 */
export function watchMissteps(app) {
  const { keeper } = app;
  let old = keeper.result;
  let unsent = unsentDeals();

  function unsentDeals() {
    return keeper.changes.flatMap(({ pending, kind, deal }) =>
      pending && kind === "add" ? [deal] : [],
    );
  }

  /** @param {Act} [act] */
  function misstep(act) {
    // Another phone asks its own user. Only the rows that it could not see are left to this one.
    if (!act) return unsent.length && putOutOfStep(old, keeper.result, (id) => unsent.includes(id));
    const { kind, deal, undoes, recount } = act.record ?? {};
    // A row that comes back from the log was not set by hand just now.
    const chosen = kind === "add" && undoes ? null : deal;
    const appended = kind === "add" && chosen === keeper.result.rows.at(-1)?.deal.id;
    return !recount && !appended && putOutOfStep(old, keeper.result, (id) => id !== chosen);
  }

  return (act) => {
    // Which rows stay is known only once every conflict is answered.
    const open = keeper.status.troubles.some(({ kind }) => kind === "conflict");
    if (old === keeper.result || (open && !act?.record)) return;
    const wrong = misstep(act);
    [old, unsent] = [keeper.result, unsentDeals()];
    if (act?.record?.recount) tell(app, "misstep", null);
    if (!wrong) return;
    const back = () => new URLSearchParams(location.search).get("ansicht") ?? "";
    const ask = () => app.go(recountUrl(wrong, back()));
    // The screen that made the change moves on first, and the question returns to where it went.
    if (act) queueMicrotask(ask);
    else
      tell(app, "misstep", { words: BEHIND, choices: { "Neu zählen …": ask, "So lassen": null } });
  };
}
