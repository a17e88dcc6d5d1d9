/** The device's copy of a list: how it begins, and how it takes in the server's states. Pure. */

/** @import {Copy, List, State} from "./types.js" */
import { putOutOfStep } from "../rules/recount.js";
import { heardOf } from "./news.js";
import { pruned, viewOf, without } from "./outbox.js";
import { withDeleted, withDoubles, writtenBy } from "./records.js";

/** @type {(list: List) => State} */
export const unsentState = (list) => ({
  links: null,
  revision: 0,
  versions: {},
  list,
  changes: [],
});

/** The server's result is left out: the device stores facts and derives totals. */
export const bare = (/** @type {State & {result?: unknown}} */ { result, ...state }) => state;

/** @type {(id: string, confirmed: State) => Copy} */
export const newCopy = (id, confirmed) => ({
  format: 1,
  id,
  usedAt: 0,
  deviceOnly: false,
  confirmed,
  outbox: [],
  twins: {},
  behind: {},
});

/**
 * The copy with `state` as its confirmed one, and its outbox planned against that.
 * @param {Copy} copy
 * @param {State} state
 * @param {string[]} [ids] Records that the server has confirmed with it.
 * @param {number} [now] When it came.
 * @returns {Copy}
 */
export function adopted({ creation, parted, ...copy }, state, ids = [], now = 0) {
  const left = new Set(state.list.deals.map((deal) => deal.id));
  const behind = { ...copy.behind };
  copy.confirmed.list.deals.forEach(({ id }, index, deals) => {
    if (!left.has(id)) behind[id] = deals[index - 1]?.id ?? null;
  });
  const known = new Set(copy.confirmed.list.deals.map((deal) => deal.id));
  for (const { deal } of copy.outbox) known.add(String(deal));
  const arrived = state.list.deals.filter(({ id }) => !known.has(id));
  const news = state.changes.filter(
    ({ id, revision = 0 }) =>
      revision > copy.confirmed.revision && !copy.outbox.some((own) => own.id === id),
  );
  const heard = heardOf(copy, news, now);
  // A deal that has been corrected since may still be the one that waits here.
  const unseen = [...arrived, ...writtenBy(news).filter(({ id }) => !known.has(id))];
  const outbox = without(copy, ids).outbox.map((record) =>
    withDeleted(withDoubles(record, unseen), news),
  );
  const next = pruned({ ...copy, behind, heard, outbox, confirmed: state });
  const misstep = news.length && copy.outbox.length && misstepBetween(copy, next);
  return misstep ? { ...next, missteps: [...(copy.missteps ?? []), misstep] } : next;
}

/**
 * Finds rows that two devices' changes put out of step only together. Neither user has been asked
 * about those, so the device whose change waited asks.
 * @param {Copy} copy
 * @param {Copy} next With the other device's changes.
 */
function misstepBetween(copy, next) {
  const { outbox } = copy;
  const onlyAppends = outbox.every(({ kind, ahead }) => kind === "add" && !ahead);
  const concerns = (/** @type {string} */ id) =>
    !onlyAppends || outbox.some(({ deal }) => deal === id);
  return putOutOfStep(viewOf(copy).result, viewOf(next).result, concerns);
}

/**
 * Whether `state` is a later state of `known`. A restore shows in a new epoch, and a database file
 * that was copied back in a lower revision or another log.
 * @param {State} known
 * @param {State} state
 */
function continues(known, state) {
  if (state.revision < known.revision) return false;
  const last = known.changes.at(-1);
  if (state.changes.some(({ id }) => id === last?.id)) return true;
  const outOfSight = Number(state.changes[0]?.revision) > Number(last?.revision);
  return !last || (outOfSight && state.epoch === known.epoch);
}

/**
 * The copy after the server's answer to a request.
 * @param {Copy} copy
 * @param {State} asked What was confirmed when the request left.
 * @param {State} state
 * @param {string[]} ids The records that the answer confirms.
 * @param {number} [now]
 * @returns {Copy}
 */
export function answered(copy, asked, state, ids, now) {
  const { confirmed } = copy;
  if (copy.deviceOnly) return copy;
  if (copy.creation) return asked.links ? copy : adopted(copy, state);
  // Another tab may have heard something newer while this answer was on its way.
  if (confirmed.epoch !== asked.epoch && confirmed.epoch !== state.epoch) return copy;
  if (asked.revision <= state.revision && state.revision < confirmed.revision) {
    return pruned(without(copy, ids));
  }
  if (continues(confirmed, state)) return adopted(copy, state, ids, now);
  return { ...copy, parted: { kind: "rewound", state } };
}

/**
 * The copy after a page came with `state`. The page may come from a cache, so an older state does
 * not mean that the server was rewound.
 * @param {Copy} copy
 * @param {State} state
 * @param {number} [now]
 * @returns {Copy}
 */
export function reopened(copy, state, now) {
  const { confirmed, parted } = copy;
  if (copy.deviceOnly) return copy;
  if (copy.creation) return adopted(copy, state);
  if (!parted && state.epoch === confirmed.epoch && continues(confirmed, state)) {
    return adopted(copy, state, [], now);
  }
  const mayBeNewer = parted || state.epoch !== confirmed.epoch;
  if (!mayBeNewer || state.links?.api === confirmed.links?.api) return copy;
  // Whether this link works is for the next poll to say.
  return { ...copy, parted: undefined, confirmed: { ...confirmed, links: state.links } };
}
