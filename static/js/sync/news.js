/** What other devices have just changed, which the user may be about to repeat. Pure. */

/** @import {Change, Copy} from "./types.js" */

const NEW_FOR_MS = 35_000;

/** @type {(at: number, now: number) => boolean} */
export const isNew = (at, now) => Math.abs(now - at) < NEW_FOR_MS;

/**
 * The copy's `heard` with these changes, and without what is no longer new.
 * @type {(copy: Copy, changes: Change[], now: number) => Record<string, number>}
 */
export const heardOf = ({ heard = {} }, changes, now) =>
  Object.fromEntries([
    ...Object.entries(heard).filter(([, at]) => isNew(at, now)),
    ...changes.map(({ id }) => [id, now]),
  ]);

/** @type {(copy: Copy, now: number) => Change[]} */
export const newsIn = ({ confirmed, heard = {} }, now) =>
  confirmed.changes.filter(({ id }) => isNew(heard[id], now));
