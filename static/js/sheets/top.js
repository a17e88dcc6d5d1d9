// The top of every page: club, title, date and rules, then the column headings.
// The twin of app/sheets/top.py, for a sheet without logo, QR code, series and table number.

import { t } from "../common/language.js";
import { agreedRules } from "../rules/agreed.js";
import { day } from "../rules/dates.js";
import { SCORING_NAMES } from "../rules/lists.js";
import { shownTitle } from "../rules/words.js";
import { LEVELS, PUB_MARKS } from "./columns.js";
import { LINE_HEIGHT, widthEm, wrapped } from "./lettering.js";
import { Box, LEFT, MM_PER_POINT, RIGHT, TOP, WIDTH } from "./page.js";

/** @import { Result } from "../rules/types.js" */
/** @import { Columns } from "./columns.js" */
/** @import { Font } from "./lettering.js" */
/** @import { Page } from "./page.js" */

export const COLUMN_HEADING = 15;
const CLUB_HEIGHT = 4;
const TITLE_HEIGHT = 6.5;
const OCCASION_HEIGHT = 5.5;
const TITLE_GAP = 1.2;
const OCCASION_SIZE = 8.5;
const RULES_SIZE = 7;
const SUBHEADING = 3.6;

/** @type {Record<string, string>} */
const UPWARD = {
  base: t`Grundwert`,
  mit: t`mit`,
  ohne: t`ohne`,
  ...LEVELS,
  ...Object.fromEntries(PUB_MARKS.map((mark) => [mark, mark])),
  passed: t`eingepasst`,
};

export class TitleBlock {
  #result;
  #club;
  #agreed;
  #titleTop;
  #rulesHeight;

  /**
   * @param {Font} font
   * @param {Result} result
   * @param {string} club
   */
  constructor(font, result, club) {
    this.#result = result;
    this.#club = club;
    this.title = shownTitle(result.list.title);
    const phrases = agreedRules(result.list);
    this.#agreed = phrases.length ? t`Vereinbart: ${phrases.join(" · ")}` : "";
    this.#titleTop = TOP + (club ? CLUB_HEIGHT : 0);
    const em = RULES_SIZE * MM_PER_POINT;
    const lines = wrapped(font, this.#agreed, WIDTH / em).length;
    this.#rulesHeight = lines && lines * em * LINE_HEIGHT + 0.5;
    this.bottom = this.#titleTop + TITLE_HEIGHT + OCCASION_HEIGHT + this.#rulesHeight + TITLE_GAP;
  }

  /** @param {Page} page */
  draw(page) {
    const titleTop = this.#titleTop;
    page.write(this.#club, new Box(LEFT, TOP, RIGHT, titleTop), 9);
    page.write(
      this.title,
      new Box(LEFT, titleTop, RIGHT, titleTop + TITLE_HEIGHT),
      15,
      "left",
      true,
    );
    const rulesTop = this.bottom - TITLE_GAP - this.#rulesHeight;
    this.#drawOccasion(page, rulesTop - OCCASION_HEIGHT, rulesTop);
    page.write(this.#agreed, new Box(LEFT, rulesTop, RIGHT, this.bottom - TITLE_GAP), RULES_SIZE);
  }

  /**
   * Date and scoring. An unfinished list has blanks for series, table and an unknown date.
   * @type {(page: Page, top: number, bottom: number) => void}
   */
  #drawOccasion(page, top, bottom) {
    const { list, finished } = this.#result;
    /** @type {[string, string, number][]} */
    const fields = [
      [t`Datum`, list.date ? day(list.date) : "", 35],
      [t`Serie`, "", 20],
      [t`Tisch`, "", 20],
      [t`Wertung`, SCORING_NAMES[list.scoring], 45],
    ];
    let left = LEFT;
    for (const [label, value, width] of fields) {
      if (!value && finished) continue;
      page.write(`${label}: ${value}`, new Box(left, top, left + width, bottom), OCCASION_SIZE);
      const indent = widthEm(page.font, `${label}: `) * OCCASION_SIZE * MM_PER_POINT;
      if (!value) page.across("hair", bottom - 1.3, left + indent, left + width);
      left += width + 4;
    }
  }
}

/**
 * Draws the headings of the columns that describe the game.
 * @type {(page: Page, columns: Columns, top: number) => void}
 */
export const drawGameHeadings = (page, columns, top) => {
  const bottom = top + COLUMN_HEADING;
  const split = bottom - SUBHEADING;
  const { number, plus, minus } = columns.at;
  page.write(t`Nr.`, new Box(number.left, split, number.right, bottom), 6, "center");
  for (const [key, { left, right }] of Object.entries(columns.at)) {
    if (key in UPWARD) page.writeUpward(UPWARD[key], new Box(left, top, right, bottom), 6.5);
  }
  page.write(t`Spielwert`, new Box(plus.left, top, minus.right, split).narrowed(0.5), 7, "center");
  page.across("hair", split, plus.left, minus.right);
  page.down("hair", minus.left, split, bottom);
  page.write("+", new Box(plus.left, split, plus.right, bottom), 8, "center");
  page.write("−", new Box(minus.left, split, minus.right, bottom), 8, "center");
};

/**
 * Draws the headings of the players' columns.
 * @type {(page: Page, columns: Columns, top: number, names: string[]) => void}
 */
export const drawPlayerHeadings = (page, columns, top, names) => {
  const bottom = top + COLUMN_HEADING;
  const split = bottom - SUBHEADING;
  names.forEach((name, player) => {
    const [left, right] = columns.ofPlayer(player);
    page.write(
      name,
      new Box(left, top + 0.4, right, split - 0.4).narrowed(0.7),
      10,
      "center",
      true,
    );
    page.across("hair", split, left, right);
    for (const [kind, label] of Object.entries({
      points: t`Punkte`,
      won: t`gew.`,
      lost: t`verl.`,
    })) {
      const column = columns.at[kind + player];
      if (!column) continue;
      const box = new Box(column.left, split, column.right, bottom).narrowed(0.2);
      page.write(label, box, 5.5, "center");
      if (kind !== "points") page.down("hair", column.left, split, bottom);
    }
  });
};
