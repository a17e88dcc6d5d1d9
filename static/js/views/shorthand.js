// A game in the few signs that fit a line of the whole list.
// The twin of app/web/lists/views/shorthand.py.

import { pgettext, t } from "../common/language.js";

/** @import { Result } from "../rules/types.js" */
/** @typedef {Result["rows"][number]} Row */

/** @type {Record<string, string>} */
const LETTERS = { grand: "G", null: "N" };
const DOUBLINGS = ["", "K", "Re", "Su", "Hi"];

/** @param {Row} row */
export function shorthandView({ deal, outcome }) {
  if (deal.kind === "passed") return view("", "", [pgettext("shorthand", t`Passe`)]);
  if (deal.kind === "points") return view("", "", [t`Punkte`]);
  const doubled = [DOUBLINGS[deal.doublings ?? 0], deal.bock && "B"];
  if (deal.kind === "ramsch") {
    const name = deal.durchmarsch ? "Durchmarsch" : "Ramsch";
    return view("", "", [name, deal.jungfrau && "J", ...doubled]);
  }
  if (deal.kind === "value") return view("", "", [t`Spiel`, ...doubled]);
  const game = String(deal.game);
  const spitzen =
    game !== "null" && (deal.ohne ? pgettext("shorthand", t`o.${deal.spitzen}`) : deal.spitzen);
  const overbid = outcome.overbid && pgettext("shorthand", t`Ü`);
  const marks = [spitzen, ...levels(deal, outcome.levels), overbid, ...doubled];
  const letter = LETTERS[game] ?? "";
  return view(letter ? "" : game, letter, marks);
}

/**
 * @param {string} suit
 * @param {string} letter
 * @param {unknown[]} marks
 */
const view = (suit, letter, marks) => ({
  suit: suit ? `suit ${suit}` : "no-suit",
  symbol: suit ? `#suit-${suit}` : null,
  letter,
  marks: marks.filter(Boolean).join(" "),
});

/**
 * Leaves out the levels that a higher one implies, as the game's label does.
 * @param {Row["deal"]} deal
 * @param {string[]} counted
 */
function levels(deal, counted) {
  const hand = deal.hand && "H";
  if (deal.game === "null") return [deal.ouvert && "O", hand];
  if (deal.ouvert) return ["O"];
  if (deal.schwarz_announced) return [hand, "Sz!"];
  if (deal.schneider_announced) return [hand, "S!", deal.schwarz && "Sz"];
  return [hand, deal.schwarz ? "Sz" : counted.includes("schneider") && "S"];
}
