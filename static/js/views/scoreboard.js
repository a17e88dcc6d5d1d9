// The scoreboard above a list's pages: its title, how far it is, and the totals.
// The twin of app/web/lists/views/scoreboard.py.

import { seated } from "../rules/lists.js";
import { listed, points } from "../rules/words.js";
import { shortNames } from "./names.js";

/** @import { Result } from "../rules/types.js" */

/**
 * @param {string} name
 * @param {string} short
 */
export function nameView(name, short) {
  const cut = short !== name;
  return { short, cut: String(cut), whole: cut ? [{ name }] : [] };
}

/** @param {Result} result */
export function scoreboardView(result) {
  const shown = seated(result.list);
  const short = shortNames(result.list.players, shown.length);
  const contested = result.players.some((player) => player.rank > 1);
  const bonuses = result.list.scoring === "seeger_fabian";
  return {
    title: result.list.title || "Skatliste",
    progress: progress(result),
    bonuses,
    players: shown.map((index) => {
      const player = result.players[index];
      return {
        ...nameView(player.name, short[index]),
        total: points(player.total),
        classes: contested && player.rank === 1 ? "leader" : "",
        bare: bonuses ? [{ points: points(player.game_points) }] : [],
      };
    }),
  };
}

/** @param {Result} result */
export function progress({ finished, played, list }) {
  if (finished) return "beendet";
  const length = list.length ? ` von ${list.length}` : "";
  const limit = list.scoring === "bierlachs" ? `, bis ${list.rules.bierlachs_limit}` : "";
  return `Spiel ${played + 1}${length}${limit}`;
}

/**
 * Who won a finished list, or who pays the round.
 * @param {Result} result
 */
export function verdict({ finished, losers, players }) {
  if (!finished) return "";
  if (losers.length) {
    const names = losers.map((player) => players[player].name);
    return `${listed(names)} ${names[1] ? "zahlen" : "zahlt"} die Runde.`;
  }
  const winners = players.filter((player) => player.rank === 1);
  const names = winners.map((player) => player.name);
  const { total } = winners[0];
  const unit = Math.abs(total) === 1 ? "Punkt" : "Punkten";
  return `${listed(names)} ${names[1] ? "gewinnen" : "gewinnt"} mit ${points(total)} ${unit}.`;
}
