// The scoreboard above a list's pages: its title, how far it is, and the totals.
// The twin of app/web/lists/views/scoreboard.py.

import { ngettext, pgettext, t } from "../common/language.js";
import { seated } from "../rules/lists.js";
import { listed, points, shownTitle } from "../rules/words.js";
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
    title: shownTitle(result.list.title),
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
  if (finished) return t`beendet`;
  const deal = list.length ? t`Spiel ${played + 1} von ${list.length}` : t`Spiel ${played + 1}`;
  return list.scoring === "bierlachs"
    ? pgettext("Bierlachs limit", t`${deal}, bis ${list.rules.bierlachs_limit}`)
    : deal;
}

/**
 * Who won a finished list, or who pays the round.
 * @param {Result} result
 */
export function verdict({ finished, losers, players }) {
  if (!finished) return "";
  if (losers.length) {
    const who = listed(losers.map((player) => players[player].name));
    return ngettext(t`${who} zahlt die Runde.`, t`${who} zahlen die Runde.`, losers.length);
  }
  const winners = players.filter((player) => player.rank === 1);
  const who = listed(winners.map((player) => player.name));
  const { total } = winners[0];
  const how = ngettext(
    t`mit ${points(total)} Punkt`,
    t`mit ${points(total)} Punkten`,
    Math.abs(total),
  );
  return ngettext(t`${who} gewinnt ${how}.`, t`${who} gewinnen ${how}.`, winners.length);
}
