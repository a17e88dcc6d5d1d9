// What the form for a points row shows around its fields.
// The twin of app/web/lists/views/points.py.

import { t } from "../common/language.js";
import { placeAfter } from "../forms/row_place.js";
import { screenUrl } from "./addresses.js";
import { entryView } from "./last_rows.js";

/**
 * `task`, `index` and `back` are those of `entryView`.
 * @param {import("../rules/types.js").Result} result
 * @param {string} task
 * @param {number} index
 * @param {string} back
 */
export function pointsView(result, task, index, back) {
  const row = task === "correct" ? result.rows[index] : null;
  const changing = entryView(result, task, index, null, back).changing.at(0);
  return {
    task: changing?.task ?? "",
    seats: (row ?? placeAfter(result, index)).table.map((player) => ({
      name: result.list.players[player],
      field: `points${player + 1}`,
      error_id: `points${player + 1}-error`,
      sign: t`Minus für ${result.list.players[player]}`,
    })),
    cancel: changing?.cancel ?? screenUrl(),
    correcting: !!row,
    insert: row && changing?.insert,
    recount: changing?.recount ?? null,
    as_game: row && !row.deal.extra ? screenUrl({ spiel: row.deal.id ?? "", zurueck: back }) : null,
  };
}
