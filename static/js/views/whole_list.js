// The whole list. The twin of app/web/lists/views/whole_list.py.

import { agreedRules } from "../rules/agreed.js";
import { SCORING_NAMES } from "../rules/lists.js";
import { euros, points, signed } from "../rules/words.js";
import { shortNames } from "./names.js";
import { rowNumbers, rowView } from "./rows.js";
import { nameView, verdict } from "./scoreboard.js";

/** @import { Result, Standing } from "../rules/types.js" */

/** @param {Result} result */
export function tableView(result) {
  const { list } = result;
  const short = shortNames(list.players, list.players.length);
  const date = list.date ? [list.date.split("-").reverse().join(".")] : [];
  return {
    about: [...date, `Wertung: ${SCORING_NAMES[list.scoring]}`, ...agreedRules(list)].join(" · "),
    verdict: verdict(result),
    running: !result.finished && result.played > 0,
    ranking: ranking(result),
    heads: list.players.map((name, index) => nameView(name, short[index])),
    rows: rowNumbers(result).map((number, index) => row(result, index, number)),
    footer: footer(result),
    money_title: result.finished ? "Abrechnung" : "Abrechnung bis hierher",
    debts: debts(result),
  };
}

/** @param {Result} result */
export function ranking(result) {
  return [...result.players]
    .sort((one, other) => one.rank - other.rank)
    .map((player) => ({
      rank: `${player.rank}.`,
      name: player.name,
      won: player.won,
      lost: player.lost,
      points: points(player.game_points),
      total: points(player.total),
    }));
}

/**
 * @param {Result} result
 * @param {number} index
 * @param {string} number
 */
function row(result, index, number) {
  const { outcome, deal, table, dealer, ends_round } = result.rows[index];
  return {
    ...rowView(result, index, number),
    classes: ends_round ? "ends-round" : "",
    sum: [outcome.spoken, outcome.reason].filter(Boolean).join(". "),
    note: deal.note ?? "",
    cells: result.running[index].map((column, player) => ({
      text: table.includes(player) ? points(column.points) : "",
      classes: (column.written ? "written" : "") + (player === dealer ? " deals" : ""),
    })),
  };
}

/** @param {Result} result */
function footer({ players, list, kitty_cents }) {
  /**
   * @param {string} label
   * @param {(player: Standing) => string} words
   */
  const line = (label, words, classes = "") => ({
    label,
    classes,
    cells: players.map((player) => ({ text: words(player) })),
  });
  const lines = [line("Gewonnen / verloren", (each) => `${each.won} / ${each.lost}`)];
  if (list.scoring === "seeger_fabian") {
    lines.push(
      line("Spielpunkte", (each) => points(each.game_points)),
      line("(Gewonnen − verloren) × 50", (each) => signed(each.game_bonus)),
      line("Verlorene Spiele der anderen", (each) => signed(each.defence_bonus)),
    );
  }
  lines.push(
    line(list.scoring === "bierlachs" ? "Minuspunkte" : "Gesamt", (it) => points(it.total), "sum"),
    line("Platz", (each) => `${each.rank}.`),
  );
  if (list.rules.stake_cents) lines.push(line("Gewinn und Verlust", (it) => euros(it.money_cents)));
  if (kitty_cents) lines.push(line("In die Kasse", (each) => euros(each.fee_cents)));
  return lines;
}

/** @param {Result} result */
function debts({ list: { players: names }, payments, players, kitty_cents }) {
  return [
    ...payments.map(({ payer, payee, cents }) => ({
      words: `${names[payer]} zahlt an ${names[payee]}`,
      cents,
    })),
    ...players.map((each) => ({ words: `${each.name} zahlt in die Kasse`, cents: each.fee_cents })),
    { words: "Die Kasse bekommt zusammen", cents: kitty_cents },
  ]
    .filter(({ cents }) => cents)
    .map(({ words, cents }) => ({ words, amount: euros(cents) }));
}
