// Changes to a running list's head. The twin of app/web/lists/forms/settings.py.

import { t } from "../common/language.js";
import { refuse } from "../rules/errors.js";
import { withAdded } from "../rules/house.js";
import { checkedHead, MAX_PLAYERS, seated, usualLength } from "../rules/lists.js";
import { checkNewNames } from "../rules/words.js";
import { readDate, readName, readTitle } from "../settings/fields.js";
import { differing } from "../sync/compare.js";
import { readRules, ruleFields } from "./house_rules.js";
import { readNumber } from "./numbers.js";

/** @import { SkatList } from "../rules/types.js" */
/** @typedef {Map<number, number>} Seats The player at each seat. */

const TOO_FEW = t`Bitte eintragen, wer einspringt, oder statt „ist weg“ wieder einen Platz wählen.`;
const TOO_MANY = t`Bitte bei einem Spieler „ist weg“ wählen.`;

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
 * The length that the list gets with another scoring. Bierlachs runs to its limit and the others
 * for twelve rounds. A length that the table has chosen itself stays, and no change of length
 * ends the list or reopens it.
 * @param {string | null} scoring
 * @param {SkatList} seen
 * @param {number} played
 */
export function lengthUnder(scoring, seen, played) {
  const bierlachs = scoring === "bierlachs";
  if (bierlachs === (seen.scoring === "bierlachs") || seen.agreed_length != null) {
    return seen.length;
  }
  if (bierlachs) {
    const usual = [3, 4, 5].map((seats) => usualLength(seen.scoring, seats));
    return usual.includes(seen.length) && played < (seen.length ?? 0) ? null : seen.length;
  }
  const length = usualLength("plain", seated(seen).length) ?? 0;
  return seen.length ?? (played < length ? length : null);
}

/**
 * The change to the head: only what differs from the list that the user saw.
 * @param {URLSearchParams | string} fields
 * @param {SkatList} seen
 */
export function patchOf(fields, seen) {
  const typed = new URLSearchParams(fields);
  const { scoring, rules } = readRules(typed);
  const title = readTitle(typed);
  const date = readDate(typed);
  const length = readNumber(typed, "length", t`Anzahl der Spiele`);
  const known = seen.players.length;
  const players = seen.players.map((_, player) => readName(typed, player + 1));
  const newcomer = known < MAX_PLAYERS && readName(typed, known + 1);
  const seats = readSeats(typed, players);
  const joins = typed.get("joins");
  if (newcomer) join(newcomer, joins, players, seats, seen);
  else if (joins) {
    const label = t`Spieler ${known + 1}`;
    refuse(`name${known + 1}`, t`${label}: Der Name fehlt.`);
  }
  if (seats.size < 3 || seats.size > 5) {
    const way = seats.size < 3 ? TOO_FEW : TOO_MANY;
    refuse("table", t`Sitzordnung: Am Tisch sitzen 3 bis 5 Spieler. ${way}`);
  }
  const table = [...seats].sort(([a], [b]) => a - b).map(([, player]) => player);
  const agreed = seen.rules.bock_triggers;
  if (`${[...agreed].sort()}` === `${[...rules.bock_triggers].sort()}`)
    rules.bock_triggers = agreed;
  const wanted = { title, date, players, table, scoring, length, rules: withAdded(rules) };
  checkedHead({ ...seen, ...wanted });
  checkNewNames(players, seen.players);
  const patch = differing({ ...seen, table: seated(seen) }, wanted);
  if ("length" in patch && seen.agreed_length != null) patch.agreed_length = null;
  return patch;
}

/** @type {(typed: URLSearchParams, names: string[]) => Seats} */
const readSeats = (typed, names) => {
  /** @type {Seats} */
  const seats = new Map();
  for (const player of names.keys()) {
    const field = `seat${player + 1}`;
    const seat = Number(typed.get(field));
    const taker = names[seats.get(seat) ?? -1];
    if (seats.has(seat)) {
      refuse(field, t`Platz ${seat}: Dort sitzt schon ${taker}. Bitte einen von beiden umsetzen.`);
    }
    if (seat) seats.set(seat, player);
  }
  return seats;
};

/**
 * Seats a player who was away under this name, or else adds the name to `names`.
 * @param {string} name
 * @param {string | null} joins
 * @param {string[]} names
 * @param {Seats} seats
 * @param {SkatList} seen
 */
function join(name, joins, names, seats, seen) {
  const staying = seated(seen).filter((player) => [...seats.values()].includes(player));
  let player = names.findIndex(
    (known, index) => !staying.includes(index) && known.toLowerCase() === name.toLowerCase(),
  );
  if (player < 0) player = names.push(name) - 1;
  for (const [seat, holder] of seats) {
    if (holder !== player) continue;
    if (!joins) return;
    seats.delete(seat);
  }
  seats.set(joining(seats, joins, seen), player);
}

/**
 * The seat that a newcomer takes. A half, such as 2.5, lies between two seats.
 * @type {(seats: Seats, joins: string | null, seen: SkatList) => number}
 */
const joining = (seats, joins, seen) => {
  if (!joins) return [1, 2, 3, 4, 5].find((seat) => !seats.has(seat)) ?? 6;
  for (const [seat, player] of seats) {
    if (joins === `for ${player}`) return seat;
    if (joins === `after ${player}`) return seat + 0.5;
  }
  // The neighbour leaves in this same change, so the seat that he had is meant.
  const seat =
    seated(seen).findIndex((player) => [`for ${player}`, `after ${player}`].includes(joins)) + 1;
  if (!seat) {
    refuse(
      "joins",
      t`Platz: Dieser Spieler sitzt nicht mehr am Tisch. Bitte einen anderen wählen.`,
    );
  }
  return seats.has(seat) ? seat - 0.5 : seat;
};
