/** What the user's answer to a trouble does to a list's entry. */

/** @import {Choice, Edit, Entry, List, Pending, State, Trouble} from "./types.js" */
import { differing, equal, merged, picked, sameDeal } from "./compare.js";
import { adopted, unsentState } from "./entry.js";
import { randomId } from "./ids.js";
import { settled, viewOf, without } from "./outbox.js";
import { record } from "./records.js";

/**
 * Puts `next` where the trouble's records stood.
 * @param {Trouble} trouble
 * @param {Pending | null} next
 * @param {string} [twin] The row that stands for the trouble's deal from now on.
 * @returns {Edit}
 */
function replacing({ id, chain = [id], change }, next, twin) {
  return (entry) => {
    const index = entry.outbox.findIndex((waiting) => waiting.id === id);
    if (index < 0) return entry;
    const { outbox } = without(entry, chain);
    const deal = String(change?.deal);
    if (next) {
      // A deal entered while ours was held back comes after it, and is not its rival.
      const later = outbox.splice(index).map((other) => {
        const beside = next.sure && other.kind === "add" && other.follows === next.follows;
        return beside && !sameDeal(other.after, next.after)
          ? { ...other, follows: next.deal }
          : other;
      });
      outbox.push(next, ...later);
    }
    const twins = twin ? { ...entry.twins, [deal]: twin } : entry.twins;
    return settled({ ...entry, outbox, twins });
  };
}

/**
 * @param {Trouble} trouble One about a single record.
 * @param {Choice} choice
 * @returns {Edit}
 */
function recordChoice(trouble, choice) {
  const { mine, theirs } = trouble;
  const { refusal, ...change } = /** @type {Pending} */ (trouble.change);
  const rival = trouble.choices.includes("both") ? theirs.id : undefined;
  if (choice === "retry") {
    const passedOver = trouble.kind === "refused" && change.kind === "add";
    return replacing(trouble, { ...change, sure: change.sure || passedOver });
  }
  if (choice === "both") {
    const id = change.undoes ? randomId() : mine.id;
    const more = { sure: true, ahead: change.ahead };
    return replacing(trouble, record(null, { ...mine, id }, rival, more), id);
  }
  if (choice !== "mine") return replacing(trouble, null, rival);
  if (change.kind === "settings") {
    const { patch } = merged(change.before, mine, theirs);
    const next = record(picked(theirs, patch), patch, null, { kind: "settings" });
    return replacing(trouble, next);
  }
  // The server never takes a deleted deal's id again.
  const id = theirs?.id ?? randomId();
  const next = record(theirs, mine && { ...mine, id }, change.follows, { sure: !theirs });
  return replacing(trouble, next, id);
}

/**
 * The entry with all that the user sees as its confirmed list, and only its troubles waiting.
 * @param {Entry} entry
 * @returns {Entry}
 */
function keptOnDevice({ creation, parted, relink, ...entry }) {
  const { list, changes, revision } = entry.confirmed;
  const confirmed = { ...unsentState(list), changes, revision };
  const outbox = entry.outbox.map(({ refusal, ...waiting }) => waiting);
  return settled({ ...entry, confirmed, outbox, deviceOnly: true });
}

/**
 * Makes the device's copy a new list on the server.
 * @param {string} url
 * @returns {Edit}
 */
export function sharedAt(url) {
  const creation = { key: randomId(), url };
  return (entry) => {
    if (entry.creation || !(entry.deviceOnly || entry.parted)) return entry;
    const kept = keptOnDevice(entry);
    return { ...kept, confirmed: unsentState(kept.confirmed.list), deviceOnly: false, creation };
  };
}

/**
 * The records that bring a rewound server's list up to ours. Deals that only it has stay, unless
 * we saw them deleted.
 * @param {List} theirs
 * @param {List} mine
 * @param {Entry["behind"]} behind
 */
function catchingUp(theirs, { deals, ...head }, behind) {
  /** @type {Entry["twins"]} */
  const twins = {};
  const records = [];
  const patch = differing(theirs, { ...picked(head, { table: 0, agreed_length: 0 }), ...head });
  if (!equal(patch, {})) {
    records.push(record(picked(theirs, patch), patch, null, { kind: "settings" }));
  }
  const there = new Map(theirs.deals.map((deal) => [deal.id, deal]));
  const here = new Set(deals.map((deal) => deal.id));
  for (const [id, deal] of there) {
    if (!here.has(id) && id in behind) records.push(record(deal, null, behind[id]));
  }
  deals.forEach((deal, index) => {
    const old = there.get(deal.id) ?? null;
    if (sameDeal(old, deal)) return;
    const ahead = deals.slice(index + 1).flatMap(({ id }) => (there.has(id) ? [id] : []));
    // At the time of the backup the deal may have been deleted, and then its id is used up.
    if (!old) twins[deal.id] = randomId();
    const after = { ...deal, id: twins[deal.id] ?? deal.id };
    records.push(record(old, after, deals[index - 1]?.id ?? null, { ahead }));
  });
  return { records, twins };
}

/**
 * @param {Entry} now
 * @param {Choice} choice "send" or "theirs".
 * @returns {Edit}
 */
function rewoundChoice(now, choice) {
  const state = /** @type {State} */ (now.parted?.state);
  const { list, troubles } = viewOf(now);
  const sending = choice === "send";
  const { records, twins } = catchingUp(state.list, sending ? list : state.list, now.behind);
  const unsettled = sending ? troubles.flatMap(({ id, chain = [id] }) => chain) : [];
  const replaced = now.outbox.map(({ id }) => id).filter((id) => !unsettled.includes(id));
  return (entry) => {
    if (!entry.parted) return entry;
    const outbox = [...records, ...without(entry, replaced).outbox];
    return adopted({ ...entry, outbox, twins: { ...entry.twins, ...twins } }, state);
  };
}

/**
 * @param {Entry} entry
 * @param {Trouble} trouble
 * @param {Choice} choice
 * @returns {Edit | null} Null if the list is to be forgotten.
 */
export function chosen(entry, trouble, choice) {
  if (trouble.change) return recordChoice(trouble, choice);
  if (choice === "keep" || choice === "discard") return keptOnDevice;
  if (choice === "retry") {
    const key = randomId();
    return (now) => ({ ...now, creation: now.creation && { key, url: now.creation.url } });
  }
  if (trouble.kind === "rewound") return rewoundChoice(entry, choice);
  const createUrl = `${entry.confirmed.links?.api}`.replace(/\/[^/]*$/, "");
  return choice === "send" ? sharedAt(createUrl) : null;
}
