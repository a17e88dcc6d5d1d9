// The head of the writing page. The twin of app/web/lists/views/scoreboard.py and names.py.

import { seated } from "../rules/lists.js";
import { listed, points } from "../rules/words.js";

/** @import { Result } from "../rules/types.js" */

/** @type {Record<number, number>} */
const LETTERS = { 3: 11, 4: 8, 5: 6 };

/**
 * @param {string} name
 * @param {number} start
 * @param {number} [end]
 */
const letters = (name, start, end) => [...name].slice(start, end).join("");
/** @param {string} name */
const lastLetters = (name) => letters(name, -2);
/** @param {string} name */
const surname = (name) =>
  name.includes(" ") ? letters(name.slice(name.lastIndexOf(" ") + 1), 0, 2) : lastLetters(name);

/**
 * Names cut to fit side by side on a phone, so that no two of them look alike.
 * @param {string[]} names
 * @param {number} columns
 */
export function shortNames(names, columns) {
  const width = LETTERS[columns] ?? 5;
  return names.map((name, index) => {
    if ([...name].length <= width) return name;
    const others = names.filter((other) => other !== name).map((other) => other.toLowerCase());
    /** @param {string} start */
    const alike = (start) => others.filter((other) => other.startsWith(start.toLowerCase()));
    const most = letters(name, 0, width - 1).trimEnd();
    if (!alike(most).length) return `${most}…`;
    const head = letters(name, 0, width - 3).trimEnd();
    const taken = alike(head).flatMap((other) => [surname(other), lastLetters(other)]);
    const end = [surname(name), lastLetters(name)].find((it) => !taken.includes(it.toLowerCase()));
    return end ? `${head}…${end}` : `${head}(${index + 1})`;
  });
}

/**
 * @param {string} name
 * @param {string} short
 */
export function nameView(name, short) {
  const cut = short !== name;
  return { short, cut: String(cut), whole: cut ? [{ name }] : [] };
}

/** @param {Result} result */
export function standingsView(result) {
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
