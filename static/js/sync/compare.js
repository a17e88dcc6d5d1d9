/** When two deals, or two values of a list's head, say the same. */

/** @import {Json} from "./types.js" */
import { withAdded } from "../rules/house.js";
import { augenNeeded, isSchneider } from "../rules/verdict.js";

const COUNTS = ["doublings", "pushes", "skat_augen"];
// Two phones may change different rules, or rename different players, without a conflict.
const NESTED = ["rules", "players"];

/** @type {(a: unknown, b: unknown) => boolean} */
export const equal = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** @type {(key: string, value: unknown) => boolean} */
function isDefault(key, value) {
  if (key === "kind") return value === "game";
  // Without `won` the Augen decide, so `false` says something.
  if (key === "won") return value == null;
  return value === 0 ? COUNTS.includes(key) : !value;
}

/**
 * A deal's facts, whatever its id and whichever defaults are spelt out.
 * @param {any} deal
 * @returns {unknown}
 */
export function facts(deal) {
  if (!deal || typeof deal !== "object" || Array.isArray(deal)) return deal;
  return Object.keys(deal)
    .filter((key) => key !== "id" && !isDefault(key, deal[key]))
    .sort()
    .map((key) => [key, facts(deal[key])]);
}

/** @type {(a: Json | null, b: Json | null) => boolean} */
export const sameDeal = (a, b) => equal(facts(a), facts(b));

/**
 * Whether two people may have meant the same deal, whatever its row and the details.
 * @type {(a: Json, b: Json) => boolean}
 */
export const alike = (a, b) => sameDeal(gist(a), gist(b));

/** @param {Json} deal */
function gist({ table, dealer, bock, ramsch_slot, starts_bock, note, bid, ...rest }) {
  const { game, augen, won, schneider } = rest;
  if (!game || augen == null) return rest;
  const verdict = won ?? augen >= augenNeeded(rest);
  return { ...rest, augen: null, won: verdict, schneider: schneider || isSchneider(augen) };
}

/**
 * What `head` has under the keys of `patch`.
 * @param {Json} head
 * @param {Json} patch
 * @returns {Json}
 */
export function picked(head, patch) {
  return Object.fromEntries(
    Object.keys(patch).map((key) => [
      key,
      key === "rules" ? picked(withAdded(head.rules), patch.rules) : (head[key] ?? null),
    ]),
  );
}

/**
 * The part of `patch` that differs from `head`.
 * @param {Json} head
 * @param {Json} patch
 * @returns {Json}
 */
export function differing(head, patch) {
  /** @type {Json} */
  const part = {};
  for (const [key, value] of Object.entries(patch)) {
    if (key === "rules") {
      const rules = differing(withAdded(head.rules), value);
      if (!equal(rules, {})) part.rules = rules;
    } else if (!equal(head[key], value)) part[key] = value;
  }
  return part;
}

/**
 * Our change from `before` to `after`, as a patch for `present`. Where both sides changed a value,
 * ours is taken and `clash` is set.
 * @param {Json} before
 * @param {Json} after
 * @param {Json} present
 * @returns {{patch: Json, clash: boolean}}
 */
export function merged(before, after, present) {
  let clash = false;
  /** @type {(old: unknown, mine: unknown, theirs: unknown) => unknown} */
  const one = (old, mine, theirs) => {
    if (equal(old, mine)) return theirs;
    clash ||= !equal(theirs, old) && !equal(theirs, mine);
    return mine;
  };
  /** @type {Json} */
  const patch = {};
  for (const key in after) {
    if (NESTED.includes(key)) {
      const [old, mine] = [before[key] ?? {}, after[key]];
      const theirs = key === "rules" ? withAdded(present.rules) : (present[key] ?? {});
      const parts = Object.keys({ ...old, ...mine, ...theirs });
      const values = parts.map((part) => [part, one(old[part], mine[part], theirs[part])]);
      patch[key] =
        key === "rules"
          ? Object.fromEntries(values)
          : values.map(([, name]) => name).filter(Boolean);
    } else patch[key] = one(before[key], after[key], present[key]);
  }
  return { patch: differing(present, patch), clash };
}
