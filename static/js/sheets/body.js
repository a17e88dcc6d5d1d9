// Draws the rows of one page, and the grid around them. The twin of app/sheets/body.py.

import { t } from "../common/language.js";
import { LEVELS, PUB_MARKS } from "./columns.js";
import { Box, LEFT, RIGHT } from "./page.js";

/** @import { Columns } from "./columns.js" */
/** @import { Cells, SheetLine } from "./lines.js" */
/** @import { Page } from "./page.js" */

export const CARRY_HEIGHT = 5;
const WITHIN_A_PLAYER = /^(won|lost)/;
const BEGINS_A_GROUP = /^(base|mit|hand|plus|points|passed)/;
const UNDER_A_CAPTION = ["mit", "ohne", ...Object.keys(LEVELS)];

/** @type {(page: Page, columns: Columns, lines: SheetLine[], top: number, height: number) => void} */
export const drawRows = (page, columns, lines, top, height) => {
  const { number, base, ouvert, plus } = columns.at;
  lines.forEach((line, index) => {
    const [upper, lower] = [top + index * height, top + (index + 1) * height];
    if (!line.extra) {
      const [left, right] = columns.ofPlayer(line.dealer);
      page.rectangle("shade", new Box(left, upper, right, lower));
    }
    page.across(line.ends_round ? "rule" : "hair", lower);
    const cells = { ...line.cells };
    if (/\D/.test(cells.number)) {
      // A letter is narrower than a digit, so this number is no part of the row's figures.
      const box = new Box(LEFT, upper, number.right - columns.digit / 2, lower);
      page.write(cells.number, box, columns.fontSize, "right");
      delete cells.number;
    }
    writeCells(page, columns, cells, upper, lower);
    for (const player of columns.players.filter((player) => !line.table.includes(player))) {
      const [left, right] = columns.ofPlayer(player);
      page.line("hair", left, lower, right, upper);
    }
    if (line.caption) {
      page.write(line.caption, new Box(base.left, upper, ouvert.right, lower).narrowed(0.8), 6.5);
    }
    if (line.overbid) {
      page.write(
        t`überr.`,
        new Box(plus.left, upper, plus.right, lower).narrowed(0.3),
        6,
        "center",
      );
    }
  });
  drawDividers(page, columns, lines, top, height);
};

/**
 * Draws the Übertrag: the row of totals that are carried over between pages.
 * @type {(page: Page, columns: Columns, totals: Cells, top: number) => void}
 */
export const drawCarry = (page, columns, totals, top) => {
  const bottom = top + CARRY_HEIGHT;
  page.write(t`Übertrag`, new Box(LEFT, top, columns.at.points0.left - 1.5, bottom), 8, "right");
  drawTotals(page, columns, totals, top, bottom);
  drawPlayerDividers(page, columns, top, bottom);
  page.across("frame", top);
  page.across("frame", bottom);
};

/**
 * Points, won and lost of every player, each in its own cell.
 * @type {(page: Page, columns: Columns, totals: Cells, top: number, bottom: number) => void}
 */
export const drawTotals = (page, columns, totals, top, bottom) => {
  writeCells(page, columns, totals, top, bottom);
  for (const key of columns.keys) {
    if (WITHIN_A_PLAYER.test(key)) page.down("hair", columns.at[key].left, top, bottom);
  }
};

/**
 * Draws the vertical lines before, between and after the players.
 * @type {(page: Page, columns: Columns, top: number, bottom: number) => void}
 */
export const drawPlayerDividers = (page, columns, top, bottom) => {
  for (const player of columns.players) page.down("rule", columns.ofPlayer(player)[0], top, bottom);
  page.down("rule", columns.at.passed.left, top, bottom);
};

/**
 * Draws the vertical lines between the column headings.
 * @type {(page: Page, columns: Columns, top: number, bottom: number) => void}
 */
export const drawHeadingDividers = (page, columns, top, bottom) => {
  for (const key of columns.keys.slice(1)) {
    if (key !== "minus" && !WITHIN_A_PLAYER.test(key)) divide(page, columns, key, top, bottom);
  }
};

/** @type {(page: Page, columns: Columns, cells: Cells, top: number, bottom: number) => void} */
const writeCells = (page, columns, cells, top, bottom) => {
  if (!Object.keys(cells).length) return;
  const box = new Box(LEFT + columns.digit / 2, top, RIGHT, bottom);
  page.writeFigures(columns.rowText(cells), box, columns.fontSize);
};

/** @type {(page: Page, columns: Columns, lines: SheetLine[], top: number, height: number) => void} */
const drawDividers = (page, columns, lines, top, height) => {
  for (const key of columns.keys.slice(1)) {
    if (!UNDER_A_CAPTION.includes(key))
      divide(page, columns, key, top, top + lines.length * height);
  }
  // The other lines run from one caption to the next.
  let start = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && !lines[end].caption) continue;
    for (const key of start < end ? UNDER_A_CAPTION : []) {
      divide(page, columns, key, top + start * height, top + end * height);
    }
    start = end + 1;
  }
};

/** @type {(page: Page, columns: Columns, key: string, top: number, bottom: number) => void} */
const divide = (page, columns, key, top, bottom) => {
  const strong = key === PUB_MARKS.find((mark) => mark in columns.at) || BEGINS_A_GROUP.test(key);
  page.down(strong ? "rule" : "hair", columns.at[key].left, top, bottom);
};
