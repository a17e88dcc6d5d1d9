// Who sits where, who deals, and who sits out. The twin of app/rules/table.py.

import { t } from "../common/language.js";
import { hasRepeats, refuse } from "./errors.js";

/** @import {PlayedRow} from "./types.js" */

/** @type {(table: number[], playerCount: number) => void} */
export const checkTable = (table, playerCount) => {
  if (table.length < 3 || table.length > 5) {
    refuse("table", t`Sitzordnung: Am Tisch sitzen 3 bis 5 Spieler.`);
  }
  if (hasRepeats(table)) refuse("table", t`Sitzordnung: Ein Spieler hat zwei Plätze.`);
  if (!table.every((player) => player >= 0 && player < playerCount)) {
    refuse("table", t`Sitzordnung: Einer der Spieler steht nicht auf der Liste.`);
  }
};

/**
 * Vorhand, Mittelhand and Hinterhand. Of five, the third to the dealer's left sits out.
 * @type {(table: number[], dealer: number) => number[]}
 */
export const playing = (table, dealer) =>
  [1, 2, table.length === 5 ? 4 : 3].map(
    (step) => table[(table.indexOf(dealer) + step) % table.length],
  );

/** The table read clockwise from `first`. @type {(table: number[], first: number) => number[]} */
export const startingAt = (table, first) => {
  const seat = table.indexOf(first);
  return [...table.slice(seat), ...table.slice(0, seat)];
};

/** @type {(table: number[], last: PlayedRow) => number} */
export const nextDealer = (table, { dealer, counts, table: lastTable }) => {
  if (table.includes(dealer)) return counts ? startingAt(table, dealer)[1] : dealer;
  return startingAt(lastTable, dealer).find((player) => table.includes(player)) ?? table[0];
};
