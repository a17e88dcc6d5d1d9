// The sheet's columns, each a whole number of digits wide. The twin of app/sheets/columns.py.

import { pgettext, t } from "../common/language.js";
import { DOUBLING_NAMES } from "../rules/outcome.js";
import { DIGIT_EM, FIGURE_SPACE } from "./lettering.js";
import { LEFT, MM_PER_POINT, WIDTH } from "./page.js";

/** @import { SkatList } from "../rules/types.js" */
/** @import { Cells } from "./lines.js" */
/** Numbers of digits, by the key of their column. @typedef {Record<string, number>} Digits */

/**
 * @typedef {object} Column
 * @property {number} left
 * @property {number} right
 * @property {number} size The width in digits, including a margin of half a digit at each side.
 * @property {number} padding The spaces after each number, so that numbers align right and the
 *   longest is centred.
 */

export const LEVELS = {
  hand: "Hand",
  schneider: "Schneider",
  schneider_announced: t`angesagt`,
  schwarz: "Schwarz",
  schwarz_announced: t`angesagt`,
  ouvert: pgettext("level", t`offen`),
};
export const PUB_MARKS = [...DOUBLING_NAMES, "Bock", "Ramsch"];
/** With more names there is room only for the points, and the footer counts the games. */
export const MOST_WITH_COUNTS = 5;
// With this many digits across the page, the font size is about 8 pt.
const DIGITS_ACROSS = 100;

export class Columns {
  /** @type {Record<string, Column>} From left to right. */
  at = {};

  /**
   * @param {SkatList} list
   * @param {Cells[]} rows
   */
  constructor(list, rows) {
    /** @type {Digits} */
    const written = {};
    for (const [key, text] of rows.flatMap(Object.entries)) {
      written[key] = Math.max(written[key] ?? 0, text.length);
    }
    this.players = [...list.players.keys()];
    const longest = leastDigits(list, written);
    this.keys = Object.keys(longest);
    for (const key of this.keys) longest[key] = Math.max(longest[key], written[key] ?? 0);
    for (const alike of [this.#ofAll("points"), ["plus", "minus"], ["mit", "ohne"]]) {
      Object.assign(longest, allOf(alike, Math.max(...alike.map((key) => longest[key]))));
    }
    const sizes = Object.fromEntries(this.keys.map((key) => [key, longest[key] + 1]));
    this.#widen(sizes);
    this.digit = WIDTH / digitsIn(sizes);
    this.fontSize = this.digit / DIGIT_EM / MM_PER_POINT;
    let end = 0;
    for (const [key, size] of Object.entries(sizes)) {
      end += size;
      const right = LEFT + end * this.digit;
      const padding = Math.floor((size - longest[key] + 1) / 2);
      this.at[key] = { left: right - size * this.digit, right, size, padding };
    }
  }

  /** The left and right edge of the player's group of columns. @param {number} player */
  ofPlayer(player) {
    const first = this.at[`points${player}`];
    return [first.left, (this.at[`lost${player}`] ?? first).right];
  }

  /** The x position at which the last digit of the player's points ends. @param {number} player */
  unitsEdge(player) {
    const { right, padding } = this.at[`points${player}`];
    return right - (padding - 0.5) * this.digit;
  }

  /**
   * The row as one padded line of text, which starts half a digit inside the left edge.
   * @param {Cells} cells
   */
  rowText(cells) {
    const padded = Object.entries(this.at).map(([key, { size, padding }]) =>
      ((cells[key] ?? "") + FIGURE_SPACE.repeat(padding)).padStart(size, FIGURE_SPACE),
    );
    return padded.join("").trimEnd();
  }

  /** @param {string[]} kinds */
  #ofAll(...kinds) {
    return kinds.flatMap((kind) => this.players.map((player) => kind + player));
  }

  /**
   * Gives the spare width to the columns that handwriting needs, equally for all players.
   * @param {Digits} sizes
   */
  #widen(sizes) {
    const [totals, counts] = [this.#ofAll("points"), this.#ofAll("won", "lost")];
    const turns = [totals, totals, ["plus", "minus"], ["base"], totals, counts];
    let spare = DIGITS_ACROSS - digitsIn(sizes);
    for (let turn = 0; spare > 0; turn++) {
      const keys = turns[turn % turns.length].filter((key) => key in sizes);
      if (keys.length > spare) continue;
      for (const key of keys) sizes[key]++;
      spare -= keys.length;
    }
  }
}

/** @param {Digits} sizes */
const digitsIn = (sizes) => Object.values(sizes).reduce((all, size) => all + size);

/** @type {(keys: string[], digits: number) => Digits} */
const allOf = (keys, digits) => Object.fromEntries(keys.map((key) => [key, digits]));

/** @type {(list: SkatList, written: Digits) => Digits} */
const leastDigits = ({ players, rules }, written) => {
  const bock = rules.bock_rounds || rules.bock_triggers.length > 0;
  /** @type {Record<string, boolean>} */
  const agreed = {
    Kontra: rules.kontra,
    Re: rules.kontra,
    Bock: bock,
    Ramsch: rules.ramsch || (bock && rules.bock_pattern !== "bock"),
  };
  const marks = PUB_MARKS.filter((mark) => mark in written || agreed[mark]);
  const digits = {
    ...allOf(["number", "base"], 2),
    ...allOf(["mit", "ohne", ...Object.keys(LEVELS), ...marks], 1),
    ...allOf(["plus", "minus"], 3),
  };
  for (const player of players.keys()) {
    digits[`points${player}`] = 5;
    if (players.length > MOST_WITH_COUNTS) continue;
    Object.assign(digits, allOf([`won${player}`, `lost${player}`], 2));
  }
  return { ...digits, passed: 2 };
};
