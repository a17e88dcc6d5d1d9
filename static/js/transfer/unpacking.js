// Puts a parcel's content on this device, or only says what that would do.

import { t } from "../common/language.js";
import { fetchGroup, isSameGroup, knownGroups, storeGroups, writes } from "../groups/known.js";
import { competitionApi, keepCompetition, knownCompetitions } from "../organiser/known.js";
import { bare, newCopy } from "../sync/copy.js";
import { randomId } from "../sync/ids.js";
import { viewOf } from "../sync/outbox.js";
import { waitingIn } from "../sync/status.js";
import { ask } from "../sync/wire.js";
import { recall, remember } from "../ui/device.js";
import { matched, meet } from "./meeting.js";
import { titleOf } from "./parcel.js";

/** @import { Database } from "../sync/database.js" */
/** @import { Copy, State, World } from "../sync/types.js" */
/** @import { Parcel, Pointer } from "./parcel.js" */

/**
 * @typedef {"new" | "known" | "joined" | "both" | "served" | "gone" | "unreached" | "unstored"} Fate
 *   Of the last four: it needs a server and there is none, the server no longer has the list, it
 *   did not answer, or storage has failed.
 * @typedef {{kind: "list" | "competition" | "group" | "settings", title: string, fate: Fate}} Item
 */

/** @type {(ours: Copy | undefined, theirs: Copy) => Fate} */
function fateOf(ours, theirs) {
  if (!ours) return "new";
  if (ours.format !== 1) return "known";
  const { copy, spare } = meet(ours, theirs);
  return spare ? "both" : copy ? "joined" : "known";
}

/**
 * Whether this device reaches the list by the same link.
 * @type {(ours: Copy | undefined, api: string) => boolean}
 */
const isLinked = (ours, api) =>
  ours?.confirmed?.links?.api === api && !ours.parted && !ours.deviceOnly;

/** @type {(copy: Copy, fate: Fate) => Item} */
const listItem = (copy, fate) => ({ kind: "list", title: titleOf(viewOf(copy).list), fate });

/**
 * What unpacking would do.
 * @param {Parcel} parcel
 * @param {Database} database
 * @returns {Promise<Item[]>}
 */
export async function preview(parcel, database) {
  const held = new Map((await database.all()).map((copy) => [copy.id, copy]));
  /** @type {(pointer: Pointer) => Item} */
  const pointed = ({ id, title, api }) => {
    const fate = isLinked(held.get(id), api) ? "known" : held.has(id) ? "joined" : "new";
    return { kind: "list", title, fate };
  };
  return [
    ...parcel.copies
      .map((copy) => matched([...held.values()], copy))
      .map((copy) => listItem(copy, fateOf(held.get(copy.id), copy))),
    ...parcel.pointers.map(pointed),
    ...parcel.groups.map(groupItem),
    ...otherItems(parcel),
  ];
}

/** @type {(theirs: import("../groups/known.js").Known) => Item} */
function groupItem(theirs) {
  const ours = knownGroups().find((known) => isSameGroup(known, theirs));
  const enough = ours && (ours.token === theirs.token || (writes(ours) && !writes(theirs)));
  return { kind: "group", title: theirs.title, fate: enough ? "known" : ours ? "joined" : "new" };
}

/**
 * Stores the groups. Of two writing links to one group it keeps the one that the server takes.
 * @param {Parcel} parcel
 */
export async function unpackGroups({ groups }) {
  /** @type {Item[]} */
  const items = [];
  for (const theirs of groups) {
    const item = groupItem(theirs);
    const ours = knownGroups().find((known) => isSameGroup(known, theirs));
    if (item.fate === "joined" && ours && writes(ours)) {
      const answer = await fetchGroup(theirs.token);
      item.fate = answer === "gone" ? "known" : answer ? "joined" : "unreached";
    }
    if (item.fate === "new" || item.fate === "joined") {
      storeGroups([...knownGroups().filter((known) => !isSameGroup(known, theirs)), theirs]);
    }
    items.push(item);
  }
  return items;
}

/** @type {(parcel: Parcel) => Item[]} */
function otherItems({ competitions, settings }) {
  const known = new Map(knownCompetitions().map(({ id, url }) => [id, url]));
  /** @type {Item[]} */
  const items = competitions.map(({ id, title, url }) => ({
    kind: "competition",
    title,
    fate: known.get(id) === url ? "known" : known.has(id) ? "joined" : "new",
  }));
  const keys = Object.keys(settings);
  const fate = keys.some((key) => recall(key) === null) ? "new" : "known";
  return keys.length ? [...items, { kind: "settings", title: t`Einstellungen`, fate }] : items;
}

/**
 * Stores one list in one transaction. A spare version goes first, so that a failure loses nothing.
 * @type {(database: Database, theirs: Copy) => Promise<Fate>}
 */
async function store(database, theirs) {
  /** @type {Copy | undefined} */
  let ours;
  await database.change(theirs.id, (stored) => {
    ours = stored;
    return undefined;
  });
  const fate = fateOf(ours, theirs);
  if (fate === "known") return fate;
  const { spare } = meet(ours, theirs);
  if (spare) await store(database, spare);
  await database.change(theirs.id, (stored) => {
    // Another tab has written meanwhile, and the spare version may lack that.
    if (spare && stored?.serial !== ours?.serial) throw new Error("Overtaken");
    const { copy } = meet(stored, theirs);
    return copy && { ...copy, serial: randomId() };
  });
  return fate;
}

/**
 * Stores the parcel's lists. One that fails does not stop the others.
 * @param {Parcel} parcel
 * @param {Database} database
 * @param {World} world
 * @returns {Promise<Item[]>}
 */
export async function unpackLists({ copies, pointers }, database, world) {
  const held = new Map((await database.all()).map((copy) => [copy.id, copy]));
  /** @type {(copy: Copy) => Promise<Fate>} */
  const keep = (copy) =>
    database
      .all()
      .then((all) => store(database, matched(all, copy)))
      .catch(() => "unstored");
  let reachable = true;

  /** @type {(pointer: Pointer) => Promise<Fate>} */
  async function follow({ id, api, usedAt }) {
    if (isLinked(held.get(id), api)) return "known";
    const reply = reachable ? await ask(world, "GET", api) : undefined;
    // Each further list would wait for its own time-out.
    reachable = !!reply?.status;
    if (!reply?.status) return "unreached";
    // The link that this device has may be the newer one.
    const otherwise = held.has(id) && !held.get(id)?.parted ? "known" : "gone";
    if (reply.body.id !== id || !reply.body.links?.edit) return otherwise;
    return keep({ ...newCopy(id, bare(/** @type {State} */ (reply.body))), usedAt });
  }

  /** @type {Item[]} */
  const items = [];
  for (const copy of copies) items.push(listItem(copy, await keep(copy)));
  for (const pointer of pointers) {
    items.push({ kind: "list", title: pointer.title, fate: await follow(pointer) });
  }
  return items;
}

/**
 * Stores the competitions and settings. Those that this device has already stay as they are, but
 * of two links to one competition it keeps the one that the server still takes.
 * @param {Parcel} parcel
 * @param {World} world
 */
export async function unpackOthers(parcel, world) {
  const items = otherItems(parcel);
  const ours = knownCompetitions();
  const isReplaced = async (/** @type {string} */ url) =>
    (await ask(world, "GET", competitionApi(url))).status === 404;
  for (const [index, { id, url }] of parcel.competitions.entries()) {
    const known = ours.find((other) => other.id === id);
    if (!known || known.url === url) continue;
    if (await isReplaced(url)) items[index].fate = "known";
    else if (await isReplaced(known.url)) known.url = url;
    else items[index].fate = "unreached";
  }
  const added = parcel.competitions.filter(({ id }) => !ours.some((known) => known.id === id));
  for (const known of [...ours, ...added].reverse()) keepCompetition(known);
  for (const [key, value] of Object.entries(parcel.settings)) remember(key, recall(key) ?? value);
  // For unsent.js.
  if (parcel.copies.some((copy) => !copy.deviceOnly && waitingIn(copy))) remember("unsent", "yes");
  return items;
}
