/** What becomes of one record of the outbox, given the list as it stands. Pure. */

/** @import {Change, Copy, Json, List, Pending, State} from "./types.js" */
import { shifted } from "../rules/recount.js";
import { alike, equal, merged, picked, sameDeal } from "./compare.js";
import { recountFields, shiftsNow } from "./recounts.js";

/**
 * @typedef {Pick<Copy, "twins" | "behind">} Trails
 * @typedef {object} Plan
 * @property {Change} [change] To be made. Without it and `conflict`, nothing is left to do.
 * @property {{mine: any, theirs: any}} [conflict]
 * @property {string[]} ids The records concerned.
 * @property {string} [standIn] The id of the row that stands in the place of our deal.
 */

/**
 * Where the deal `id` is, or the row that took its place; -1 if neither is there.
 * @param {List} list
 * @param {string | null} id
 * @param {Trails} trails
 */
export function indexOf({ deals }, id, { twins }) {
  for (const tried = new Set(); id && !tried.has(id); id = twins[id]) {
    const index = deals.findLastIndex((deal) => deal.id === id);
    if (index >= 0) return index;
    tried.add(id);
  }
  return -1;
}

/**
 * The index of the row after the deal `id`, or after the nearest one above it that is left.
 * @param {List} list
 * @param {string | null} id
 * @param {Trails} trails
 */
export function indexAfter(list, id, trails) {
  for (const tried = new Set(); id && !tried.has(id); id = trails.behind[id]) {
    const index = indexOf(list, id, trails);
    if (index >= 0) return index + 1;
    tried.add(id);
  }
  // With no trace of that deal, this gives the last row, so that the user is asked about it.
  return id === null ? 0 : Math.max(list.deals.length - 1, 0);
}

/**
 * @param {Pending} record
 * @param {Pick<State, "list" | "changes">} state
 * @param {Trails} trails
 * @param {Pending[]} later The records behind it.
 * @returns {Plan}
 */
export function plan(record, { list, changes }, trails, later) {
  const { id, at, kind, before, after, undoes } = record;
  const { deals } = list;
  const alone = { ids: [id] };
  if (changes.some((change) => change.id === id)) return alone;
  const base = { id, at, kind, undoes };
  if (record.recount) {
    const shifts = shiftsNow(record, { list, changes }, (deal) => indexOf(list, deal, trails));
    const fields = recountFields(list, shifts);
    if (fields) return { ...alone, change: { ...base, ...fields } };
    // The server cannot undo a change that it was never sent.
    for (const next of later) if (alone.ids.includes(next.undoes ?? "")) alone.ids.push(next.id);
    return alone;
  }

  /** @type {Json | null} */
  let theirs;
  /** @type {string | undefined} */
  let standIn;
  /** @type {(value: any) => boolean} */
  let stands = (value) => sameDeal(value, theirs);
  if (kind === "settings") {
    const { patch, clash } = merged(before, after, list);
    stands = (value) => equal(merged(before, value, list).patch, {});
    if (!clash && !stands(after)) {
      const sides = { before: picked(list, patch), after: patch };
      // The server takes a change back only as a whole.
      if (!equal(picked(list, before), before)) base.undoes = null;
      return { ...alone, change: { ...base, ...sides, deal: null, row: null, follows: null } };
    }
    theirs = picked(list, after);
  } else if (kind === "add") {
    if (deals.some((deal) => deal.id === record.deal)) return alone;
    const index = indexAfter(list, record.follows, trails);
    // Rows that stand in for another of our deals are no doubles. One that has a stand-in itself
    // does not count as such, since another phone may still send a deal with its id.
    const claimed = Object.values(trails.twins).filter((row) => !(row in trails.twins));
    const rival = record.ahead?.includes(deals[index]?.id) ? undefined : deals[index];
    // An equal deal in another row may be this one or a like one: only the user can tell.
    const double = deals.find(
      (deal) => record.doubles?.includes(deal.id) && !claimed.includes(deal.id),
    );
    theirs = (rival && alike(rival, after) ? rival : (double ?? rival)) ?? null;
    // If the other side has further deals that we lack, ours may be a later one, so the user is
    // asked even about an equal deal.
    const onward = !record.ahead && deals[index + 1];
    const leftBehind = onward && !later.some((next) => sameDeal(next.after, onward));
    if (theirs !== deals[index] || leftBehind) stands = () => false;
    if (!theirs) {
      const place = { row: index + 1, follows: deals[index - 1]?.id ?? null };
      return { ...alone, change: { ...base, ...place, deal: record.deal, before, after } };
    }
    standIn = theirs.id;
  } else {
    const index = indexOf(list, record.deal, trails);
    theirs = deals[index] ?? null;
    // Taking back our deal leaves the other side's, which stands in its place.
    if (undoes && !after && theirs && theirs.id !== record.deal) return alone;
    const repeated = record.doubles?.some((other) => indexOf(list, other, trails) < 0);
    if (theirs && !repeated && stands(before) && !stands(after)) {
      const place = { deal: theirs.id, row: index + 1, follows: deals[index - 1]?.id ?? null };
      const sides = { before: theirs, after: after && { ...after, id: theirs.id } };
      return { ...alone, change: { ...base, ...place, ...sides } };
    }
  }

  // Someone else got there first. What counts now is the user's last word on this row: a slip
  // that he has since corrected or taken back is nothing to ask about.
  const ids = [id];
  let mine = after;
  for (const next of later) {
    if (next.refusal || next.recount) continue;
    if (record.deal ? next.deal === record.deal : ids.includes(next.undoes ?? "")) {
      ids.push(next.id);
      mine = next.after;
    }
  }
  const takenBack = kind === "settings" ? equal(mine, before) : sameDeal(mine, before);
  if (takenBack) return { ids };
  if (stands(mine)) return { ids, standIn };
  // The server cannot undo a change that it was never sent.
  if (stands(after) && !later.some((next) => next.undoes === id)) return { ...alone, standIn };
  return { ids, standIn, conflict: { mine, theirs } };
}

/**
 * @param {List} list
 * @param {Pick<Change, "kind" | "row" | "after" | "recount">} change
 * @returns {List}
 */
export function applied(list, { kind, row, after, recount }) {
  if (recount) return { ...list, deals: shifted(list.deals, recount) };
  // A paper footer takes the place of the rows.
  const deals = after?.totals ? [] : [...list.deals];
  if (kind === "settings") {
    return { ...list, ...after, deals, rules: { ...list.rules, ...after.rules } };
  }
  deals.splice(Number(row) - 1, kind === "add" ? 0 : 1, ...(after ? [after] : []));
  return { ...list, deals };
}
