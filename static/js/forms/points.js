// The form for a points row, read and filled. The twin of app/web/lists/forms/points.py.

import { t } from "../common/language.js";
import { checkRange, refuse } from "../rules/errors.js";
import { MAX_POINTS } from "../rules/house.js";
import { points } from "../rules/words.js";
import { readNumber } from "./numbers.js";
import { placeAfter } from "./row_place.js";

/** @import { Deal, Result } from "../rules/types.js" */

/** The form as it opens: empty, or for correcting a `saved` row of any kind. @param {Deal | null} saved */
export function pointsFields(saved) {
  const fields = new URLSearchParams({ counts: saved?.extra ? "extra" : "deal" });
  for (const [player, number] of saved?.points?.entries() ?? []) {
    if (number) fields.set(`points${player + 1}`, points(number));
  }
  if (saved) fields.set("note", saved.note ?? "");
  return fields;
}

/**
 * The row to save at `index`.
 * @param {URLSearchParams} typed
 * @param {Result} result
 * @param {number} index
 * @param {Deal | null} saved The row that it replaces.
 * @returns {Deal}
 */
export function pointsDeal(typed, result, index, saved) {
  const [place, extra] = [placeAfter(result, index), typed.get("counts") === "extra"];
  const table = saved?.table ?? place.table;
  const numbers = result.list.players.map((name, player) => {
    const [field, label] = [`points${player + 1}`, t`Punkte für ${name}`];
    const number = readNumber(typed, field, label) || 0;
    checkRange(field, label, number, -MAX_POINTS, MAX_POINTS);
    return number;
  });
  if (!numbers.some(Boolean)) {
    refuse(`points${table[0] + 1}`, t`Punkte: Bitte mindestens eine Zahl eingeben.`);
  }
  // No 0 is written for a later name, which can then still be taken off the list.
  while (numbers.length > Math.max(...table) + 1 && !numbers.at(-1)) numbers.pop();
  // A row that was a deal and stays one keeps its dealer and its slot.
  const kept = extra || saved?.extra ? null : saved;
  const dealer = kept?.dealer ?? place.dealer;
  return {
    kind: "points",
    points: numbers,
    extra,
    note: typed.get("note") ?? "",
    table,
    dealer: table.includes(dealer) ? dealer : table[0],
    bock: kept?.bock ?? (place.bock && !extra),
    ramsch_slot: kept?.ramsch_slot ?? (place.ramsch && !extra),
    starts_bock: !!saved?.starts_bock,
  };
}
