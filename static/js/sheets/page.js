// One A4 page as a drawing: lines and shading as a few SVG paths, and positioned texts.
// The twin of app/sheets/page.py, without its logo and QR code.
//
// Lengths are millimetres from the top left corner, and font sizes are points.

import { fitted, LINE_HEIGHT } from "./lettering.js";

/** @import { Font } from "./lettering.js" */
/** @typedef {"shade" | "hair" | "rule" | "frame"} Ink */
/** @typedef {{text: string, left: number, top: number, width: number, size: number, classes: string}} PlacedText */

export const LEFT = 12;
export const RIGHT = 200;
export const TOP = 8;
export const BOTTOM = 286;
export const WIDTH = RIGHT - LEFT;
export const MM_PER_POINT = 25.4 / 72;

export class Box {
  /**
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   */
  constructor(left, top, right, bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.width = right - left;
    this.height = bottom - top;
  }

  /** @param {number} air */
  narrowed(air) {
    return new Box(this.left + air, this.top, this.right - air, this.bottom);
  }
}

/** @param {number} length */
const mm = (length) => length.toFixed(2);

export class Page {
  /** @type {Record<Ink, string>} */
  paths = { shade: "", hair: "", rule: "", frame: "" };
  /** @type {PlacedText[]} */
  texts = [];

  /** @param {Font} font */
  constructor(font) {
    this.font = font;
  }

  /** @type {(ink: Ink, x1: number, y1: number, x2: number, y2: number) => void} */
  line(ink, x1, y1, x2, y2) {
    this.paths[ink] += `M${mm(x1)} ${mm(y1)}L${mm(x2)} ${mm(y2)}`;
  }

  /** @type {(ink: Ink, y: number, left?: number, right?: number) => void} */
  across(ink, y, left = LEFT, right = RIGHT) {
    this.line(ink, left, y, right, y);
  }

  /** @type {(ink: Ink, x: number, top: number, bottom: number) => void} */
  down(ink, x, top, bottom) {
    this.line(ink, x, top, x, bottom);
  }

  /** @type {(ink: Ink, box: Box) => void} */
  rectangle(ink, { left, top, right, bottom }) {
    this.paths[ink] += `M${mm(left)} ${mm(top)}H${mm(right)}V${mm(bottom)}H${mm(left)}Z`;
  }

  /**
   * Writes the text centred vertically in the box, wrapped and shrunk until it fits.
   * @type {(text: string, box: Box, size: number, align?: "left" | "center" | "right", bold?: boolean) => void}
   */
  write(text, { left, top, width, height }, size, align = "left", bold = false) {
    const [lines, em] = fitted(this.font, text, size * MM_PER_POINT, width, height, bold);
    if (!lines.length) return;
    this.texts.push({
      text: lines.join("\n"),
      left,
      top: top + (height - lines.length * em * LINE_HEIGHT) / 2,
      width,
      size: em / MM_PER_POINT,
      classes: bold ? `${align} bold` : align,
    });
  }

  /**
   * Writes the text rotated to read upward, from the bottom of the box.
   * @type {(text: string, box: Box, largest: number) => void}
   */
  writeUpward(text, box, largest) {
    const size = Math.min(largest, box.width / MM_PER_POINT / LINE_HEIGHT);
    const left = box.left + (box.width - size * MM_PER_POINT * LINE_HEIGHT) / 2;
    const top = box.bottom - 0.8;
    this.texts.push({ text, left, top, width: box.height, size, classes: "upward" });
  }

  /**
   * Writes a row of figures that is already padded with spaces.
   * @type {(text: string, box: Box, size: number) => void}
   */
  writeFigures(text, box, size) {
    const top = box.top + (box.height - size * MM_PER_POINT * LINE_HEIGHT) / 2;
    this.texts.push({ text, left: box.left, top, width: box.width, size, classes: "figures" });
  }
}
