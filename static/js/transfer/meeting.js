// What becomes of a list that arrives on a device which may have it already. Pure.
//
// Nothing that only one of the two holds is dropped, and nothing is stored twice.

import { t } from "../common/language.js";
import { equal, sameDeal } from "../sync/compare.js";
import { adopted } from "../sync/copy.js";
import { pruned, viewOf } from "../sync/outbox.js";
import { withUnseen } from "../sync/records.js";
import { titleOf } from "./parcel.js";

/** @import { Copy } from "../sync/types.js" */

/**
 * @typedef {object} Meeting
 * @property {Copy} [copy] What is stored under the list's id. Missing if ours has it all.
 * @property {Copy} [spare] A device-only version that went another way, as a list of its own.
 */

const SPARE = t` (zweite Fassung)`;

/**
 * @param {Copy | undefined} ours
 * @param {Copy} theirs
 * @returns {Meeting}
 */
export function meet(ours, theirs) {
  const marks = marksOf(theirs);
  const taken = [...new Set([...(ours?.taken ?? []), ...(theirs.taken ?? []), ...marks])];
  if (!ours) return { copy: { ...theirs, taken } };
  // What came here before is not taken again, even if the user has since discarded or changed it.
  const isNew = (/** @type {string} */ mark) => !ours.taken?.includes(mark);
  if (theirs.deviceOnly && !marks.some(isNew)) return {};
  const { copy, spare } =
    ours.deviceOnly || theirs.deviceOnly
      ? chooseBetween(ours, theirs)
      : join(ours, { ...theirs, outbox: theirs.outbox.filter(({ id }) => isNew(id)) });
  if (!copy && !spare) return {};
  const usedAt = Math.max(ours.usedAt, theirs.usedAt);
  return { copy: { ...(copy ?? ours), taken, usedAt }, spare };
}

/**
 * A device-only list that has gone two ways may have its versions under other ids on each device.
 * Gives the arriving one the id and title of the version here that it continues or repeats.
 * @param {Copy[]} held
 * @param {Copy} theirs
 * @returns {Copy}
 */
export function matched(held, theirs) {
  const [stem] = versionOf(theirs);
  const related = held
    .filter((ours) => ours.format === 1 && ours.deviceOnly && versionOf(ours)[0] === stem)
    .filter((ours) => theirs.deviceOnly && (covers(ours, theirs) || covers(theirs, ours)));
  if (!related.length || related.some(({ id }) => id === theirs.id)) return theirs;
  const [{ id, confirmed }] = related;
  const list = { ...theirs.confirmed.list, title: confirmed.list.title };
  return { ...theirs, id, confirmed: { ...theirs.confirmed, list } };
}

/** @type {(copy: Copy) => [stem: string, number: number]} */
function versionOf({ id }) {
  const [, stem = "", number = 1] = id.match(/^(.*?)(?:_v(\d+))?$/) ?? [];
  return [stem.slice(0, 56), Number(number)];
}

/** Names for what the server lacks: each waiting change, and a device-only list's state. @param {Copy} copy */
function marksOf({ outbox, deviceOnly, confirmed }) {
  const state = deviceOnly ? [`state ${confirmed.changes.at(-1)?.id ?? ""}`] : [];
  return [...outbox.map(({ id }) => id), ...state];
}

/**
 * Two copies of a shared list: the later state, and what waits in either.
 * @type {(ours: Copy, theirs: Copy) => Meeting}
 */
function join(ours, theirs) {
  const [older, newer] = isAhead(theirs, ours) ? [ours, theirs] : [theirs, ours];
  const known = new Set([...newer.outbox, ...newer.confirmed.changes].map(({ id }) => id));
  const seen = viewOf(older).list;
  const unseen = viewOf(newer).list;
  const waiting = adopted(older, newer.confirmed)
    .outbox.filter(({ id }) => !known.has(id))
    .map((record) => withUnseen(record, seen, unseen));
  if (newer === ours && !waiting.length) return {};
  const copy = pruned({
    ...newer,
    outbox: [...newer.outbox, ...waiting],
    twins: { ...older.twins, ...newer.twins },
    behind: { ...older.behind, ...newer.behind },
  });
  return { copy };
}

/** Whether `one` has heard from the server later than `other`. @type {(one: Copy, other: Copy) => boolean} */
function isAhead({ confirmed, parted }, other) {
  if (!confirmed.links || !other.confirmed.links) return !!confirmed.links;
  const relinked = confirmed.links.api !== other.confirmed.links.api;
  if (other.parted) return relinked && !parted && confirmed.revision >= other.confirmed.revision;
  return confirmed.revision > other.confirmed.revision;
}

/**
 * Two copies of which one at least is device-only, so that no server can join them.
 * @type {(ours: Copy, theirs: Copy) => Meeting}
 */
function chooseBetween(ours, theirs) {
  if (theirs.deviceOnly && covers(ours, theirs)) return {};
  if (ours.deviceOnly && covers(theirs, ours)) return { copy: theirs };
  // A shared list keeps the id, by which the server knows it.
  return theirs.deviceOnly ? { spare: spareOf(theirs) } : { copy: theirs, spare: spareOf(ours) };
}

/**
 * Whether `whole` has all that the device-only list `part` has.
 * @type {(whole: Copy, part: Copy) => boolean}
 */
function covers(whole, part) {
  const logged = new Set([...whole.confirmed.changes, ...whole.outbox].map(({ id }) => id));
  const made = [...part.confirmed.changes, ...part.outbox];
  if (made.every(({ id }) => logged.has(id))) return true;
  // Sharing a list leaves its log behind, so there the deals and names are compared.
  const [{ deals, players }, own] = [viewOf(whole).list, viewOf(part).list];
  const rows = new Map(deals.map((deal) => [deal.id, deal]));
  return (
    !whole.deviceOnly &&
    equal(players.slice(0, own.players.length), own.players) &&
    own.deals.every((deal) => sameDeal(rows.get(deal.id) ?? null, deal))
  );
}

/**
 * The copy under another title and id. The id follows from the old one, so that a later parcel
 * finds this version again.
 * @param {Copy} copy
 * @returns {Copy}
 */
function spareOf({ taken, ...copy }) {
  const { list } = copy.confirmed;
  const title = [...titleOf(list).replace(SPARE, "")].slice(0, 100 - SPARE.length).join("") + SPARE;
  const [stem, number] = versionOf(copy);
  const id = `${stem}_v${number + 1}`;
  return { ...copy, id, confirmed: { ...copy.confirmed, list: { ...list, title } } };
}
