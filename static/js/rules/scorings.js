// Plain, Seeger-Fabian and Bierlachs: what a row does to each total.
// The twin of app/rules/scorings.py.

import { playing } from "./table.js";

/** @import {HouseRules, Outcome, PlayedRow, SkatList} from "./types.js" */
/** What a row adds to each total, by player; nothing for those who are away. @typedef {number[]} RowPoints */

export const GAME_BONUS = 50;
// What the others share for a lost game: 40, 30 or 24 each, by the size of the table.
export const DEFENCE_BONUS = 120;

/**
 * The entry as this list writes it down and counts it: a Bierlachs may count a loss only once.
 * @type {(outcome: Outcome, head: {scoring?: string, rules: HouseRules}) => number}
 */
export const writtenEntry = ({ entry, won }, { scoring, rules }) =>
  won === false && scoring === "bierlachs" && !rules.bierlachs_double_loss ? entry / 2 : entry;

/** @type {(row: PlayedRow, head: SkatList) => RowPoints} */
export const rowPoints = ({ table, dealer, scorers, outcome, deal }, head) => {
  const { entry, won } = outcome;
  const { scoring, rules } = head;
  let own = writtenEntry(outcome, head);
  let others = 0;
  let concerned = table;
  if (scoring === "bierlachs" && entry > 0) {
    [own, others] = [0, -entry];
    if (!rules.bierlachs_dealer_pays) concerned = playing(table, dealer);
  } else if (scoring === "seeger_fabian" && won !== null) {
    own += won ? GAME_BONUS : -GAME_BONUS;
    others = won ? 0 : DEFENCE_BONUS / table.length;
  }
  /** @type {RowPoints} */
  const gains = [];
  for (const player of table) {
    gains[player] = deal.points?.[player] ?? (concerned.includes(player) ? others : 0);
  }
  for (const player of scorers) gains[player] = own;
  return gains;
};
