/** The outbox as a whole: what the user sees while it waits, and what leaves it. Pure. */

/** @import {Change, Copy, List, Pending, Refusal, Trouble} from "./types.js" */
import { RuleError } from "../rules/errors.js";
import { score } from "../rules/result.js";
import { applied, indexAfter, plan } from "./plan.js";

/** @type {{parts: unknown[], result: ReturnType<typeof score>} | undefined} */
let last;

/**
 * `score`, with the last result cached: one tap checks, applies and shows the same list.
 * @param {List} list
 */
export function scored(list) {
  const parts = [JSON.stringify({ ...list, deals: list.deals.length }), ...list.deals];
  if (!last || parts.some((part, index) => part !== last?.parts[index])) {
    last = { parts, result: score(/** @type {any} */ (list)) };
  }
  return last.result;
}

/** Whether the record was refused. It then waits for the user, and later ones are sent. */
const isParked = (/** @type {Pending} */ record) => record.refusal?.kind === "refused";

/**
 * Why the list breaks a rule, if it does. Two changes that are each right can be wrong together,
 * such as one name given to two players.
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
 * @param {Copy} copy
 * @param {boolean} [checking] Whether to leave out each record that breaks a rule.
 */
function projected(copy, checking) {
  const { confirmed, outbox } = copy;
  const trails = { behind: copy.behind, twins: { ...copy.twins } };
  const changes = [...confirmed.changes];
  /** @type {Trouble[]} */
  const troubles = [];
  const passed = new Set();
  let { list } = confirmed;
  for (const [index, record] of outbox.entries()) {
    if (passed.has(record.id)) continue;
    let { refusal } = record;
    const place = indexAfter(list, record.follows, trails);
    const about = { id: record.id, change: record, mine: record.after, list, place };
    if (!isParked(record)) {
      const step = plan(record, { list, changes }, trails, outbox.slice(index + 1));
      for (const id of step.ids) passed.add(id);
      if (step.standIn) trails.twins[String(record.deal)] = step.standIn;
      if (step.conflict) {
        /** @type {Trouble["choices"]} */
        const choices = step.standIn ? ["mine", "theirs", "both"] : ["mine", "theirs"];
        // The other side has gone on, so ours may be a later deal.
        const overtaken = step.standIn && !record.ahead && list.deals.at(-1)?.id !== step.standIn;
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

/** @param {Copy} copy */
export function viewOf(copy) {
  try {
    const view = projected(copy);
    return { ...view, result: scored(view.list) };
  } catch {
    const checked = projected(copy, true);
    return { ...checked, result: scored(checked.list) };
  }
}

/**
 * The first record that is not parked, and its plan.
 * @param {Copy} copy
 */
export function firstPlanned(copy) {
  const [record, ...later] = copy.outbox.filter((waiting) => !isParked(waiting));
  return record && { record, ...plan(record, copy.confirmed, copy, later) };
}

/** @type {(copy: Copy, ids: string[]) => Copy} */
export const without = (copy, ids) => ({
  ...copy,
  outbox: copy.outbox.filter((record) => !ids.includes(record.id)),
});

/** @type {(copy: Copy, id: string, fields: Partial<Pending>) => Copy} */
export const amended = (copy, id, fields) => ({
  ...copy,
  outbox: copy.outbox.map((record) => (record.id === id ? { ...record, ...fields } : record)),
});

/**
 * The copy without the records that need no sending. A device-only list is its own server.
 * @param {Copy} copy
 * @returns {Copy}
 */
export function pruned(copy) {
  const logged = copy.confirmed.changes.map((change) => change.id);
  let next = without(copy, logged);
  for (let first = firstPlanned(next); first && !first.conflict; first = firstPlanned(next)) {
    const { record, change, ids, standIn } = first;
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
    if (standIn) next.twins = { ...next.twins, [String(record.deal)]: standIn };
    next = without(next, ids);
  }
  return next;
}

/**
 * @param {Copy} copy
 * @param {Pending} record
 * @returns {Copy}
 */
export function enqueued(copy, record) {
  if (copy.outbox.some(({ id }) => id === record.id)) return copy;
  const { deal, follows } = record;
  const behind = deal ? { ...copy.behind, [deal]: follows } : copy.behind;
  return pruned({ ...copy, behind, outbox: [...copy.outbox, record] });
}

/** As `is_by_group` in app/store/changes.py. @param {Change} change */
export const isByGroup = ({ id }) => id.startsWith("runde-");

/**
 * The last change that is neither taken back nor itself an undo, so that undoing walks back.
 * @param {Change[]} changes
 */
export function undoableOf(changes) {
  const undone = new Set();
  for (const change of [...changes].reverse()) {
    if (undone.has(change.id) || isByGroup(change)) continue;
    if (!change.undoes) return change;
    undone.add(change.undoes);
  }
  return null;
}
