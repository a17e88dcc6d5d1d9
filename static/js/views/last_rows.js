// What stands above the entry form: the last rows, or the row that is being corrected.
// The twin of app/web/lists/views/last_rows.py.

import { t } from "../common/language.js";
import { nearestOutOfStep } from "../rules/recount.js";
import { recountUrl, screenUrl } from "./addresses.js";
import { recentView, rowNumbers, rowView } from "./rows.js";
import { verdict } from "./scoreboard.js";

/** @import { Result } from "../rules/types.js" */
/** @import { Change } from "../sync/types.js" */

/**
 * Where changing a row leads: to that row if the user came from the list, else to the keys.
 * @param {string} back
 * @param {string} deal
 * @returns {Record<string, string>}
 */
export const backQuery = (back, deal) => (back === "liste" ? { ansicht: back, zeile: deal } : {});

/**
 * @param {Result} result
 * @param {string} task add, correct or insert
 * @param {number} index
 * @param {Change | null} undoable
 * @param {string} [back] The `ansicht` from which the row was opened.
 */
export function entryView(result, task, index, undoable, back = "") {
  if (task !== "add") {
    const correcting = task === "correct";
    const number = rowNumbers(result)[index];
    const vor = result.rows[index].deal.id ?? "";
    const wrong = correcting && nearestOutOfStep(result, index);
    const changing = {
      ...rowView(result, index, number),
      task: correcting ? t`Spiel ${number} ändern` : t`Spiel einfügen vor Spiel ${number}`,
      correcting,
      insert: screenUrl(back ? { vor, zurueck: back } : { vor }),
      cancel: screenUrl(backQuery(back, vor)),
      recount: wrong ? recountUrl(wrong, back) : null,
    };
    const points = screenUrl({
      ansicht: "punkte",
      [correcting ? "spiel" : "vor"]: vor,
      zurueck: back,
    });
    return { rows: [], other_change: [], empty: false, ending: [], changing: [changing], points };
  }
  const ending = result.finished ? [{ verdict: verdict(result) }] : [];
  return {
    ...recentView(result, undoable),
    ending,
    changing: [],
    points: screenUrl({ ansicht: "punkte" }),
  };
}

/**
 * For a half-entered deal whose row another phone has filled. Only scripts can know of one.
 * @param {Result} result
 * @param {number} index
 */
export const overtakenView = (result, index) => ({
  words: t`Spiel ${rowNumbers(result)[index]} kam eben von einem anderen Gerät.`,
  onward: t`Als Spiel ${result.played + 1}`,
});
