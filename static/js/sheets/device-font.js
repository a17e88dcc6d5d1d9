// The font in which a browser prints the sheet: one that the device has, so that none is fetched.

/** @import { Font } from "./lettering.js" */

// Not the interface's font: Apple's changes its widths with the size, so it cannot be measured once.
export const SHEET_FONT_FAMILY = "Arial, Helvetica, sans-serif";
const MEASURED_PX = 100;

/** @returns {Font} */
export function deviceFont() {
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Map<string, number>} */
  const widths = new Map();
  return (character, bold) => {
    const weight = bold ? "bold" : "normal";
    let width = widths.get(weight + character);
    if (width === undefined) {
      context.font = `${weight} ${MEASURED_PX}px ${SHEET_FONT_FAMILY}`;
      width = context.measureText(character).width / MEASURED_PX;
      widths.set(weight + character, width);
    }
    return width;
  };
}
