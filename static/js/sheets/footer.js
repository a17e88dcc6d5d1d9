// Draws the bottom of the last page: sums, signatures and remarks.
// The twin of app/sheets/footer.py.

import { t } from "../common/language.js";
import { drawPlayerDividers, drawTotals } from "./body.js";
import { LINE_HEIGHT, widthEm, wrapped } from "./lettering.js";
import { Box, LEFT, MM_PER_POINT, RIGHT, WIDTH } from "./page.js";

/** @import { Columns } from "./columns.js" */
/** @import { Font } from "./lettering.js" */
/** @import { Page } from "./page.js" */
/** @import { Sum } from "./reckoning.js" */

const SUM_HEIGHT = 4.6;
const SIGNATURE_HEIGHT = 7.5;
const REMARK_GAP = 1.2;
const REMARK_SIZE = 7.5;

/** @type {(font: Font, text: string) => number} */
export const remarkLines = (font, text) =>
  wrapped(font, text, WIDTH / (REMARK_SIZE * MM_PER_POINT)).length;

export class Footer {
  /**
   * @param {Font} font
   * @param {Sum[]} sums
   * @param {string[]} remarks
   */
  constructor(font, sums, remarks) {
    this.sums = sums;
    this.remarks = remarks.map((text) => ({
      text,
      height: remarkLines(font, text) * REMARK_SIZE * MM_PER_POINT * LINE_HEIGHT + REMARK_GAP,
    }));
    this.tableHeight = sums.length * SUM_HEIGHT + SIGNATURE_HEIGHT;
    this.height = this.tableHeight + this.remarks.reduce((all, { height }) => all + height, 0);
  }

  /** @type {(page: Page, columns: Columns, top: number) => void} */
  draw(page, columns, top) {
    let bottom = top + this.tableHeight;
    page.across("frame", top);
    drawPlayerDividers(page, columns, top, bottom);
    for (const [index, row] of this.sums.entries()) {
      drawSum(page, columns, row, top + index * SUM_HEIGHT);
    }
    page.write(t`Unterschrift`, labelBox(columns, bottom - SIGNATURE_HEIGHT, bottom), 8, "right");
    for (const { text, height } of this.remarks) {
      const box = new Box(LEFT, bottom + REMARK_GAP - 0.1, RIGHT, bottom + height);
      page.write(text, box, REMARK_SIZE);
      bottom += height;
    }
  }
}

/** @type {(columns: Columns, top: number, bottom: number) => Box} */
export const labelBox = (columns, top, bottom) =>
  new Box(LEFT, top, columns.at.points0.left, bottom).narrowed(1.5);

/** @type {(page: Page, columns: Columns, row: Sum, top: number) => void} */
const drawSum = (page, columns, { label, values, bold, counts }, top) => {
  const bottom = top + SUM_HEIGHT;
  page.write(label, labelBox(columns, top, bottom), 8, "right", bold);
  const size = columns.fontSize + (bold ? 1 : 0);
  const widest = Math.max(...values.map((text) => widthEm(page.font, text, bold)));
  values.forEach((value, player) => {
    const [left, end] = columns.ofPlayer(player);
    const right = counts ? columns.at[`points${player}`].right : end;
    // Aligned right with the points above, unless the widest amount needs more room.
    const edge = Math.max(columns.unitsEdge(player), left + 0.6 + widest * size * MM_PER_POINT);
    const box = new Box(left + 0.5, top, Math.min(edge, right - 0.5), bottom);
    const fitting = Math.min(size, (box.width / widest / MM_PER_POINT) * 0.999);
    page.write(value, box, fitting, "right", bold);
  });
  if (counts) drawTotals(page, columns, counts, top, bottom);
  page.across(bold ? "rule" : "hair", bottom);
  if (bold) page.across("rule", top);
};
