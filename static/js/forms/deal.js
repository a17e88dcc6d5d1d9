// The entry form's fields to a deal. The twin of app/web/lists/forms/deal.py.

import { t } from "../common/language.js";
import { refuse } from "../rules/errors.js";
import { BASE_VALUES, nullValue, TRUMP_GAMES } from "../rules/games.js";
import { DOUBLING_NAMES } from "../rules/outcome.js";
import { checkPossible } from "../rules/ramsch.js";
import { checkTable, startingAt } from "../rules/table.js";
import { cheapestLostAs } from "../rules/value.js";
import { readNumber } from "./numbers.js";
import { slotOf } from "./row_place.js";

/** @import { Deal, Game, HouseRules } from "../rules/types.js" */
/** @import { RowPlace } from "./row_place.js" */
/** @typedef {URLSearchParams} Typed */

export const DOUBLINGS = DOUBLING_NAMES.map((name) => name.toLowerCase());
export const LEVELS = "hand schneider schwarz schneider_announced schwarz_announced ouvert".split(
  " ",
);
const TRUMPS = ["CJ", "SJ", "HJ", "DJ", ..."ATKQ987"];

/** @type {(typed: Typed, place: RowPlace) => number[]} */
const ticked = (typed, { seating, table }) =>
  seating?.length ? seating.filter((player) => typed.getAll("table").includes(`${player}`)) : table;

/**
 * Who is ticked as sitting at the row; its own table while those are too few or too many.
 * @param {Typed} typed
 * @param {RowPlace} place
 */
export function tableOf(typed, place) {
  const table = ticked(typed, place);
  return table.length < 3 || table.length > 5 ? place.table : table;
}

/**
 * What was typed, with the row's own table, dealer and Bock wherever nothing else was chosen.
 * @param {Typed} typed
 * @param {RowPlace} place
 */
export function completed(typed, place) {
  const whole = new URLSearchParams(typed);
  /** @type {(name: string, ...possible: (string | number)[]) => void} */
  const choose = (name, ...possible) => {
    if (!possible.map(String).includes(whole.get(name) ?? "")) whole.set(name, `${possible[0]}`);
  };
  if (!whole.has("table")) for (const player of place.table) whole.append("table", `${player}`);
  const table = tableOf(whole, place);
  const stayed = startingAt(place.table, place.dealer).filter((player) => table.includes(player));
  choose("dealer", ...stayed, ...table);
  choose("slot", slotOf(place), "normal", "bock", "ramsch");
  choose("null", 23, 35, 46, 59);
  choose("kind", whole.get("slot") === "ramsch" ? "ramsch" : "game", "game", "ramsch");
  return whole;
}

/** @param {Typed} typed */
export const doublingsOf = (typed) =>
  Math.max(...DOUBLINGS.map((name, index) => (typed.has(name) ? index + 1 : 0)));

/** @param {Typed} typed */
export function countedAugen(typed) {
  if (typed.get("kind") === "ramsch" || !(`${typed.get("game")}` in BASE_VALUES)) return null;
  return readNumber(typed, "augen", t`Augen`) ?? (typed.has("sixty") ? 60 : null);
}

/** @param {Typed} typed */
export const nullLevels = (typed) => ({
  hand: typed.has("hand") || ["35", "59"].includes(`${typed.get("null")}`),
  ouvert: typed.has("ouvert") || ["46", "59"].includes(`${typed.get("null")}`),
});

/**
 * For an overbid Null, the game that is cheapest to lose it as.
 * @param {Typed} typed
 * @param {HouseRules} rules
 */
export function proposedLoss(typed, rules) {
  const { hand, ouvert } = nullLevels(typed);
  const bid = Number(typed.get("bid"));
  const isNull = typed.get("kind") !== "ramsch" && typed.get("game") === "null";
  if (!isNull || bid <= nullValue(hand, ouvert)) return null;
  return cheapestLostAs(Number(typed.get("lost_as_spitzen")) || 1, bid, rules.grand_base, hand);
}

/**
 * The Spitzen of the tapped trumps: negative for ohne, and 0 if none is tapped.
 * @param {Typed} typed
 * @param {HouseRules} rules
 */
export function spitzenOfTrumps(typed, rules) {
  const tapped = typed.getAll("trumps");
  if (!tapped.length) return 0;
  const ranks = typed.get("game") === "grand" || rules.jacks_only ? TRUMPS.slice(0, 4) : TRUMPS;
  const held = ranks.map((trump) => tapped.includes(trump));
  return [...held, !held[0]].indexOf(!held[0]) * (held[0] ? 1 : -1);
}

/**
 * The deal that a saving button means: passed, won, lost, or as the Augen say.
 * @param {Typed} typed
 * @param {HouseRules} rules
 * @param {RowPlace} place
 * @param {string} action
 * @returns {Deal}
 */
export function dealOf(typed, rules, place, action) {
  if (action === "passed") return { kind: "passed", ...rowOf(typed, place) };
  if (typed.get("kind") !== "ramsch" && !typed.get("declarer")) {
    refuse("declarer", t`Alleinspieler: Wer hat gespielt?`);
  }
  return preview(typed, rules, place, action === "won" || (action === "lost" ? false : null));
}

/**
 * The deal so far, whoever played it.
 * @param {Typed} typed
 * @param {HouseRules} rules
 * @param {RowPlace} place
 * @param {boolean | null} won
 * @returns {Deal}
 */
export function preview(typed, rules, place, won) {
  const row = { ...rowOf(typed, place), doublings: doublingsOf(typed) };
  if (typed.get("kind") === "ramsch") return { ...row, ...ramschOf(typed, place.saved) };
  const played = { ...row, declarer: Number(typed.get("declarer")), won };
  const game = /** @type {Game | "value" | null} */ (typed.get("game"));
  if (!game) return refuse("game", t`Spiel: Farbe, Grand oder Null?`);
  if (game === "value") {
    const value = readNumber(typed, "value", t`Spielwert`);
    if (value === null) return refuse("value", t`Spielwert: Was zählt das Spiel?`);
    if (won === null) refuse("won", t`Ergebnis: Gewonnen oder verloren?`);
    return { ...played, kind: "value", value };
  }
  /** @type {Deal} */
  const deal = { ...played, kind: "game", game, bid: Number(typed.get("bid")) || null };
  if (game === "null") {
    const lost_as = proposedLoss(typed, rules);
    const chosen = TRUMP_GAMES.find((other) => other === typed.get("lost_as_game"));
    if (lost_as && chosen) lost_as.game = chosen;
    return { ...deal, ...nullLevels(typed), lost_as };
  }
  const augen = countedAugen(typed);
  if (typed.has("sixty") && augen !== 60)
    refuse("augen", t`Augen: ${augen} passen nicht zu 60:60.`);
  const spitzen = Number(typed.get("spitzen")) || spitzenOfTrumps(typed, rules);
  const levels = Object.fromEntries(LEVELS.map((level) => [level, typed.has(level)]));
  return { ...deal, ...levels, spitzen: Math.abs(spitzen) || null, ohne: spitzen < 0, augen };
}

/**
 * @param {Typed} typed
 * @param {RowPlace} place
 */
function rowOf(typed, place) {
  const slot = typed.get("slot");
  const table = ticked(typed, place);
  checkTable(table, Infinity);
  return {
    table,
    dealer: Number(typed.get("dealer")),
    bock: slot === slotOf(place) ? place.bock : slot === "bock",
    ramsch_slot: slot === "ramsch",
    starts_bock: typed.has("starts_bock"),
    note: typed.get("note") ?? "",
  };
}

/** @param {Deal} deal */
const augenFacts = ({ players, augen, skat_augen, jungfrau }) =>
  `${[players?.length, augen, skat_augen ?? 0, !jungfrau]}`;

/**
 * @param {Typed} typed
 * @param {Deal} [saved]
 */
function ramschOf(typed, saved = {}) {
  const players = typed.getAll("losers").map(Number);
  const augen = readNumber(typed, "ramsch_augen", t`Augen`);
  const skat_augen = readNumber(typed, "skat_augen", t`Augen im Skat`) ?? undefined;
  const durchmarsch = typed.has("durchmarsch");
  const pushes = Number(typed.get("pushes"));
  const jungfrau = typed.has("jungfrau");
  /** @type {Deal} */
  const deal = { kind: "ramsch", players, augen, skat_augen, pushes, jungfrau, durchmarsch };
  // A stored Ramsch may be impossible, and can still get a note or another dealer.
  if (augenFacts(saved) !== augenFacts(deal)) checkPossible(deal);
  return { ...deal, skat_augen: skat_augen ?? 0 };
}
