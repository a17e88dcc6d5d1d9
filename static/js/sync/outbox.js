/** The outbox as a whole: what the user sees while it waits, and what leaves it. Pure. */

/** @import {Change, Entry, List, Pending, Refusal, Trouble} from "./types.js" */
import { RuleError } from "../rules/errors.js";
import { score } from "../rules/result.js";
import { applied, placeAfter, plan } from "./plan.js";

/** @type {{parts: unknown[], result: ReturnType<typeof score>} | undefined} */
let last;

/**
 * One tap checks, applies and shows the same list, which is scored only once for all three.
 * @param {List} list
 */
export function scored(list) {
  const parts = [JSON.stringify({ ...list, deals: list.deals.length }), ...list.deals];
  if (!last || parts.some((part, index) => part !== last?.parts[index])) {
    last = { parts, result: score(/** @type {any} */ (list)) };
  }
  return last.result;
}

/** A refused record waits for the user, and lets the others pass. */
export const isParked = (/** @type {Pending} */ record) => record.refusal?.kind === "refused";

/**
 * Two changes that are each right can be wrong together, such as one name given to two players.
 * @param {List} list
 * @returns {Refusal | undefined}
 */
function refusalOf(list) {
  try {
    scored(list);
  } catch (error) {
    if (error instanceof RuleError) return { kind: "refused", message: error.message };
    throw error;
  }
}

/**
 * The confirmed list with all that waits. A record in conflict gives way to the other side until
 * the user has chosen, so that no row counts twice.
 * @param {Entry} entry
 * @param {boolean} [checking] Whether to leave out each record that breaks a rule.
 */
function projected(entry, checking) {
  const { confirmed, outbox } = entry;
  const trails = { behind: entry.behind, twins: { ...entry.twins } };
  const changes = [...confirmed.changes];
  /** @type {Trouble[]} */
  const troubles = [];
  const passed = new Set();
  let { list } = confirmed;
  for (const [index, record] of outbox.entries()) {
    if (passed.has(record.id)) continue;
    let { refusal } = record;
    const place = placeAfter(list, record.follows, trails);
    const about = { id: record.id, change: record, mine: record.after, list, place };
    if (!isParked(record)) {
      const step = plan(record, { list, changes }, trails, outbox.slice(index + 1));
      for (const id of step.ids) passed.add(id);
      if (step.twin) trails.twins[String(record.deal)] = step.twin;
      if (step.conflict) {
        /** @type {Trouble["choices"]} */
        const choices = step.twin ? ["mine", "theirs", "both"] : ["mine", "theirs"];
        // The other side has gone on, so ours may be a later deal.
        const overtaken = step.twin && !record.ahead && list.deals.at(-1)?.id !== step.twin;
        if (overtaken && about.place < list.deals.length) choices.push("end");
        troubles.push({ ...about, ...step.conflict, kind: "conflict", choices, chain: step.ids });
      }
      if (!step.change) continue;
      const next = applied(list, step.change);
      const broken = checking && refusalOf(next);
      if (broken) refusal = broken;
      else {
        list = next;
        changes.push({ ...step.change, pending: true });
      }
    }
    if (refusal) troubles.push({ ...about, ...refusal, choices: ["retry", "discard"] });
  }
  return { list, changes, troubles, trails };
}

/** @param {Entry} entry */
export function viewOf(entry) {
  try {
    const view = projected(entry);
    return { ...view, result: scored(view.list) };
  } catch {
    const checked = projected(entry, true);
    return { ...checked, result: scored(checked.list) };
  }
}

/**
 * The first record that is not parked, and its plan.
 * @param {Entry} entry
 */
export function headOf(entry) {
  const [record, ...later] = entry.outbox.filter((waiting) => !isParked(waiting));
  return record && { record, ...plan(record, entry.confirmed, entry, later) };
}

/** @type {(entry: Entry, ids: string[]) => Entry} */
export const without = (entry, ids) => ({
  ...entry,
  outbox: entry.outbox.filter((record) => !ids.includes(record.id)),
});

/** @type {(entry: Entry, id: string, fields: Partial<Pending>) => Entry} */
export const amended = (entry, id, fields) => ({
  ...entry,
  outbox: entry.outbox.map((record) => (record.id === id ? { ...record, ...fields } : record)),
});

/**
 * The entry without the records that need no sending. A device-only list is its own server.
 * @param {Entry} entry
 * @returns {Entry}
 */
export function settled(entry) {
  const logged = entry.confirmed.changes.map((change) => change.id);
  let next = without(entry, logged);
  for (let head = headOf(next); head && !head.conflict; head = headOf(next)) {
    const { record, change, ids, twin } = head;
    if (change) {
      if (!next.deviceOnly) break;
      const { confirmed } = next;
      const list = applied(confirmed.list, change);
      const refusal = refusalOf(list);
      if (refusal) {
        next = amended(next, record.id, { refusal });
        continue;
      }
      const revision = confirmed.revision + 1;
      const changes = [...confirmed.changes, { ...change, revision }];
      next.confirmed = { ...confirmed, list, revision, changes };
    }
    if (twin) next.twins = { ...next.twins, [String(record.deal)]: twin };
    next = without(next, ids);
  }
  return next;
}

/**
 * @param {Entry} entry
 * @param {Pending} record
 * @returns {Entry}
 */
export function enqueued(entry, record) {
  if (entry.outbox.some(({ id }) => id === record.id)) return entry;
  const { deal, follows } = record;
  const behind = deal ? { ...entry.behind, [deal]: follows } : entry.behind;
  return settled({ ...entry, behind, outbox: [...entry.outbox, record] });
}

/**
 * The last change that is neither taken back nor itself an undo, so that undoing walks back.
 * @param {Change[]} changes
 */
export function undoableOf(changes) {
  const undone = new Set();
  for (const change of [...changes].reverse()) {
    if (undone.has(change.id)) continue;
    if (!change.undoes) return change;
    undone.add(change.undoes);
  }
  return null;
}
