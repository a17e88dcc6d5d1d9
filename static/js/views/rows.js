// Deals in one line each, and the change that Rückgängig takes back.
// The twin of app/web/lists/views/rows.py.

import { t } from "../common/language.js";
import { countedIn } from "../rules/recount.js";
import { numbered } from "../rules/rows.js";
import { writtenEntry } from "../rules/scorings.js";
import { listed, signed } from "../rules/words.js";
import { screenUrl } from "./addresses.js";

/** @import { Result } from "../rules/types.js" */
/** @import { Change } from "../sync/types.js" */

const RECENT = 12;

/** @param {Result} result */
export const rowNumbers = (result) => numbered(result.rows);

/**
 * @param {Result} result
 * @param {number} index
 * @param {string} number
 */
export function rowView(result, index, number) {
  const { scorers, outcome, deal } = result.rows[index];
  const { players } = result.list;
  const given = deal.points?.flatMap((n, player) => (n ? `${players[player]} ${signed(n)}` : []));
  return {
    number,
    who: given ? given.join(", ") || t`Alle 0` : listed(scorers.map((player) => players[player])),
    label: outcome.label,
    entry: scorers.length ? signed(writtenEntry(outcome, result.list)) : "",
    sign: outcome.entry < 0 ? "entry minus" : "entry",
    href: screenUrl({ ...(given && { ansicht: "punkte" }), spiel: deal.id ?? "" }),
  };
}

/**
 * @param {Result} result
 * @param {Change} change
 */
export function changeWords(result, change) {
  if (change.kind === "settings") {
    const keys = Object.keys(change.after ?? {});
    if (!keys[0] || keys.some((key) => !key.endsWith("length"))) return t`Einstellungen geändert`;
    const longer = (change.after?.length ?? Infinity) > (change.before?.length ?? Infinity);
    return longer ? t`Liste verlängert` : t`Ende der Liste festgelegt`;
  }
  const number = numberThen(result, change);
  if (change.recount) {
    const what = countedWords(countedIn(change.recount));
    return change.undoes
      ? t`${what} ab Spiel ${number} wie vorher`
      : t`${what} ab Spiel ${number} neu gezählt`;
  }
  if (change.kind === "add") return t`Spiel ${number} eingetragen`;
  return change.kind === "correct" ? t`Spiel ${number} geändert` : t`Spiel ${number} gelöscht`;
}

/** What a recount is about: Geber, Bock or both. @param {string[]} what */
export const countedWords = (what) =>
  listed(what.map((name) => (name === "bock" ? "Bock" : t`Geber`)));

/**
 * The number that the row had at the change, whatever was inserted or deleted later.
 * @param {Result} result
 * @param {Change} change
 */
function numberThen({ rows }, { row, before, after }) {
  const { ramsch_slot, game, hand, extra } = after ?? before ?? {};
  // Rows that are gone since are taken to have counted.
  const then = Array.from({ length: Number(row) - 1 }, (_, at) => rows[at] ?? { counts: true });
  const counts = !(extra || (ramsch_slot && game === "grand" && hand));
  return numbered([...then, { counts }]).pop();
}

/**
 * The last rows. Rückgängig stands in the last one if it takes that back, else below it.
 * @param {Result} result
 * @param {Change | null} undoable
 */
export function recentView(result, undoable) {
  const numbers = rowNumbers(result);
  const last = result.rows.at(-1);
  const inRow = undoable?.kind === "add" && undoable.deal === last?.deal.id;
  const rows = [...numbers.keys()].slice(-RECENT).map((row) => ({
    ...rowView(result, row, numbers[row]),
    undo: inRow && result.rows[row] === last ? [{ id: undoable.id }] : [],
  }));
  return {
    rows,
    other_change:
      undoable && !inRow ? [{ id: undoable.id, words: changeWords(result, undoable) }] : [],
    empty: !(last || result.list.totals),
  };
}
