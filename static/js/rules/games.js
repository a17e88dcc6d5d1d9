// The six games, their base values, and the numbers that can be bid.
// The twin of app/rules/games.py.

import { t } from "../common/language.js";
import { refuse } from "./errors.js";

/** @import {Game, TrumpGame} from "./types.js" */

export const BASE_VALUES = { karo: 9, herz: 10, pik: 11, kreuz: 12, grand: 24 };
export const TRUMP_GAMES = /** @type {TrumpGame[]} */ (Object.keys(BASE_VALUES));
export const NULL_VALUES = [23, 35, 46, 59];
const LEVELS_BEYOND_SPITZEN = 7;

const NAMES = {
  karo: t`Karo`,
  herz: t`Herz`,
  pik: t`Pik`,
  kreuz: t`Kreuz`,
  grand: t`Grand`,
  null: t`Null`,
};

/** @param {Game} game */
export const gameName = (game) => NAMES[game];

/**
 * As in "Null ouvert Hand". Any other ouvert game is a Hand game without saying so.
 * @type {(game: Game, hand?: boolean, ouvert?: boolean) => string}
 */
export const declaredName = (game, hand, ouvert) =>
  [NAMES[game], ouvert && t`ouvert`, hand && (game === "null" || !ouvert) && t`Hand`]
    .filter(Boolean)
    .join(" ");

/** @type {(game: TrumpGame, grandBase: number) => number} */
export const baseValue = (game, grandBase) => (game === "grand" ? grandBase : BASE_VALUES[game]);

/** @type {(hand?: boolean, ouvert?: boolean) => number} */
export const nullValue = (hand, ouvert) => NULL_VALUES[(hand ? 1 : 0) + (ouvert ? 2 : 0)];

/** @type {(game: TrumpGame) => number} */
export const mostSpitzen = (game) => (game === "grand" ? 4 : 11);

/** @type {(bid: number, base: number) => number} */
export const levelToReach = (bid, base) => Math.ceil(bid / base);

/** @type {(base: number, topLevel: number) => number[]} */
const multiples = (base, topLevel) =>
  Array.from({ length: topLevel - 1 }, (_, index) => base * (index + 2));

export const BIDS = [
  ...new Set(
    TRUMP_GAMES.flatMap((game) =>
      multiples(BASE_VALUES[game], mostSpitzen(game) + LEVELS_BEYOND_SPITZEN),
    ).concat(NULL_VALUES),
  ),
].sort((a, b) => a - b);

// More numbers than the bids: an overbid game counts as any multiple of its base value.
export const GAME_VALUES = new Set(
  [...Object.values(BASE_VALUES), 20]
    .flatMap((base) => multiples(base, levelToReach(Math.max(...BIDS), base)))
    .concat(NULL_VALUES),
);

/** @param {number | null} [bid] */
export const checkBid = (bid) => {
  if (bid != null && !BIDS.includes(bid)) {
    refuse("bid", t`Reizwert: ${bid} kann nicht gereizt werden (18, 20, 22, 23, 24 …).`);
  }
};
