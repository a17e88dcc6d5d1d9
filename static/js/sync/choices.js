/** What the user's answer to a trouble does to a list's copy. */

/** @import {Choice, Edit, Copy, Json, List, Pending, State, Trouble} from "./types.js" */
import { RuleError } from "../rules/errors.js";
import { withAdded } from "../rules/house.js";
import { alike, differing, equal, facts, merged, picked, sameDeal } from "./compare.js";
import { adopted, unsentState } from "./copy.js";
import { randomId } from "./ids.js";
import { pruned, viewOf, without } from "./outbox.js";
import { asStored, ROW_FIELDS, record, reversal, withDoubles, withUnseen } from "./records.js";

/** @typedef {ReturnType<typeof viewOf>} View */

/**
 * A deal's id as a hash (64-bit FNV-1a). Two phones that make the same choice at the same moment
 * get the same id, and the server takes it once, so neither is asked again.
 * @param {unknown[]} parts
 */
function derivedId(...parts) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(parts))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

/**
 * Puts `records` where the trouble's own stood.
 * @param {Trouble} trouble
 * @param {Pending[]} records
 * @param {string} [standIn] The row that stands for the trouble's deal from now on.
 * @returns {Edit}
 */
function replacing({ id, chain = [id], change, list }, records, standIn) {
  const added = records.find(({ kind }) => kind === "add");
  return (copy) => {
    const index = copy.outbox.findIndex((waiting) => waiting.id === id);
    if (index < 0) return copy;
    const { outbox } = without(copy, chain);
    // A deal that was entered while ours waited comes after it, and is not its rival.
    const later = outbox.splice(index).map((other) => {
      const beside = added && other.kind === "add" && other.follows === added.follows;
      return beside && !sameDeal(other.after, added.after)
        ? { ...other, follows: added.deal }
        : other;
    });
    const answers = records.map((answer) => withUnseen(answer, list, copy.confirmed.list));
    return pruned({
      ...copy,
      outbox: [...outbox, ...answers, ...later],
      twins: standIn ? { ...copy.twins, [String(change?.deal)]: standIn } : copy.twins,
      behind: added ? { ...copy.behind, [String(added.deal)]: added.follows } : copy.behind,
    });
  };
}

/**
 * Gives a deal a row of its own: none of those that the user now sees is its rival.
 * @type {(adding: Pending, trouble: Trouble) => Pending}
 */
const ownRow = (adding, { list }) => ({ ...adding, ahead: list.deals.map((deal) => deal.id) });

/** Whether both deals were entered for the same row. @param {Trouble} trouble */
const isContested = ({ list, place = 0, theirs }) => list.deals[place]?.id === theirs.id;

/**
 * Keeps both deals. Ours is sent as it was first entered and then corrected, so that an equal deal
 * from another phone is still recognised.
 * @param {Trouble} trouble
 * @param {Pending} change
 * @param {View} view
 */
function keptBoth(trouble, change, view) {
  const { mine, theirs, list } = trouble;
  const contested = isContested(trouble);
  const shared = derivedId(theirs.id, facts(change.after));
  const usedUp = shared in view.trails.behind && !list.deals.some((deal) => deal.id === shared);
  const id = usedUp ? randomId() : shared;
  const doubles = change.doubles?.filter((other) => other !== theirs.id);
  const follows = contested ? theirs.id : change.follows;
  const entered = record(null, { ...change.after, id }, follows, { doubles, ahead: change.ahead });
  // If the question was about a like deal in another row, ours may still have a rival in its own.
  const adding = contested ? ownRow(entered, trouble) : entered;
  const correcting = record(adding.after, { ...mine, id }, follows);
  return replacing(trouble, sameDeal(mine, change.after) ? [adding] : [adding, correcting], id);
}

/**
 * Our deal as the next one after the last row, with the dealer and the Bock that are due there.
 * @param {Trouble} trouble
 * @param {Pending} change
 */
function addedAtEnd(trouble, change) {
  const { mine, theirs, list, place = 0 } = trouble;
  const usual = asStored(list, place, { kind: "passed", table: mine.table });
  let after = { ...mine, id: randomId() };
  // What differs from the usual was set by hand, and stays.
  const unset = ROW_FIELDS.filter((key) => equal(mine[key], usual[key])).map((key) => [key, null]);
  try {
    after = asStored(list, list.deals.length, { ...after, ...Object.fromEntries(unset) });
  } catch (error) {
    // Its declarer would sit out there, so it keeps the place that it was entered with.
    if (!(error instanceof RuleError)) throw error;
  }
  const doubles = change.doubles?.filter((other) => other !== theirs.id);
  const adding = record(null, after, list.deals.at(-1)?.id ?? null, { doubles });
  return replacing(trouble, [ownRow(adding, trouble)], after.id);
}

/**
 * Drops our deal for the other side's. Theirs becomes its stand-in only if the two are alike: a row
 * stands in for one deal only, and may yet be the double of a later one.
 * @param {Trouble} trouble
 * @param {Pending} change
 * @returns {Edit}
 */
function gaveWay(trouble, change) {
  const { mine, theirs } = trouble;
  if (alike(mine, theirs) || alike(change.after, theirs)) return replacing(trouble, [], theirs.id);
  const drop = replacing(trouble, []);
  return (copy) => drop({ ...copy, behind: { ...copy.behind, [change.after.id]: theirs.id } });
}

/**
 * Our correction of a deal that another phone has deleted.
 * @param {Trouble} trouble
 * @param {Pending} change
 * @param {View} view
 */
function revived(trouble, change, view) {
  const deletion = view.changes.findLast(({ deal }) => deal === change.deal);
  if (deletion?.kind !== "delete") {
    // It is added under a new id, since only an undo can bring back a deleted one.
    const after = { ...trouble.mine, id: randomId() };
    return replacing(trouble, [ownRow(record(null, after, change.follows), trouble)], after.id);
  }
  const correcting = record(deletion.before, trouble.mine, change.follows);
  return replacing(trouble, [reversal(deletion, trouble.list, view.changes), correcting]);
}

/**
 * A points row's numbers, each given to its player's heir.
 * @type {(points: number[], heir: (player: number) => number) => number[]}
 */
function handedOn(points, heir) {
  /** @type {number[]} */
  const moved = [];
  for (const [player, number] of points.entries()) if (number) moved[heir(player)] = number;
  return Array.from(moved, (number) => number ?? 0);
}

/**
 * Our correction at the seats that the other side has given the row, unless it changes seats too or
 * does not fit them. A game of someone who has been replaced there is his substitute's.
 * @param {Json} ours
 * @param {Trouble} trouble
 * @returns {Json}
 */
function atTheirSeats(ours, { change, theirs, list }) {
  const { table, dealer } = theirs;
  if (!equal(ours.table, change?.before?.table) || equal(ours.table, table)) return ours;
  /** @type {(player: number) => number} */
  const heir = (player) => {
    const other = table[ours.table.indexOf(player)];
    return table.includes(player) || ours.table.includes(other ?? player) ? player : other;
  };
  const scorers = {
    ...(ours.players && { players: ours.players.map(heir) }),
    ...(ours.declarer != null && { declarer: heir(ours.declarer) }),
    ...(ours.points && { points: handedOn(ours.points, heir) }),
  };
  try {
    return asStored(list, 0, { ...ours, ...scorers, table, dealer });
  } catch (error) {
    if (error instanceof RuleError) return ours;
    throw error;
  }
}

/**
 * @param {Trouble} trouble One about a single record.
 * @param {Choice} choice
 * @param {View} view
 * @returns {Edit}
 */
function recordChoice(trouble, choice, view) {
  const { mine, theirs, list } = trouble;
  const { refusal, ...change } = /** @type {Pending} */ (trouble.change);
  const rival = trouble.choices.includes("both") ? theirs.id : undefined;
  if (choice === "retry") {
    // A refused deal is compared with the later rows, since the user may have entered it again.
    const below = list.deals.slice(trouble.place);
    const passedOver = trouble.kind === "refused" && change.kind === "add";
    return replacing(trouble, [passedOver ? ownRow(withDoubles(change, below), trouble) : change]);
  }
  if (choice === "both") return keptBoth(trouble, change, view);
  if (choice === "end") return addedAtEnd(trouble, change);
  if (choice !== "mine") return rival ? gaveWay(trouble, change) : replacing(trouble, []);
  if (change.kind === "settings") {
    const { patch } = merged(change.before, mine, theirs);
    return replacing(trouble, [record(picked(theirs, patch), patch, null, { kind: "settings" })]);
  }
  if (!theirs) return revived(trouble, change, view);
  // A deal that was entered for another row takes this one's dealer and Bock.
  const moved = rival && !isContested(trouble);
  const rowFields = Object.fromEntries(moved ? ROW_FIELDS.map((key) => [key, theirs[key]]) : []);
  const ours = mine && { ...mine, ...rowFields, id: theirs.id };
  const next = record(theirs, ours && atTheirSeats(ours, trouble), change.follows);
  return replacing(trouble, [next], rival);
}

/**
 * Makes the copy device-only: all that the user sees is confirmed, and only troubles still wait.
 * @param {Copy} copy
 * @returns {Copy}
 */
function keptOnDevice({ creation, parted, relink, ...copy }) {
  const { list, changes, revision } = copy.confirmed;
  const confirmed = { ...unsentState(list), changes, revision };
  const outbox = copy.outbox.map(({ refusal, ...waiting }) => waiting);
  return pruned({ ...copy, confirmed, outbox, deviceOnly: true });
}

/**
 * Makes the device's copy a new list on the server.
 * @param {string} url
 * @returns {Edit}
 */
export function sharedAt(url) {
  const creation = { key: randomId(), url };
  return (copy) => {
    if (copy.creation || !(copy.deviceOnly || copy.parted)) return copy;
    const kept = keptOnDevice(copy);
    return { ...kept, confirmed: unsentState(kept.confirmed.list), deviceOnly: false, creation };
  };
}

/**
 * The records that bring a rewound server's list up to ours. Deals that only it has stay, unless
 * we saw them deleted.
 * @param {List} theirs
 * @param {List} mine
 * @param {Copy["behind"]} behind
 */
function catchingUp(theirs, { deals, ...head }, behind) {
  /** @type {Copy["twins"]} */
  const standIns = {};
  const records = [];
  const leftOut = picked(head, { table: 0, agreed_length: 0 });
  const patch = differing(theirs, { ...leftOut, ...head, rules: withAdded(head.rules) });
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
    // A missing deal gets a new id. The backup may know the old one as deleted, and refuse it.
    if (!old) standIns[deal.id] = randomId();
    const after = { ...deal, id: standIns[deal.id] ?? deal.id };
    records.push(record(old, after, deals[index - 1]?.id ?? null, { ahead }));
  });
  return { records, standIns };
}

/**
 * @param {Copy} now
 * @param {Choice} choice "send" or "theirs".
 * @returns {Edit}
 */
function rewoundChoice(now, choice) {
  const state = /** @type {State} */ (now.parted?.state);
  const { list, troubles } = viewOf(now);
  const sending = choice === "send";
  const { records, standIns } = catchingUp(state.list, sending ? list : state.list, now.behind);
  const unsettled = sending ? troubles.flatMap(({ id, chain = [id] }) => chain) : [];
  const replaced = now.outbox.map(({ id }) => id).filter((id) => !unsettled.includes(id));
  return (copy) => {
    if (!copy.parted) return copy;
    const outbox = [...records, ...without(copy, replaced).outbox];
    return adopted({ ...copy, outbox, twins: { ...copy.twins, ...standIns } }, state);
  };
}

/**
 * @param {Copy} copy
 * @param {Trouble} trouble
 * @param {Choice} choice
 * @returns {Edit | null} Null if the list is to be forgotten.
 */
export function chosen(copy, trouble, choice) {
  if (trouble.change) return recordChoice(trouble, choice, viewOf(copy));
  if (choice === "keep" || choice === "discard") return keptOnDevice;
  if (choice === "retry") {
    const key = randomId();
    return ({ creation, ...now }) => ({
      ...now,
      creation: creation && { key, url: creation.url, group: creation.group },
    });
  }
  if (trouble.kind === "rewound") return rewoundChoice(copy, choice);
  const createUrl = `${copy.confirmed.links?.api}`.replace(/\/[^/]*$/, "");
  return choice === "send" ? sharedAt(createUrl) : null;
}
