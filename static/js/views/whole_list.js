// The whole list as on a score pad. The twin of app/web/lists/views/whole_list.py.

import { pgettext, t } from "../common/language.js";
import { agreedRules } from "../rules/agreed.js";
import { money } from "../rules/currencies.js";
import { day } from "../rules/dates.js";
import { SCORING_NAMES } from "../rules/lists.js";
import { explained } from "../rules/outcome.js";
import { writtenEntry } from "../rules/scorings.js";
import { points, signed } from "../rules/words.js";
import { shortNames } from "./names.js";
import { rowNumbers, rowView } from "./rows.js";
import { nameView } from "./scoreboard.js";
import { shorthandView } from "./shorthand.js";

/** @import { Result, Standing } from "../rules/types.js" */
/** @typedef {[player: number, classes: string][]} Columns From left to right. */

const MOST_COLUMNS = 5;
const [FEWEST_DIGITS, MOST_DIGITS] = [3, 7];

/**
 * @param {Result} result
 * @param {boolean} [linked] Whether a row leads to its correction. If not, it unfolds to its sum.
 */
export function tableView(result, linked = true) {
  const { list } = result;
  const columns = columnsOf(list);
  const others = columns.filter(([, classes]) => classes).length;
  const shown = columns.length - others;
  const short = shortNames(list.players, Math.max(shown, others));
  const date = list.date ? [day(list.date)] : [];
  return {
    about: [...date, t`Wertung: ${SCORING_NAMES[list.scoring]}`, ...agreedRules(list)].join(" · "),
    layout: `whole-list columns-${shown} others-${others} digits-${digits(result)}`,
    others: others > 0,
    heads: columns.map(([player, classes]) => ({
      ...nameView(list.players[player], short[player]),
      name: list.players[player],
      total: points(result.players[player].total),
      classes,
    })),
    rows: rowNumbers(result).map((number, index) => row(result, index, number, columns, linked)),
    no_rows: noRows(result),
    footer: footer(result, columns),
    ahead: ahead(result),
  };
}

/**
 * The table in seat order, then the rest. If they don't all fit, a switch shows the rest.
 * @param {Result["list"]} list
 * @returns {Columns}
 */
function columnsOf({ players, table }) {
  const seated = table ?? [...players.keys()];
  const rest = players.length > MOST_COLUMNS ? "other" : "";
  const inOrder = [...new Set([...seated, ...players.keys()])];
  return inOrder.map((player) => [player, seated.includes(player) ? "" : rest]);
}

/** The length of the longest figure in a player's column. @param {Result} result */
function digits({ running, players }) {
  const figures = [
    ...running.flat().flatMap((column) => (column.written ? column.points : [])),
    ...players.flatMap((player) => [player.total, player.game_points]),
  ];
  const lengths = figures.map((figure) => String(figure).length);
  return Math.min(Math.max(FEWEST_DIGITS, ...lengths), MOST_DIGITS);
}

/**
 * @param {Result} result
 * @param {number} index
 * @param {string} number
 * @param {Columns} columns
 * @param {boolean} linked
 */
function row(result, index, number, columns, linked) {
  const { outcome, deal, dealer, scorers, ends_round } = result.rows[index];
  const short = rowView(result, index, number);
  const entry = writtenEntry(outcome, result.list);
  const view = {
    ...short,
    ...shorthandView(result.rows[index]),
    value: scorers.length ? points(entry) : "",
    classes: ends_round ? "ends-round" : "",
    note: deal.note ?? "",
    cells: columns.map((column) => cell(result, index, ...column)),
  };
  if (linked) return { ...view, href: `${view.href}&zurueck=liste` };
  return {
    ...view,
    href: null,
    subject: view.who || pgettext("who passed", t`Alle`),
    played: view.who ? view.label : t`haben gepasst`,
    sum: scorers.length ? explained(outcome.spoken, entry, outcome.reason) : "",
    dealt: deal.extra ? t`Zählt nicht als Spiel.` : t`${result.list.players[dealer]} hat gegeben.`,
  };
}

/**
 * @param {Result} result
 * @param {number} index
 * @param {number} player
 * @param {string} columnClass
 */
function cell(result, index, player, columnClass) {
  const { outcome, scorers, dealer, table, deal } = result.rows[index];
  const column = result.running[index][player];
  const won = scorers.includes(player) && outcome.entry > 0 ? t`gew.` : "";
  const classes = [
    columnClass,
    column.written && "written",
    player === dealer && !deal.extra && "deals",
    !table.includes(player) && "away",
  ];
  return {
    text: column.written ? points(column.points) : won,
    classes: classes.filter(Boolean).join(" "),
  };
}

/** @param {Result} result */
function noRows({ list, rows }) {
  if (list.totals) return t`Diese Liste wurde auf Papier geführt. Hier stehen nur ihre Summen.`;
  return rows.length ? "" : t`Noch ist kein Spiel eingetragen.`;
}

/**
 * @param {Result} result
 * @param {Columns} columns
 */
function footer({ players, list, kitty_cents }, columns) {
  /**
   * @param {string} label
   * @param {(player: Standing) => string} words
   */
  const line = (label, words, classes = "printed") => ({
    label,
    classes,
    cells: columns.map(([player, own]) => ({ text: words(players[player]), classes: own })),
  });
  const games = list.totals ? "" : "printed";
  const lines = [line(t`Gewonnen / verloren`, (each) => `${each.won}/${each.lost}`, games)];
  if (list.scoring === "seeger_fabian") {
    lines.push(
      line(t`Spielpunkte`, (each) => points(each.game_points), ""),
      line(t`± 50 je Spiel`, (each) => signed(each.game_bonus), ""),
      line(t`Gegenspiele`, (each) => signed(each.defence_bonus), ""),
    );
  }
  const total = list.scoring === "bierlachs" ? t`Minuspunkte` : t`Gesamt`;
  lines.push(
    line(total, (each) => points(each.total), "printed total"),
    line(t`Platz`, (each) => pgettext("place", t`${each.rank}.`)),
  );
  const { currency } = list.rules;
  if (list.rules.stake_cents && list.rules.stake_mode !== "to_kitty") {
    lines.push(line(t`Gewinn und Verlust`, (each) => money(each.money_cents, currency)));
  }
  if (kitty_cents) lines.push(line(t`In die Kasse`, (each) => money(each.fee_cents, currency)));
  return lines;
}

/** The Bock and Ramsch deals that are still to be played. @param {Result} result */
function ahead({ finished, list, next: { queued, ramsch } }) {
  if (finished || !queued) return "";
  const now = ramsch ? "Ramsch" : "Bock";
  if (queued === 1) return t`Noch 1 ${now}spiel`;
  if (list.rules.bock_pattern === "bock") return t`Noch ${queued} Bockspiele`;
  return t`Noch ${queued} Bock- und Ramschspiele, jetzt ${now}`;
}
