// How the totals grew, and who played and won what. The twin of app/rules/statistics.py.

import { rowPoints } from "./scorings.js";

/** @import {Deal, Result} from "./types.js" */
/**
 * @typedef {object} GameRecord
 * @property {Record<string, number>} played
 * @property {Record<string, number>} won
 * @property {number} lost
 * @property {{value: number, row: number} | null} highest
 */

/** @param {Result} result */
export function runningTotals({ rows, list }) {
  const gains = rows.map((row) => rowPoints(row, list));
  return list.players.map((_, player) => {
    let total = 0;
    return gains.map((row) => {
      total += row[player] ?? 0;
      return total;
    });
  });
}

/** @type {(counts: Record<string, number>, kind: string, more?: number) => void} */
const tallyKind = (counts, kind, more = 1) => {
  counts[kind] = (counts[kind] ?? 0) + more;
};

/** @param {Deal} deal */
function kindOfDeal({ kind, game, durchmarsch }) {
  if (kind === "ramsch") return durchmarsch ? "durchmarsch" : "ramsch";
  if (kind === "value") return "unnamed";
  return game ?? String(kind);
}

/**
 * Counts one player's deals, or for null those of the whole table.
 * @param {Result} result
 * @param {number | null} player
 */
export function recordOf(result, player) {
  /** @type {GameRecord} */
  const record = { played: {}, won: {}, lost: 0, highest: null };
  if (result.list.totals) {
    for (const line of player === null ? result.players : [result.players[player]]) {
      tallyKind(record.played, "unnamed", line.won + line.lost);
      tallyKind(record.won, "unnamed", line.won);
      record.lost += line.lost;
    }
    if (player === null) tallyKind(record.played, "passed", result.passed);
  }
  result.rows.forEach(({ deal, scorers, outcome: { won, value } }, row) => {
    if (deal.extra || (player !== null && !scorers.includes(player))) return;
    tallyKind(record.played, kindOfDeal(deal));
    record.lost += Number(won === false);
    if (!won) return;
    tallyKind(record.won, kindOfDeal(deal));
    if (!record.highest || value > record.highest.value) record.highest = { value, row };
  });
  return record;
}
