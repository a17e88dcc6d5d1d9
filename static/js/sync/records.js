/** The user's changes as records for the outbox: checked by the rules, and completed. */

/** @import {Change, Deal, Json, List, Pending} from "./types.js" */
import { alike, differing, equal, picked, sameDeal } from "./compare.js";
import { placeOnReturn } from "./history.js";
import { randomId } from "./ids.js";
import { scored } from "./outbox.js";
import { applied } from "./plan.js";
import { reversed } from "./recounts.js";

// What a deal takes from its row.
export const ROW_FIELDS = ["table", "dealer", "bock", "ramsch_slot"];
// The fields that a correction replaces. Any other field is from a later release, and stays.
const FACTS =
  "kind starts_bock note declarer game spitzen ohne hand schneider_announced schwarz_announced " +
  "ouvert won augen schneider schwarz bid lost_as doublings players skat_augen jungfrau pushes " +
  "durchmarsch value points extra";

/**
 * @param {any} before
 * @param {any} after
 * @param {string | null} follows
 * @param {Partial<Pending>} [more]
 * @returns {Pending}
 */
export function record(before, after, follows, more) {
  return {
    id: randomId(),
    at: new Date().toISOString(),
    kind: before ? (after ? "correct" : "delete") : "add",
    deal: (after ?? before).id ?? null,
    follows,
    before,
    after,
    undoes: null,
    ...more,
  };
}

/**
 * Notes on a new deal those of `unseen` that are like it, since the user may have entered it twice.
 * @param {Pending} pending
 * @param {Deal[]} unseen
 * @returns {Pending}
 */
export function withDoubles(pending, unseen) {
  const found = unseen.filter((deal) => pending.kind === "add" && alike(deal, pending.after));
  const doubles = [...new Set([...(pending.doubles ?? []), ...found.map((deal) => deal.id)])];
  return found.length ? { ...pending, doubles } : pending;
}

/**
 * Notes on a deletion the like deals that another device has just deleted. If a deal was entered
 * twice, two people who each delete one must not delete both.
 * @type {(pending: Pending, news: Change[]) => Pending}
 */
export function withDeleted(pending, news) {
  const doubles = news
    .filter(({ kind, deal }) => kind === "delete" && kind === pending.kind && deal !== pending.deal)
    .flatMap(({ before }) => (alike(before, pending.before) ? before.id : []));
  return doubles.length ? { ...pending, doubles } : pending;
}

/**
 * Notes as doubles the like deals that another tab had stored, unseen by the user.
 * @type {(pending: Pending, seen: List, stored: List) => Pending}
 */
export function withUnseen(pending, seen, { deals }) {
  const known = new Set(seen.deals.map(({ id }) => id));
  const unseen = deals.filter(({ id }) => !known.has(id));
  return withDoubles(pending, unseen);
}

/** The deals that these changes entered or corrected. @type {(changes: Change[]) => Deal[]} */
export const writtenBy = (changes) =>
  changes.flatMap(({ kind, after, recount }) =>
    after && kind !== "settings" && !recount ? [after] : [],
  );

/** @type {(deal: Json) => Json} */
const unknownOf = (deal) =>
  Object.fromEntries(Object.entries(deal).filter(([key]) => !` ${FACTS} `.includes(` ${key} `)));

/**
 * The deal as it would be stored at `index`.
 * @param {List} list
 * @param {number} index
 * @param {Json} deal
 * @returns {Deal}
 */
export function asStored(list, index, deal) {
  // The rows above matter only for what the deal doesn't say itself.
  const above = ROW_FIELDS.some((key) => deal[key] == null) ? list.deals.slice(0, index) : [];
  const { deals } = scored({ ...list, deals: [...above, /** @type {Deal} */ (deal)] }).list;
  return /** @type {Deal} */ ({ ...unknownOf(deal), ...deals.at(-1) });
}

/**
 * @param {List} list
 * @param {number} index
 * @param {Json} deal
 * @param {Partial<Pending>} [more]
 */
export function addition(list, index, deal, more) {
  const after = asStored(list, index, { ...deal, id: randomId() });
  const adding = record(null, after, list.deals[index - 1]?.id ?? null, more);
  return more?.ahead ? adding : withDoubles(adding, list.deals.slice(index));
}

/**
 * @param {List} list
 * @param {number} index Where the deal is now; -1 if another phone has deleted it.
 * @param {Json} deal
 * @param {Deal} seen
 * @param {string | null} follows
 */
export function correction(list, index, deal, seen, follows) {
  /** @type {Json} */
  const whole = { ...unknownOf(seen), ...deal, id: list.deals[index]?.id ?? seen.id };
  for (const key of ROW_FIELDS) whole[key] ??= seen[key];
  const after = asStored(list, index, whole);
  return sameDeal(seen, after) ? null : record(seen, after, follows);
}

/**
 * @param {List} list
 * @param {Json} patch
 * @param {Json} seen
 */
export function headChange(list, patch, seen) {
  const wanted = differing(seen, patch);
  const { list: cleaned } = scored(applied(list, { kind: "settings", after: wanted }));
  const after = differing(seen, picked(cleaned, wanted));
  return equal(after, {}) ? null : record(picked(seen, after), after, null, { kind: "settings" });
}

/**
 * The record that takes `change` back.
 * @param {Change} change
 * @param {List} list
 * @param {Change[]} log The part of the log that holds the change.
 * @returns {Pending}
 */
export function reversal({ id, kind, deal, before, after, follows, recount }, { deals }, log) {
  const undoing = { ...record(after, before, follows), undoes: id };
  if (kind === "settings") return { ...undoing, kind };
  if (recount) return { ...undoing, recount: reversed(recount) };
  if (after) return undoing;
  const ids = deals.map((other) => other.id);
  // The present rows are no rivals of the returning deal, but one that arrives meanwhile is.
  return { ...undoing, follows: ids[placeOnReturn(ids, log, deal) - 1] ?? null, ahead: ids };
}
