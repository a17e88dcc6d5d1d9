// The row that the entry form fills. The twin of app/web/lists/forms/row_place.py.

import { seated } from "../rules/lists.js";
import { score } from "../rules/result.js";

/** @import { Deal, Result } from "../rules/types.js" */
/**
 * @typedef {object} RowPlace
 * @property {number[]} table
 * @property {number} dealer
 * @property {boolean} bock
 * @property {boolean} ramsch
 * @property {number} queued
 * @property {number[]} [seating] Where the form may change who sat at the row: all names, clockwise.
 * @property {Deal} [saved] The deal that is being corrected.
 */

/**
 * For a new deal after the first `count` rows. An inserted one has the previous row's table.
 * @param {Result} result
 * @param {number} count
 * @param {boolean} [inserted] False for a deal whose row another phone has filled meanwhile.
 * @returns {RowPlace}
 */
export function placeAfter(result, count, inserted = count < result.rows.length) {
  const model = inserted ? Math.max(count - 1, 0) : count;
  const table = result.rows[model]?.table;
  const { list, next } = table
    ? score({ ...result.list, deals: result.list.deals.slice(0, count), table })
    : result;
  return { ...next, table: seated(list), seating: inserted ? seating(result, model) : [] };
}

/**
 * For correcting a row.
 * @param {Result} result
 * @param {number} index
 * @returns {RowPlace}
 */
export function placeOf(result, index) {
  const { table, dealer, deal: saved } = result.rows[index];
  const slot = { bock: !!saved.bock, ramsch: !!saved.ramsch_slot, queued: 0 };
  return { table, dealer, ...slot, seating: seating(result, index), saved };
}

/**
 * All names, clockwise: the row's table, and each other player behind the neighbour that he has at
 * a later table, or else at an earlier one. Empty for three names, who all sit at every row.
 * @param {Result} result
 * @param {number} index
 */
function seating({ rows, list }, index) {
  if (list.players.length === 3) return [];
  const tables = rows.map((row) => row.table);
  const earlier = tables.splice(0, index).reverse();
  /** @type {number[]} */
  const order = [];
  for (const table of [...tables, seated(list), ...earlier, [...list.players.keys()]]) {
    for (const [seat, player] of table.entries()) {
      if (!order.includes(player)) order.splice(order.indexOf(table[seat - 1]) + 1, 0, player);
    }
  }
  return order;
}

/** @param {RowPlace} place */
export const slotOf = (place) => (place.ramsch ? "ramsch" : place.bock ? "bock" : "normal");
