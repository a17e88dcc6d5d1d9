// Notices when a change has put dealers or Bock out of step, and asks whether to recount.

import { playing } from "../rules/lists.js";
import { putOutOfStep, recount } from "../rules/recount.js";
import { tell } from "../ui/troubles.js";
import { recountUrl } from "../views/addresses.js";

/** @import { Misstep } from "../rules/recount.js" */
/** @import { Result } from "../rules/types.js" */
/** @import { Act } from "../sync/types.js" */
/** @import { App } from "./screens.js" */

const MET = "Nach Änderungen auf zwei Geräten stimmen Geber oder Bock nicht mehr.";

/**
 * @param {App} app
 * @returns {(act?: Act) => void} The listener for the list that is open now.
 */
export function watchMissteps(app) {
  const { keeper } = app;
  let old = keeper.result;

  /** @param {Misstep} wrong */
  function ask(wrong) {
    keeper.forgetMissteps();
    app.go(recountUrl(wrong, new URLSearchParams(location.search).get("ansicht") ?? ""));
  }

  return (act) => {
    const { result, missteps, status } = keeper;
    // Which rows stay is known only once every conflict is answered.
    if (!act?.record && status.troubles.some(({ kind }) => kind === "conflict")) return;
    // Another phone asks its own user, except for what the keeper found when the changes met.
    const own = act && madeBy(act, old, result);
    const met = !own && missteps.find((misstep) => stands(misstep, result));
    if (act) tell(app, "dealer", firstDealerQuestion(app, act, old));
    old = result;
    // The screen that made the change moves on first, and the question returns to where it went.
    if (own) queueMicrotask(() => ask(own));
    const leave = () => keeper.forgetMissteps();
    const notice = met && {
      words: MET,
      choices: { "Neu zählen …": () => ask(met), "So lassen": leave },
    };
    tell(app, "misstep", notice || null);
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

/** @type {(misstep: Misstep, result: Result) => boolean} */
const stands = ({ deal, what }, result) =>
  recount(result, 0, what, false).some((shift) => shift.deal === deal);

/**
 * No recount changes who dealt first, so deleting row 1 leaves that to the user.
 * @param {App} app
 * @param {Act} act
 * @param {Result} old
 */
function firstDealerQuestion({ keeper }, { record }, old) {
  const { rows, list } = keeper.result;
  const [gone, first] = [old.rows[0], rows[0]];
  if (record?.kind !== "delete" || record.deal !== gone?.deal.id || !first) return null;
  const { dealer } = gone;
  const possible =
    first.table.includes(dealer) &&
    first.scorers.every((player) => playing(first.table, dealer).includes(player));
  if (!possible || dealer === first.dealer) return null;
  const [before, now] = [dealer, first.dealer].map((player) => list.players[player]);
  return {
    words: `In Spiel 1 gibt jetzt ${now}. Wer hat zuerst gegeben?`,
    choices: {
      [`${before} gab`]: () => keeper.correct({ ...first.deal, dealer }, first.deal),
      [`${now} gab`]: null,
    },
  };
}
