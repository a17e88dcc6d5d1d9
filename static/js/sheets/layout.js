// Splits a list's rows into pages, and draws each page. The twin of app/sheets/layout.py.

import { t } from "../common/language.js";
import { seated } from "../rules/lists.js";
import {
  CARRY_HEIGHT,
  drawCarry,
  drawHeadingDividers,
  drawPlayerDividers,
  drawRows,
} from "./body.js";
import { Columns } from "./columns.js";
import { Footer, labelBox, remarkLines } from "./footer.js";
import { fullPage, ROWS_ON_A_PAGE, sheetLines } from "./lines.js";
import { BOTTOM, Box, LEFT, Page, RIGHT } from "./page.js";
import { notes, remarks, sums } from "./reckoning.js";
import { COLUMN_HEADING, drawGameHeadings, drawPlayerHeadings, TitleBlock } from "./top.js";

/** @import { Result } from "../rules/types.js" */
/** @import { Font } from "./lettering.js" */

/**
 * @typedef {object} LaidOut
 * @property {string} title
 * @property {Page[]} pages
 * @property {string[]} notes Those that did not fit into the footer, and follow on pages of their
 *   own.
 */

// Row heights in mm: the maximum, and the minimums to which rows shrink to save a page.
const TALLEST = 7.5;
const TO_WRITE_IN = 4.3;
const TO_READ = 3.5;
const MOST_LINES_OF_NOTES = 3;
/** Where the legend below the frame ends, and with it all that is printed. */
export const LEGEND_BOTTOM = BOTTOM + 3.6;

/** @type {(font: Font, result: Result, club: string) => LaidOut} */
export const layOut = (font, result, club) => {
  const layout = new Layout(font, result, club);
  const pages = layout.pageLines.map((_, index) => layout.page(index));
  return { title: layout.titleBlock.title, pages, notes: layout.notesApart };
};

class Layout {
  /**
   * @param {Font} font
   * @param {Result} result
   * @param {string} club
   */
  constructor(font, result, club) {
    this.font = font;
    this.list = result.list;
    this.lines = sheetLines(result);
    this.byPen = this.lines.length > result.rows.length;
    this.titleBlock = new TitleBlock(font, result, club);
    /** @type {string[]} */
    this.notesApart = notes(result);
    const closing = remarks(result);
    const joined = this.notesApart.join(" · ");
    if (joined && remarkLines(font, joined) <= MOST_LINES_OF_NOTES) {
      closing.push(joined);
      this.notesApart = [];
    }
    this.footer = new Footer(font, sums(result, this.byPen), closing);
    const written = this.lines.flatMap((line) => [line.cells, line.totals]);
    const counts = this.footer.sums.map((row) => row.counts ?? {});
    this.columns = new Columns(result.list, [...written, ...counts]);
    this.room = BOTTOM - this.titleBlock.bottom - COLUMN_HEADING;
    this.pageLines = this.#paginate();
  }

  /** Splits the lines into as few pages as possible, about equally full, in whole rounds. */
  #paginate() {
    const { lines } = this;
    const [count, seats] = [lines.length, seated(this.list).length];
    const lowest = this.byPen ? TO_WRITE_IN : TO_READ;
    if (count <= ROWS_ON_A_PAGE || count * lowest <= this.room - this.footer.height) return [lines];
    const pages = Math.ceil(count / fullPage(seats));
    const perPage = Math.ceil(count / pages / seats) * seats;
    return Array.from({ length: Math.ceil(count / perPage) }, (_, index) =>
      lines.slice(index * perPage, (index + 1) * perPage),
    );
  }

  /** @param {number} index */
  page(index) {
    const { columns, footer, pageLines } = this;
    const [page, lines] = [new Page(this.font), pageLines[index]];
    const last = index === pageLines.length - 1;
    this.titleBlock.draw(page);
    let y = this.#drawColumnHeadings(page);
    if (index) {
      drawCarry(page, columns, this.#carriedFrom(index - 1), y);
      y += CARRY_HEIGHT;
    }
    const room = this.room - (last ? footer.height : CARRY_HEIGHT) - (index ? CARRY_HEIGHT : 0);
    const height = Math.min(TALLEST, room / Math.max(1, lines.length));
    drawRows(page, columns, lines, y, height);
    y += lines.length * height;
    if (last) footer.draw(page, columns, y);
    else drawCarry(page, columns, this.#carriedFrom(index), y);
    y += last ? footer.tableHeight : CARRY_HEIGHT;
    page.rectangle("frame", new Box(LEFT, this.titleBlock.bottom, RIGHT, y));
    this.#drawLegend(page, index);
    return page;
  }

  /** @param {number} index */
  #carriedFrom(index) {
    const lines = this.pageLines[index];
    return lines[lines.length - 1].totals;
  }

  /** @param {Page} page */
  #drawColumnHeadings(page) {
    const { columns } = this;
    const top = this.titleBlock.bottom;
    const bottom = top + COLUMN_HEADING;
    if (this.lines.length) {
      drawGameHeadings(page, columns, top);
      drawHeadingDividers(page, columns, top, bottom);
    } else {
      const { left, right } = columns.at.passed;
      page.write(
        t`Auf Papier geführt. Hier stehen nur die Summen.`,
        labelBox(columns, top, bottom),
        8,
      );
      page.writeUpward(t`eingepasst`, new Box(left, top, right, bottom), 6.5);
      drawPlayerDividers(page, columns, top, bottom);
    }
    drawPlayerHeadings(page, columns, top, this.list.players);
    page.across("frame", bottom);
    return bottom;
  }

  /** @type {(page: Page, index: number) => void} */
  #drawLegend(page, index) {
    const [lines, pages] = [this.pageLines[index], this.pageLines.length];
    const someAway = lines.some((line) => line.table.length < this.list.players.length);
    const legend = [
      lines.length && t`Grau: Geber`,
      someAway && t`Schrägstrich: nicht am Tisch`,
      lines.some((line) => line.overbid) && t`überr.: überreizt`,
    ];
    const box = new Box(LEFT, BOTTOM + 0.6, RIGHT, LEGEND_BOTTOM);
    page.write(legend.filter(Boolean).join(" · "), box, 6);
    if (pages > 1) page.write(t`Seite ${index + 1} von ${pages}`, box, 6, "right");
  }
}
