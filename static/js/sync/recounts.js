/** A recount as a change: a correction of its first row that carries the later ones along. Pure. */

/** @import {Shift} from "../rules/recount.js" */
/** @import {Change, List, Pending} from "./types.js" */
import { countedIn, recount } from "../rules/recount.js";
import { score } from "../rules/result.js";
import { equal, picked } from "./compare.js";

/** @type {(shifts: Shift[]) => Shift[]} */
export const reversed = (shifts) =>
  shifts.map(({ deal, before, after }) => ({ deal, before: after, after: before }));

/**
 * The fields of the change that makes these shifts; nothing if there are none.
 * @param {List} list
 * @param {Shift[]} shifts
 */
export function recountFields({ deals }, shifts) {
  const index = deals.findIndex(({ id }) => id === shifts[0]?.deal);
  if (index < 0) return;
  const before = deals[index];
  const place = { deal: before.id, row: index + 1, follows: deals[index - 1]?.id ?? null };
  return { ...place, before, after: { ...before, ...shifts[0].after }, recount: shifts };
}

/**
 * What a waiting recount, or its undo, changes in the list as it stands now.
 * @param {Pending} record
 * @param {{list: List, changes: Change[]}} state
 * @param {(id: string) => number} indexOf
 * @returns {Shift[]}
 */
export function shiftsNow({ recount: wanted = [], undoes }, { list, changes }, indexOf) {
  const made = changes.find(({ id }) => id === undoes)?.recount;
  const shifts = (made ? reversed(made) : wanted).filter(({ deal }) => indexOf(deal) >= 0);
  if (!shifts.length) return [];
  if (undoes) {
    const stands = (/** @type {Shift} */ { deal, before }) =>
      list.deals[indexOf(deal)].id === deal &&
      equal(picked(list.deals[indexOf(deal)], before), before);
    return shifts.every(stands) ? shifts : [];
  }
  // Rows that have come meanwhile are counted too, but none loses its Bock unasked.
  const now = recount(score(/** @type {any} */ (list)), indexOf(shifts[0].deal), countedIn(wanted));
  /** @type {(some: Shift[]) => number[]} */
  const losing = (some) => some.flatMap(({ deal, before }) => (before.bock ? indexOf(deal) : []));
  const agreed = losing(shifts);
  return losing(now).every((index) => agreed.includes(index)) ? now : [];
}
