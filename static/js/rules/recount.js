// Bringing dealers and Bock flags back in step with the rows before them.
// The twin of app/rules/recount.py.

import { score } from "./result.js";
import { nextDealer, playing } from "./table.js";

/** @import {Deal, Result} from "./types.js" */
/** @typedef {{dealer?: number, bock?: boolean}} Counts */
/** What a recount changes in one row. @typedef {{deal: string, before: Counts, after: Counts}} Shift */
/** The first row that is out of step, and what is wrong from there on. @typedef {{deal: string, what: string[]}} Misstep */

const COUNTED = ["dealer", "bock"];

/** @type {WeakMap<Result, Deal[]>} */
const queues = new WeakMap();

/**
 * The deals with the Bock flags that the queue would give them. The stored flags don't affect it.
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
 * For each row from `start` on that is out of step, the dealer and Bock that are due there.
 * The first deal keeps its dealer, and so does one whose declarer or Ramsch loser would sit out.
 * An extra row has no use for either.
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
  /** @type {Result["rows"][number] | undefined} */
  let last;
  rows.forEach((row, index) => {
    const { deal, table, scorers } = row;
    if (deal.extra) return;
    const dealer = last ? nextDealer(table, last) : row.dealer;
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

/** Whether they concern the "dealer", the "bock" or both. @type {(shifts: Shift[]) => string[]} */
export const countedIn = (shifts) =>
  COUNTED.filter((name) => shifts.some(({ after }) => name in after));

/** @type {(result: Result, start?: number) => Shift[]} */
const outOfStep = (result, start = 0) => recount(result, start, COUNTED, false);

/** @type {(shifts: Shift[]) => Misstep | null} */
const summedUp = (shifts) => (shifts[0] ? { deal: shifts[0].deal, what: countedIn(shifts) } : null);

/**
 * What a change has put out of step that was not so before.
 * @param {Result} old
 * @param {Result} result
 * @param {(deal: string) => boolean} concerns Leaves out rows, such as one that was set by hand.
 */
export function putOutOfStep(old, result, concerns) {
  /** @type {Map<string, Record<string, unknown>>} */
  const known = new Map(outOfStep(old).map(({ deal, after }) => [deal, after]));
  const fresh = outOfStep(result).flatMap(({ deal, before, after }) =>
    Object.entries(after)
      .filter(([name, value]) => concerns(deal) && known.get(deal)?.[name] !== value)
      .map(([name, value]) => ({ deal, before, after: { [name]: value } })),
  );
  return summedUp(fresh);
}

/**
 * The first row from `index` on that is out of step, or else the last one before.
 * @param {Result} result
 * @param {number} index
 */
export const nearestOutOfStep = (result, index) =>
  summedUp(outOfStep(result, index)) ?? summedUp(outOfStep(result).slice(-1));
