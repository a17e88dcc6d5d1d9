// How the stake and the fees become each player's amount, in steps that he can check.
// The twin of app/web/lists/views/reckoning.py.

import { decimal, ngettext, pgettext, t } from "../common/language.js";
import { inCents, money } from "../rules/currencies.js";
import { centName } from "../rules/house.js";
import { seated } from "../rules/lists.js";
import { atStake, fees, rankFee } from "../rules/money.js";
import { tookPart } from "../rules/result.js";
import { rowPoints } from "../rules/scorings.js";
import { listed, points, signed } from "../rules/words.js";
import { rowNumbers } from "./rows.js";

/** @import { RowPoints } from "../rules/scorings.js" */
/** @import { HouseRules, Result } from "../rules/types.js" */
/** @typedef {[words: string, cents: number, working: string]} Part */

/**
 * `came_and_went` explains why the amounts do not follow from the totals, if that is so.
 * The stake is under `stake` if the players pay each other, and else under `kitty_stake`.
 * @param {Result} result
 */
export function reckoningView(result) {
  const { players, list } = result;
  const { stake_cents, stake_mode, currency } = list.rules;
  const present = [...tookPart(result)].sort();
  if (!(present.length && (stake_cents || itemised(list.rules)))) {
    return { came_and_went: "", stake: "", kitty_stake: "", cent: "", reckonings: [] };
  }
  const [gains, inPairs] = [gainsOf(result), stake_mode !== "to_kitty"];
  const stays = present
    .filter((player) => stake_cents && !gains.every((row) => player in row))
    .map((player) => stay(result, player));
  const stake = stake_cents ? inCents(decimal(stake_cents), currency) : "";
  return {
    came_and_went: stays.length ? explained(stays, inPairs) : "",
    stake: inPairs ? stake : "",
    kitty_stake: inPairs ? "" : stake,
    cent: centName(currency),
    reckonings: [...present]
      .sort((one, other) => players[one].rank - players[other].rank)
      .map((player) => reckoning(result, gains, player, present, stays.length > 0)),
  };
}

/**
 * Whether the kitty gets more than the fees for lost and passed deals, or has a cap.
 * @param {HouseRules} rules
 */
const itemised = (rules) =>
  (rules.stake_cents && rules.stake_mode === "to_kitty") ||
  rules.list_fee_cents ||
  rules.rank_fee_cents?.some(Boolean) ||
  rules.fee_cap_cents != null;

/** Each row's points for those at its table. A paper footer is one row. @param {Result} result */
function gainsOf({ list, rows, players }) {
  if (!list.totals) return rows.map((row) => rowPoints(row, list));
  /** @type {RowPoints} */
  const footer = [];
  for (const player of seated(list)) footer[player] = players[player].total;
  return [footer];
}

/** @type {(stays: string[], inPairs: boolean) => string} */
function explained(stays, inPairs) {
  const counted = inPairs
    ? t`Je zwei Spieler rechnen nur die Spiele ab, bei denen beide am Tisch saßen.`
    : t`Für den Rückstand zählen nur die Spiele, bei denen auch der Sieger am Tisch saß.`;
  return t`Nicht alle waren immer dabei: ${stays.join("; ")}. ${counted} Darum folgen die Beträge nicht aus den Gesamtpunkten.`;
}

/** As in "Lena bei Spiel 1 bis 12 und 20". @type {(result: Result, player: number) => string} */
function stay(result, player) {
  const sits = result.rows.map(({ table }) => table.includes(player));
  /** @type {string[][]} */
  const runs = [];
  rowNumbers(result).forEach((number, index) => {
    if (sits[index] && sits[index - 1]) runs[runs.length - 1].push(number);
    else if (sits[index]) runs.push([number]);
  });
  const spans = runs.map((run) =>
    run[1] ? pgettext("game numbers", t`${run[0]} bis ${run.at(-1)}`) : run[0],
  );
  const [name, numbers] = [result.list.players[player], listed(spans)];
  return ngettext(
    t`${name} bei Spiel ${numbers}`,
    t`${name} bei Spiel ${numbers}`,
    runs.flat().length,
  );
}

/**
 * @param {Result} result
 * @param {RowPoints[]} gains
 * @param {number} player
 * @param {number[]} present
 * @param {boolean} counting Whether each line of the stake says over how many deals it goes.
 */
function reckoning(result, gains, player, present, counting) {
  const { players, list } = result;
  const { name, money_cents, fee_cents } = players[player];
  const { stake_cents, stake_mode, currency } = list.rules;
  const inPairs = stake_mode !== "to_kitty";
  /** @type {Part[]} */
  const parts = [];
  for (const other of inPairs ? present : [players.findIndex(({ rank }) => rank === 1)]) {
    const both = [...gains.keys()].filter((row) => player in gains[row] && other in gains[row]);
    if (other === player || !(both.length && stake_cents)) continue;
    const [his, theirs] = [player, other].map((who) =>
      both.reduce((sum, row) => sum + gains[row][who], 0),
    );
    const cents = atStake(his - theirs, stake_cents);
    const working = workingOf(his, theirs, counting ? dealsIn(result, both) : null);
    const rival = players[other].name;
    const words = inPairs ? t`Gegen ${rival}` : t`Rückstand auf ${rival}`;
    parts.push([words, inPairs ? cents : Math.min(cents, 0), working]);
  }
  parts.push(...feeParts(result, player));
  const due = money_cents - fee_cents;
  const waived = parts.reduce((rest, [, cents]) => rest - cents, due);
  if (waived)
    parts.push([t`Erlassen`, waived, t`höchstens ${money(fee_cents, currency)} in die Kasse`]);
  const lines = parts.map(([words, cents, working]) => ({
    words,
    working,
    amount: amount(cents, currency),
  }));
  return { name, lines, sum: amount(due, currency) };
}

/** @type {(result: Result, rows: number[]) => number} */
const dealsIn = (result, rows) => rows.filter((row) => !result.rows[row].deal.extra).length;

/** @type {(own: number, other: number, deals: number | null) => string} */
function workingOf(own, other, deals) {
  const [his, theirs, lead] = [points(own), points(other), signed(own - other)];
  if (deals === null) return t`${his} zu ${theirs}, also ${lead}`;
  return ngettext(
    t`${his} zu ${theirs} in ${deals} Spiel, also ${lead}`,
    t`${his} zu ${theirs} in ${deals} Spielen, also ${lead}`,
    deals,
  );
}

/** @type {(result: Result, player: number) => Part[]} */
function feeParts({ players, list: { rules }, rows, passed: allPassed }, player) {
  const { lost, rank, fee_cents } = players[player];
  if (!itemised(rules)) return fee_cents ? [[t`In die Kasse`, -fee_cents, ""]] : [];
  const passed = rows.length
    ? rows.filter(({ deal, table }) => deal.kind === "passed" && table.includes(player)).length
    : allPassed;
  /** @type {Part[]} */
  const parts = [
    [t`Verlustgeld`, -fees(rules, lost, 0), t`${lost} verloren`],
    [t`Passgeld`, -fees(rules, 0, passed), t`${passed} eingepasst`],
    [t`Listengeld`, -(rules.list_fee_cents ?? 0), ""],
    [t`Platzgeld`, -rankFee(rules, rank), t`${rank}. Platz`],
  ];
  return parts.filter(([, cents]) => cents);
}

/** @type {(cents: number, currency?: string) => string} */
const amount = (cents, currency) => (cents > 0 ? "+" : "") + money(cents, currency);
