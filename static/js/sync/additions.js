/**
 * Copies that the scripts of earlier releases would miscount. Such scripts may still run in another
 * tab, so database.js stores these copies apart. Pure.
 */

/** @import {Copy, Json, State} from "./types.js" */
import { ADDED_RULES } from "../rules/house.js";
import { enqueued } from "./outbox.js";
import { withUnseen } from "./records.js";

/** As in app/rules/additions.py. @param {Json | null} part A deal, a list, or a patch of one. */
const isAdded = (part) =>
  part?.kind === "points" ||
  part?.rules?.bock_triggers?.includes("schneider") ||
  (part?.rules && Object.keys(ADDED_RULES).some((name) => name in part.rules));

/** @type {(changes: {before: any, after: any}[]) => boolean} */
const inChanges = (changes) => changes.some(({ before, after }) => [before, after].some(isAdded));

/** @type {(state?: State) => boolean} */
const inState = (state) =>
  !!state && ([state.list, ...state.list.deals].some(isAdded) || inChanges(state.changes));

/** Whether it holds a points row or one of the added rules anywhere. @param {Copy} copy */
export const usesAdditions = ({ confirmed, outbox, parted }) =>
  inState(confirmed) || inChanges(outbox) || inState(parted?.state);

/** What a device has entered, and no server has confirmed. @param {Copy} copy */
const enteredIn = ({ confirmed, outbox, deviceOnly }) =>
  deviceOnly ? [...confirmed.changes, ...outbox] : outbox;

/**
 * The copy as it goes on apart from `left`, which stays behind for the older scripts.
 * @type {(copy: Copy, left: Copy) => Copy}
 */
export const leaving = (copy, left) => ({
  ...copy,
  taken: [...(copy.taken ?? []), ...enteredIn(left).map(({ id }) => id)],
  // Another serial makes the shelf take this copy in place of the one in its memory.
  serial: "",
});

/**
 * The copy with what older scripts have entered in `left` since, each change once.
 * @type {(copy: Copy, left: Copy) => Copy}
 */
export const caughtUp = (copy, left) =>
  enteredIn(left)
    .filter(({ id }) => !copy.taken?.includes(id))
    .reduce(
      (next, record) => ({
        ...enqueued(next, withUnseen(record, left.confirmed.list, copy.confirmed.list)),
        taken: [...(next.taken ?? []), record.id],
        serial: record.id,
      }),
      copy,
    );
