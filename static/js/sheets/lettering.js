// Measures text, so that a long name is made to fit and is never cut off.
// The twin of app/sheets/lettering.py, for any font.

export const FIGURE_SPACE = "\u2007";
/** The room that a row gives each digit. That of the server's font, which is wider than most. */
export const DIGIT_EM = 1824 / 2816;
export const LINE_HEIGHT = 1.15;

const SHRINK = 0.95;
// A word is split only if keeping it whole would shrink the font below this fraction of its size.
const SMALLEST_WHOLE = 0.5;

/** The width of one character in ems. @typedef {(character: string, bold: boolean) => number} Font */

/** @type {(font: Font, text: string, bold?: boolean) => number} */
export const widthEm = (font, text, bold = false) =>
  [...text].reduce((width, character) => width + font(character, bold), 0);

/**
 * Lines of at most `ems`: broken between phrases, or else words, or else letters.
 * @type {(font: Font, text: string, ems: number, bold?: boolean) => string[]}
 */
export const wrapped = (font, text, ems, bold = false) => {
  const fits = (/** @type {string} */ line) => widthEm(font, unpadded(line), bold) <= ems;
  let pieces = [text];
  for (const split of [phrasesOf, wordsOf, lettersOf]) {
    pieces = pieces.flatMap((piece) => (fits(piece) ? piece : split(piece)));
  }
  const lines = [""];
  for (const piece of pieces) {
    if (!fits(lines.at(-1) + piece)) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => unpadded(line).replace(/^ +/, "")).filter(Boolean);
};

/**
 * The wrapped lines, and the largest font size up to `largest` at which they fit.
 * `largest`, `width` and `height` have the same unit.
 * @type {(font: Font, text: string, largest: number, width: number, height: number, bold: boolean) => [string[], number]}
 */
export const fitted = (font, text, largest, width, height, bold) => {
  const longest = Math.max(0, ...wordsOf(text).map((word) => widthEm(font, unpadded(word), bold)));
  let size = largest;
  if (longest * size > width) size = Math.max((width / longest) * 0.999, size * SMALLEST_WHOLE);
  for (; ; size *= SHRINK) {
    const lines = wrapped(font, text, width / size, bold);
    if (lines.length * size * LINE_HEIGHT <= height) return [lines, size];
  }
};

/** @param {string} text */
const unpadded = (text) => text.replace(/ +$/, "");

/** @param {string} text */
const phrasesOf = (text) => text.match(/.*? · (?:· )*|.+/gs) ?? [];

/** Each with the hyphen or spaces that end it. @param {string} text */
const wordsOf = (text) => text.match(/[^ -]*[ -] *|[^ -]+/g) ?? [];

/** @param {string} text */
const lettersOf = (text) => [...text];
