// Which facts about a deal cannot both be true, and which ones imply others.
// The twin of app/rules/verdict.py.

import { t } from "../common/language.js";
import { checkRange, inside, refuse } from "./errors.js";
import { BASE_VALUES, checkBid, gameName, mostSpitzen, nullValue } from "./games.js";

/** @import {Deal, TrumpGame} from "./types.js" */

export const ALL_AUGEN = 120;
export const MOST_IN_SKAT = 22;

/** Whether one side or the other has 30 Augen or fewer. @param {number} augen */
export const isSchneider = (augen) => augen <= 30 || augen >= 90;

/** @param {Deal} deal */
export const augenNeeded = (deal) => {
  if (deal.schwarz_announced) return ALL_AUGEN;
  return deal.schneider_announced ? 90 : 61;
};

/** Whether either side was Schneider. A missed announcement only counts as if. @param {Deal} deal */
export const endedSchneider = ({ kind, augen, schneider, schneider_announced, won }) =>
  kind === "game" &&
  (augen == null ? schneider || (schneider_announced && won) : isSchneider(augen));

/** @type {(game: TrumpGame, spitzen?: number | null) => void} */
const checkSpitzen = (game, spitzen) => {
  if (spitzen == null) refuse("spitzen", t`Spitzen: Mit oder ohne wie viele?`);
  checkRange("spitzen", t`Spitzen bei ${gameName(game)}`, spitzen, 1, mostSpitzen(game));
};

/** @type {(deal: Deal, augen: number) => void} */
const checkAugen = (deal, augen) => {
  checkRange("augen", t`Augen`, augen, 0, ALL_AUGEN);
  if (deal.schwarz && MOST_IN_SKAT < augen && augen < ALL_AUGEN) {
    refuse("schwarz", t`Schwarz: Bei ${augen} Augen haben beide Seiten einen Stich.`);
  }
  if (deal.schneider && !isSchneider(augen)) {
    refuse("schneider", t`Schneider: Bei ${augen} Augen ist keine Seite Schneider.`);
  }
  const needed = augenNeeded(deal);
  if (deal.won && augen < needed) {
    refuse("augen", t`Augen: ${augen} reichen nicht zum Gewinnen, nötig sind ${needed}.`);
  }
};

/** @param {Deal} deal */
const completeNull = (deal) => {
  const { bid, lost_as: lostAs } = deal;
  if (deal.won == null) {
    refuse("won", t`Ergebnis: Bei Null zählen keine Augen. Gewonnen oder verloren?`);
  }
  const value = nullValue(deal.hand, deal.ouvert);
  if (!bid || bid <= value) deal.lost_as = null;
  else if (lostAs) inside("lost_as", () => checkSpitzen(lostAs.game, lostAs.spitzen));
  else {
    refuse(
      "lost_as",
      t`Überreizt: Dieses Null zählt nur ${value}, gereizt war ${bid}. Als welches Spiel wird es verloren?`,
    );
  }
  deal.spitzen = deal.augen = null;
  deal.ohne = deal.schneider = deal.schwarz = false;
  deal.schneider_announced = deal.schwarz_announced = false;
};

/** @param {Deal} deal */
const completeGame = (deal) => {
  const { game, bid, augen } = deal;
  if (!game || !(game === "null" || game in BASE_VALUES)) refuse("game", t`Spiel: Unbekannt.`);
  checkBid(bid);
  if (game === "null") return completeNull(deal);
  checkSpitzen(game, deal.spitzen);
  deal.schwarz_announced ||= deal.ouvert;
  deal.schneider_announced ||= deal.schwarz_announced;
  deal.hand ||= deal.schneider_announced;
  deal.schneider ||= deal.schwarz;
  deal.lost_as = null;
  if (augen != null) checkAugen(deal, augen);
  if (deal.won != null) return;
  if (deal.schwarz_announced) {
    refuse("won", t`Ergebnis: Bei Schwarz angesagt zählen die Stiche. Gewonnen oder verloren?`);
  }
  if (augen == null) refuse("won", t`Ergebnis: Bitte gewonnen, verloren oder die Augen angeben.`);
};

/**
 * The game with its implied levels filled in, and without what does not apply to it.
 * @type {(entered: Deal) => Deal}
 */
export const checkedGame = (entered) => {
  const deal = { ...entered };
  completeGame(deal);
  return deal;
};
