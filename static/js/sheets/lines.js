// The contents of each row of the sheet, played or still to be played.
// The twin of app/sheets/lines.py.

import { t } from "../common/language.js";
import { gameName } from "../rules/games.js";
import { seated } from "../rules/lists.js";
import { DOUBLING_NAMES, doublingNames } from "../rules/outcome.js";
import { numbered, playedRows } from "../rules/rows.js";
import { writtenEntry } from "../rules/scorings.js";
import { points, signed } from "../rules/words.js";

/** @import { Deal, PlayedRow, Result, Running, SkatList } from "../rules/types.js" */
/** Texts by the key of their column. @typedef {Record<string, string>} Cells */

/**
 * One row of the list as it is printed.
 * @typedef {object} SheetLine
 * @property {Cells} cells
 * @property {number[]} table
 * @property {number} dealer
 * @property {boolean} ends_round
 * @property {string} [caption] Replaces the base value and the levels, for a deal that has none.
 * @property {boolean} [overbid]
 * @property {boolean} [extra] Whether it is no deal, so that nobody dealt.
 * @property {Cells} totals What a new page carries over after this row. Empty for a row to be
 *   filled in by pen.
 */

export const MARK = "×";
export const ROWS_ON_A_PAGE = 48;

/** How many rows fit on a page, in whole rounds. @param {number} seats */
export const fullPage = (seats) => ROWS_ON_A_PAGE - (ROWS_ON_A_PAGE % seats);

/** @type {(result: Result) => SheetLine[]} */
export const sheetLines = (result) => {
  const numbers = numbered(result.rows);
  let passed = 0;
  const lines = result.rows.map((row, index) => {
    const { deal, outcome, table, dealer, ends_round } = row;
    const running = result.running[index];
    if (deal.kind === "passed") passed++;
    return {
      cells: {
        number: numbers[index],
        ...gameCells(row),
        ...entryCells(row, result.list),
        ...pubMarks(deal),
        ...writtenCells(row, running),
      },
      table,
      dealer,
      ends_round,
      caption: captionOf(row),
      overbid: outcome.overbid,
      extra: deal.extra,
      totals: { ...totalCells(running), passed: `${passed}` },
    };
  });
  return [...lines, ...linesToCome(result)];
};

/** @type {(result: Result) => SheetLine[]} */
const linesToCome = (result) => {
  const { list, next, played } = result;
  /** @type {Deal[]} */
  const passes = Array.from({ length: dealsToCome(result) }, () => ({ kind: "passed" }));
  const [rows] = playedRows({ ...list, deals: [...list.deals, ...passes] });
  return rows.slice(list.deals.length).map(({ deal, table, dealer, ends_round }, ahead) => {
    // Passed deals may start Bock rounds of their own: only those queued by now are certain.
    const marks = ahead < next.queued ? pubMarks(deal) : {};
    const cells = { number: `${played + ahead + 1}`, ...marks };
    return { cells, table, dealer, ends_round, totals: {} };
  });
};

/** @param {Result} result */
const dealsToCome = ({ finished, list, played, rows }) => {
  if (finished) return 0;
  if (list.length !== null) return list.length - played;
  const page = fullPage(seated(list).length);
  if (rows.length <= ROWS_ON_A_PAGE) return Math.max(0, page - rows.length);
  return (page - (rows.length % page)) % page;
};

/** @type {(keys: string[]) => Cells} */
const marked = (keys) => Object.fromEntries(keys.map((key) => [key, MARK]));

/** @type {(row: PlayedRow) => Cells} */
const gameCells = ({ deal, outcome }) => {
  if (deal.kind === "passed") return marked(["passed"]);
  if (deal.kind !== "game" || deal.lost_as) return {};
  const spitzen = deal.game === "null" ? {} : { [deal.ohne ? "ohne" : "mit"]: `${deal.spitzen}` };
  return { base: `${outcome.base}`, ...marked(outcome.levels), ...spitzen };
};

/** @type {(row: PlayedRow, list: SkatList) => Cells} */
const entryCells = ({ scorers, outcome }, list) => {
  if (!scorers.length) return {};
  const entry = writtenEntry(outcome, list);
  return { [entry > 0 ? "plus" : "minus"]: `${Math.abs(entry)}` };
};

/** @param {Deal} deal */
const pubMarks = ({ kind, doublings = 0, bock, ramsch_slot }) => {
  const names = DOUBLING_NAMES.slice(0, doublings);
  if (bock) names.push("Bock");
  if (ramsch_slot || kind === "ramsch") names.push("Ramsch");
  return marked(names);
};

/** @param {PlayedRow} row */
const captionOf = ({ deal, outcome: { label, value, base } }) => {
  if (deal.lost_as && base) {
    // An overbid Null. In the columns it would look like the game that it is lost as.
    const [played, lostAs] = [label.split(",")[0], gameName(deal.lost_as.game)];
    return t`${played}, als ${lostAs} ${Math.floor(value / base)}\u00a0×\u00a0${base}`;
  }
  if (deal.points) return t`Punkte ${deal.points.filter(Boolean).map(signed).join(", ") || 0}`;
  if (deal.kind !== "ramsch" && deal.kind !== "value") return "";
  // The label ends with the doublings, which have columns of their own.
  const parts = label.split(", ");
  return parts
    .slice(0, parts.length - doublingNames(deal).length)
    .join(", ")
    .replaceAll("× ", "×\u00a0");
};

/** @type {(row: PlayedRow, running: Running[]) => Cells} */
const writtenCells = ({ outcome, scorers: [declarer] }, running) => {
  /** @type {Cells} */
  const cells = {};
  running.forEach((column, player) => {
    if (column.written) cells[`points${player}`] = points(column.points);
  });
  if (outcome.won !== null) {
    const kind = outcome.won ? "won" : "lost";
    cells[kind + declarer] = `${running[declarer][kind]}`;
  }
  return cells;
};

/** @type {(running: Running[]) => Cells} */
const totalCells = (running) =>
  Object.fromEntries(
    running.flatMap((column, player) => [
      [`points${player}`, points(column.points)],
      [`won${player}`, `${column.won}`],
      [`lost${player}`, `${column.lost}`],
    ]),
  );
