// How the stake becomes each player's amount, in steps that he can check.
// The twin of app/web/lists/views/reckoning.py.

import { seated } from "../rules/lists.js";
import { winnings } from "../rules/money.js";
import { rowPoints } from "../rules/scorings.js";
import { euros, listed, points, signed } from "../rules/words.js";
import { rowNumbers } from "./rows.js";

/** @import { RowPoints } from "../rules/scorings.js" */
/** @import { Result } from "../rules/types.js" */

/**
 * `came_and_went` explains why the amounts do not follow from the totals, if that is so.
 * @param {Result} result
 */
export function reckoningView(result) {
  const { players, list } = result;
  const stake = list.rules.stake_cents;
  const gains = stake ? gainsOf(result) : [];
  if (!gains.length) return { came_and_went: "", stake: "", reckonings: [] };
  const present = [...players.keys()].filter((player) => gains.some((row) => player in row));
  const stays = present
    .filter((player) => !gains.every((row) => player in row))
    .map((player) => `${players[player].name} bei ${stay(result, player)}`);
  return {
    came_and_went: stays.length ? explained(stays) : "",
    stake: `${stake} Cent`.replace(".", ","),
    reckonings: [...present]
      .sort((one, other) => players[one].rank - players[other].rank)
      .map((player) => reckoning(result, gains, player, present, stays.length > 0)),
  };
}

/** Each row's points for those at its table. A paper footer is one row. @param {Result} result */
function gainsOf({ list, rows, players }) {
  if (!list.totals) return rows.map((row) => rowPoints(row, list));
  /** @type {RowPoints} */
  const footer = [];
  for (const player of seated(list)) footer[player] = players[player].total;
  return [footer];
}

/** @param {string[]} stays */
const explained = (stays) =>
  `Nicht alle waren immer dabei: ${stays.join("; ")}. Je zwei Spieler rechnen nur die Spiele ` +
  "ab, bei denen beide am Tisch saßen. Darum folgen die Beträge nicht aus den Gesamtpunkten.";

/** As in "Spiel 1 bis 12 und 20". @type {(result: Result, player: number) => string} */
function stay(result, player) {
  const sits = result.rows.map(({ table }) => table.includes(player));
  /** @type {string[][]} */
  const runs = [];
  rowNumbers(result).forEach((number, index) => {
    if (sits[index] && sits[index - 1]) runs[runs.length - 1].push(number);
    else if (sits[index]) runs.push([number]);
  });
  const spans = runs.map((run) => (run[1] ? `${run[0]} bis ${run.at(-1)}` : run[0]));
  return `Spiel ${listed(spans)}`;
}

/**
 * @param {Result} result
 * @param {RowPoints[]} gains
 * @param {number} player
 * @param {number[]} present
 * @param {boolean} counting Whether each line says over how many deals it goes.
 */
function reckoning({ players, list }, gains, player, present, counting) {
  const { name, money_cents, fee_cents } = players[player];
  const lines = present.flatMap((other) => {
    const both = gains.filter((row) => player in row && other in row);
    if (other === player || !both.length) return [];
    const [his, theirs] = [player, other].map((who) => both.reduce((sum, r) => sum + r[who], 0));
    const [cents] = winnings([[his, theirs]], 2, list.rules.stake_cents);
    const deals = counting ? ` in ${both.length} ${both[1] ? "Spielen" : "Spiel"}` : "";
    const working = `${points(his)} zu ${points(theirs)}${deals}, also ${signed(his - theirs)}`;
    return line(`Gegen ${players[other].name}`, cents, working);
  });
  if (fee_cents) lines.push(line("In die Kasse", -fee_cents));
  return { name, lines, sum: amount(money_cents - fee_cents) };
}

/** @param {string} words @param {number} cents */
const line = (words, cents, working = "") => ({ words, working, amount: amount(cents) });

/** @param {number} cents */
const amount = (cents) => (cents > 0 ? `+${euros(cents)}` : euros(cents));
