/** What the user is told about a list's way to storage and to the server. */

/** @import {viewOf} from "./outbox.js" */
/** @import {Copy, Trouble} from "./types.js" */

/** @param {Copy} copy */
export const waitingIn = (copy) => copy.outbox.length + (copy.creation ? 1 : 0);

/**
 * Whether all that the server doesn't have is in `saved`, the copy as storage holds it.
 * @param {Copy} copy
 * @param {Copy} [saved]
 */
export function isStored({ outbox, confirmed, parted }, saved) {
  const savedIds = new Set(saved?.outbox.map(({ id }) => id));
  const onServer = confirmed.links !== null && !parted;
  return (
    outbox.every(({ id }) => savedIds.has(id)) &&
    (onServer || saved?.confirmed.revision === confirmed.revision)
  );
}

/**
 * The troubles: those of the whole list first, then those of single changes in their order.
 * @param {Copy} copy
 * @param {ReturnType<typeof viewOf>} view
 */
export function troublesOf({ creation, parted }, view) {
  /** @type {Trouble[]} */
  const troubles = [];
  const whole = { change: null, mine: view.list, list: view.list };
  if (parted) {
    const { kind, state } = parted;
    const theirs = state?.list ?? null;
    troubles.push({ ...whole, id: kind, kind, theirs, choices: ["send", "theirs", "keep"] });
  }
  if (creation?.refusal) {
    const { refusal, group } = creation;
    troubles.push({ ...whole, ...refusal, group, id: "creation", choices: ["retry", "discard"] });
  }
  return [...troubles, ...view.troubles];
}
