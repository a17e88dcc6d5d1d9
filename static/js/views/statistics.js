// The statistics of a list. The twin of app/web/lists/views/statistics.py.

import { pgettext, t } from "../common/language.js";
import { gameName, TRUMP_GAMES } from "../rules/games.js";
import { ofDeals } from "../rules/plurals.js";
import { recordOf, runningTotals } from "../rules/statistics.js";
import { listed, points } from "../rules/words.js";
import { chartView } from "./chart.js";
import { shortNames } from "./names.js";
import { rowNumbers, rowView } from "./rows.js";

/** @import { Game, Result } from "../rules/types.js" */

const COUNTED = {
  plain: t`Die Punkte nach jedem Spiel.`,
  seeger_fabian: t`Die Punkte nach jedem Spiel, mit den Zuschlägen nach Seeger-Fabian.`,
  bierlachs: t`Die Minuspunkte nach jedem Spiel.`,
};
const NO_DEALS = t`Noch ist kein Spiel eingetragen.`;
const ONLY_TOTALS = t`Von dieser Liste sind nur die Summen eingetragen. Deshalb fehlen Punkteverlauf, Spielarten und das höchste Spiel.`;

/** @param {Result} result */
export function statisticsView(result) {
  const { totals, players } = result.list;
  if (!totals && !result.rows.length) return { notice: NO_DEALS, charts: [], records: [] };
  return {
    notice: totals ? ONLY_TOTALS : "",
    charts: totals ? [] : [listChart(result)],
    records: [null, ...players.keys()].map((player) => recordView(result, player)),
  };
}

/** @param {Result} result */
function listChart(result) {
  const names = result.list.players;
  const numbers = rowNumbers(result);
  const lines = runningTotals(result).map((totals, player) => ({
    name: names[player],
    totals,
    present: result.rows.map((row) => row.table.includes(player)),
  }));
  return {
    ...chartView(t`Punkteverlauf`, t`Spiel`, numbers, lines),
    about: COUNTED[result.list.scoring],
    heads: shortNames(names, names.length).map((text) => ({ text })),
    rows: numbers.map((label, index) => ({
      label,
      cells: lines.map((line) => ({ text: points(line.totals[index]) })),
    })),
  };
}

/**
 * @param {Result} result
 * @param {number | null} player
 */
function recordView(result, player) {
  const record = recordOf(result, player);
  const won = Object.values(record.won).reduce((sum, count) => sum + count, 0);
  const games = won + record.lost;
  const share = shareWon(won, games);
  const kinds = /** @type {Game[]} */ ([...TRUMP_GAMES, "null"]).map((game) => ({
    name: gameName(game),
    played: record.played[game] ?? 0,
    won: record.played[game] ? t`${record.won[game] ?? 0} gew.` : "",
  }));
  const highest = (record.highest ? [record.highest] : []).map(({ value, row }) => {
    const { who, label, number } = rowView(result, row, rowNumbers(result)[row]);
    const where = (player === null ? `${who}, ` : "") + t`Spiel ${number}`;
    return { value, what: label, where };
  });
  return {
    name: player === null ? t`Alle zusammen` : result.list.players[player],
    share: games ? t`${share}\u00a0%` : "",
    bar: `${share}%`,
    games: games
      ? pgettext("some of the games", t`${ofDeals(won, games)} gewonnen`)
      : t`Kein Spiel als Alleinspieler`,
    kinds: games > (record.played.unnamed ?? 0) ? kinds : [],
    others: otherDeals(record.played, player === null),
    highest,
  };
}

/** @type {(won: number, games: number) => number} */
function shareWon(won, games) {
  if (won === 0 || won === games) return won ? 100 : 0;
  return Math.min(Math.max(Math.floor((200 * won + games) / (2 * games)), 1), 99);
}

/** @type {(counts: Record<string, number>, wholeTable: boolean) => string} */
function otherDeals(counts, wholeTable) {
  const words = {
    unnamed: t`Spielart unbekannt`,
    ramsch: wholeTable ? "Ramsch" : t`Ramsch verloren`,
    durchmarsch: "Durchmarsch",
    points: t`freie Punkte`,
    passed: t`eingepasst`,
  };
  return listed(
    Object.entries(words)
      .filter(([kind]) => counts[kind])
      .map(([kind, name]) => `${counts[kind]}\u00a0×\u00a0${name}`),
  );
}
