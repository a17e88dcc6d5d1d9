// What a new list takes from the last one. Pure.

import { ruleFields } from "../forms/house_rules.js";
import { DEFAULT_RULES } from "../rules/house.js";
import { seated, usualLength } from "../rules/lists.js";

/** @import { KnownList } from "./lists.js" */

/**
 * @typedef {object} Offer
 * @property {string[]} table Who sat at the last list's table, clockwise.
 * @property {string[]} names Those, and others who have played with them.
 * @property {string} fields The form's scoring, rules, length and place of storage, as a query.
 */

const MOST_NAMES = 9;

/**
 * @param {KnownList[]} lists
 * @returns {Offer | null} Null if there is no list.
 */
export function offerOf(lists) {
  // A competition seats strangers under its own terms, so its tables come after all other lists.
  const [last, ...earlier] = [...lists].sort(
    (a, b) => Number(a.atTable) - Number(b.atTable) || b.playedAt - a.playedAt,
  );
  if (!last) return null;
  const list = /** @type {import("../rules/types.js").SkatList} */ (last.list);
  const table = seated(list).map((player) => list.players[player]);

  const fields = ruleFields({ scoring: list.scoring, rules: { ...DEFAULT_RULES, ...list.rules } });
  // The agreed length, also of a list that ended early. Twelve rounds stay unsaid, so that they
  // follow the number of players.
  const length = (list.agreed_length ?? list.length) || null;
  if (length !== usualLength(list.scoring, table.length)) {
    fields.set(length ? "length" : "open_end", `${length ?? "y"}`);
  }
  if (last.deviceOnly) fields.set("where", "device");

  const companions = earlier.flatMap(({ list: { players } }) =>
    list.players.filter((name) => players.includes(name)).length > 1 ? players : [],
  );
  const names = distinct([...table, ...list.players, ...companions]).slice(0, MOST_NAMES);
  return { table, names, fields: `${fields}` };
}

/** Each name once, whatever its letter case. @param {string[]} names */
export function distinct(names) {
  const seen = new Set([""]);
  return names.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}
