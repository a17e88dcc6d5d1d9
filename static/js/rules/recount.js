// Bringing dealers and Bock flags back in step with the rows before them.

import { playing } from "./lists.js";
import { score } from "./result.js";
import { nextDealer } from "./rows.js";

/** @import {Deal, Result} from "./types.js" */
/** @typedef {{dealer?: number, bock?: boolean}} Counts */
/** What a recount changes in one row. @typedef {{deal: string, before: Counts, after: Counts}} Shift */

/** @type {WeakMap<Result, Deal[]>} */
const queues = new WeakMap();

/**
 * The deals with the flags that the Bock queue gives them, which depends on no row's own flag.
 * @param {Result} result
 */
function asQueued(result) {
  const { list } = result;
  const deals =
    queues.get(result) ??
    score({ ...list, deals: list.deals.map(({ bock, ...deal }) => deal) }).list.deals;
  queues.set(result, deals);
  return deals;
}

/**
 * For each row from `start` on that is out of step, what the rows before make different in it.
 * Row 1 keeps its dealer, and so does a row whose declarer or Ramsch loser would sit out.
 * @param {Result} result
 * @param {number} start
 * @param {string[]} what "dealer", "bock" or both.
 * @param {boolean} [onward] Whether each row follows the recounted one before it, or the stored one.
 */
export function recount(result, start, what, onward = true) {
  const { rows } = result;
  const queued = asQueued(result);
  /** @type {Shift[]} */
  const shifts = [];
  let last = rows[0];
  rows.forEach((row, index) => {
    const { deal, table, scorers } = row;
    const dealer = index ? nextDealer(table, last) : row.dealer;
    const plays = scorers.every((player) => playing(table, dealer).includes(player));
    const bock = deal.ramsch_slot ? deal.bock : queued[index].bock;
    /** @type {Record<string, any>[]} */
    const [stored, due] = [deal, { dealer: plays ? dealer : row.dealer, bock }];
    const names = what.filter((name) => index >= start && due[name] !== stored[name]);
    const [before, after] = [stored, due].map((side) =>
      Object.fromEntries(names.map((name) => [name, side[name]])),
    );
    if (names.length) shifts.push({ deal: String(deal.id), before, after });
    last = onward ? { ...row, ...after } : row;
  });
  return shifts;
}

/**
 * @template {Deal} D
 * @param {D[]} deals
 * @param {Shift[]} shifts
 */
export function shifted(deals, shifts) {
  const changed = new Map(shifts.map(({ deal, after }) => [deal, after]));
  return deals.map((deal) => {
    const after = changed.get(String(deal.id));
    return after ? { ...deal, ...after } : deal;
  });
}
