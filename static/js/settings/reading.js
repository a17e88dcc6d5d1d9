// Changes to a running list's head. The twin of app/web/forms/settings.py.

import { checkedHead, seated } from "../rules/lists.js";
import { refuse } from "../rules/words.js";
import { differing } from "../sync/compare.js";
import { readNumber } from "../ui/numbers.js";
import { readDate, readName, readTitle } from "./fields.js";
import { readRules, ruleFields } from "./rules.js";

/** @import { SkatList } from "../rules/types.js" */

export const MOST_NAMES = 8;

/** The form as it opens. @param {SkatList} list */
export function headFields(list) {
  const fields = ruleFields(list);
  fields.set("title", list.title);
  fields.set("date", list.date ?? "");
  fields.set("length", `${list.length ?? ""}`);
  for (const [player, name] of list.players.entries()) fields.set(`name${player + 1}`, name);
  for (const [seat, player] of seated(list).entries())
    fields.set(`seat${player + 1}`, `${seat + 1}`);
  return fields;
}

/**
 * Only what the user has changed of the list that he saw.
 * @param {URLSearchParams | string} fields
 * @param {SkatList} seen
 */
export function readPatch(fields, seen) {
  const typed = new URLSearchParams(fields);
  const { scoring, rules } = readRules(typed);
  const title = readTitle(typed);
  const date = readDate(typed);
  const length = readNumber(typed, "length", "Anzahl der Spiele");
  const known = seen.players.length;
  const players = seen.players.map((_, player) => readName(typed, player + 1));
  const newcomer = known < MOST_NAMES && readName(typed, known + 1);
  if (newcomer) players.push(newcomer);
  const table = readTable(typed, players, known);
  const agreed = seen.rules.bock_triggers;
  if (`${[...agreed].sort()}` === `${[...rules.bock_triggers].sort()}`)
    rules.bock_triggers = agreed;
  const wanted = { title, date, players, table, scoring, length, rules };
  checkedHead({ ...seen, ...wanted });
  const patch = differing({ ...seen, table: seated(seen) }, wanted);
  if ("length" in patch && seen.agreed_length != null) patch.agreed_length = null;
  return patch;
}

/** @type {(typed: URLSearchParams, names: string[], known: number) => number[]} */
const readTable = (typed, names, known) => {
  /** @type {Map<number, number>} */
  const seats = new Map();
  for (let player = 0; player < known; player++) {
    const seat = Number(typed.get(`seat${player + 1}`));
    const taker = names[seats.get(seat) ?? -1];
    if (seats.has(seat)) refuse(`seat${player + 1}`, `Platz ${seat}: Dort sitzt schon ${taker}.`);
    if (seat) seats.set(seat, player);
  }
  const joins = typed.get("joins");
  if (names.length > known) seats.set(joining(seats, joins), known);
  else if (joins) refuse(`name${known + 1}`, `Spieler ${known + 1}: Der Name fehlt.`);
  return [...seats].sort(([a], [b]) => a - b).map(([, player]) => player);
};

/** @type {(seats: Map<number, number>, joins: string | null) => number} */
const joining = (seats, joins) => {
  if (!joins) return [1, 2, 3, 4, 5].find((seat) => !seats.has(seat)) ?? 6;
  for (const [seat, player] of seats) {
    if (joins === `for ${player}`) return seat;
    if (joins === `after ${player}`) return seat + 0.5;
  }
  return refuse("joins", "Platz: Dieser Spieler sitzt nicht mehr am Tisch.");
};
