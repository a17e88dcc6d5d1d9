// The scoreboard alone, by rank. The twin of app/web/lists/views/display.py.

import { t } from "../common/language.js";
import { points, shownTitle } from "../rules/words.js";
import { rowNumbers, rowView } from "./rows.js";
import { progress, verdict } from "./scoreboard.js";

/** @param {import("../rules/types.js").Result} result */
export function displayView(result) {
  const contested = result.players.some((player) => player.rank > 1);
  const bonuses = result.list.scoring === "seeger_fabian";
  const last = result.rows.length - 1;
  const playing = last >= 0 && !result.finished;
  return {
    title: shownTitle(result.list.title),
    progress: progress(result),
    verdict: verdict(result),
    places: [...result.players]
      .sort((one, other) => one.rank - other.rank)
      .map((player) => ({
        rank: `${player.rank}.`,
        medal: contested ? player.rank : null,
        name: player.name,
        total: points(player.total),
        games: t`${player.won} gew. · ${player.lost} verl.`,
        bare: bonuses ? t`Spielpunkte ${points(player.game_points)}` : "",
        classes: contested && player.rank === 1 ? "first" : "",
      })),
    last: playing ? [rowView(result, last, rowNumbers(result)[last])] : [],
  };
}
