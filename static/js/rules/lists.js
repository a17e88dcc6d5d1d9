// A list's head: who plays, where they sit, and what they have agreed.
// The twin of app/rules/lists.py.

import { t } from "../common/language.js";
import { checkRange, inside, refuse } from "./errors.js";
import { checkHouseRules, storedRules } from "./house.js";
import { checkTable, startingAt } from "./table.js";
import { cleanNames, cleanText } from "./words.js";

/** @import {ListDocument, Scoring, SkatList, Totals} from "./types.js" */

export const MAX_DEALS = 1000;
export const MAX_PLAYERS = 8;

export const SCORING_NAMES = {
  plain: t`Einfach`,
  seeger_fabian: t`Seeger-Fabian`,
  bierlachs: t`Bierlachs`,
};

/** Who sits at the table now, clockwise. @param {ListDocument} list */
export const seated = (list) => list.table ?? [...list.players.keys()];

/** @type {(list: SkatList, totals: Totals[]) => void} */
const checkTotals = (list, totals) => {
  if (list.deals.length) {
    refuse("totals", t`Summen: Eine Liste hat entweder Summen oder einzelne Spiele.`);
  }
  if (list.scoring === "bierlachs") {
    refuse("totals", t`Summen: Bierlachs lässt sich nur aus einzelnen Spielen rechnen.`);
  }
  if (
    totals.length !== list.players.length ||
    totals.some(
      (line, player) =>
        !seated(list).includes(player) && (line.game_points || line.won || line.lost),
    )
  ) {
    refuse("totals", t`Summen: Jeder Spieler braucht eine Zeile und einen Platz.`);
  }
  for (const [index, line] of totals.entries()) {
    inside(`totals.${index}`, () => {
      checkRange("game_points", t`Spielpunkte`, line.game_points, -1e6, 1e6);
      checkRange("won", t`Gewonnene Spiele`, line.won, 0, MAX_DEALS);
      checkRange("lost", t`Verlorene Spiele`, line.lost, 0, MAX_DEALS);
    });
  }
};

/**
 * The list with its defaults filled in, all but its deals checked, and its words cleaned.
 * @type {(entered: ListDocument) => SkatList}
 */
export const checkedHead = (entered) => {
  /** @type {SkatList} */
  const list = {
    format: 1,
    title: "",
    date: null,
    scoring: "plain",
    length: null,
    deals: [],
    ...entered,
    rules: storedRules(entered.rules),
  };
  for (const key of /** @type {const} */ (["table", "agreed_length", "totals"])) {
    if (list[key] == null) delete list[key];
  }
  if (list.players.length < 3 || list.players.length > MAX_PLAYERS) {
    refuse("players", t`Spieler: Eine Liste hat 3 bis ${MAX_PLAYERS} Namen.`);
  }
  list.players = cleanNames(list.players);
  list.title = cleanText("title", t`Titel`, list.title, 100);
  checkTable(seated(list), list.players.length);
  checkRange("length", t`Anzahl der Spiele`, list.length ?? 1, 1, MAX_DEALS);
  checkRange("agreed_length", t`Vereinbarte Spiele`, list.agreed_length ?? 0, 0, MAX_DEALS);
  inside("rules", () => checkHouseRules(list.rules));
  if (list.deals.length > MAX_DEALS) {
    refuse("deals", t`Spiele: Eine Liste fasst höchstens ${MAX_DEALS}.`);
  }
  if (list.totals) checkTotals(list, list.totals);
  return list;
};

/** @type {(scoring: Scoring, seats: number) => number | null} */
export const usualLength = (scoring, seats) => (scoring === "bierlachs" ? null : 12 * seats);

/**
 * The list cut short or drawn out to `length`, remembering what was agreed.
 * @type {(list: SkatList, length: number) => SkatList}
 */
export const endingAt = (list, length) => ({
  ...list,
  length,
  agreed_length: list.agreed_length ?? list.length ?? 0,
});

/**
 * An empty list for those who sit at the table now, under the same agreements.
 * @type {(list: SkatList, firstDealer: number, date: string) => SkatList}
 */
export const nextList = (list, firstDealer, date) => ({
  format: 1,
  title: list.title,
  date,
  players: startingAt(seated(list), firstDealer).map((player) => list.players[player]),
  scoring: list.scoring,
  length: (list.agreed_length ?? list.length) || null,
  rules: list.rules,
  deals: [],
});
