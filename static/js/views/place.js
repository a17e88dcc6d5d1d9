// The row that the entry form fills. The twin of app/web/views/place.py.

import { seated } from "../rules/lists.js";
import { score } from "../rules/result.js";

/** @import { Result } from "../rules/types.js" */
/** @typedef {{table: number[], dealer: number, bock: boolean, ramsch: boolean, queued: number}} Place */

/**
 * For a new deal after the first `count` rows.
 * @param {Result} result
 * @param {number} count
 * @returns {Place}
 */
export function placeAfter(result, count) {
  const following = result.rows[count];
  const { list, next } = following
    ? score({ ...result.list, deals: result.list.deals.slice(0, count), table: following.table })
    : result;
  const { dealer, bock, ramsch, queued } = next;
  return { table: seated(list), dealer, bock, ramsch, queued };
}

/**
 * For correcting a row.
 * @param {Result} result
 * @param {number} index
 * @returns {Place}
 */
export function placeOf(result, index) {
  const { table, dealer, deal } = result.rows[index];
  return { table, dealer, bock: !!deal.bock, ramsch: !!deal.ramsch_slot, queued: 0 };
}
