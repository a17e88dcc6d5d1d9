// Which facts about a deal cannot both be true, and which ones imply others.

import { BASE_VALUES, checkBid, GAME_VALUES, gameName, mostSpitzen, nullValue } from "./games.js";
import { checkRange, hasRepeats, inside, listed, refuse } from "./words.js";

/** @import {Deal, TrumpGame} from "./types.js" */

export const ALL_AUGEN = 120;
const MOST_IN_SKAT = 22;
// A stored deal leaves these out when they are false, 0 or empty, and any field that is null.
const OFF_BY_DEFAULT =
  /^(starts_bock|note|ohne|hand|(schneider|schwarz)(_announced)?|ouvert|doublings|skat_augen|jungfrau|pushes|durchmarsch)$/;

/** Whether one side or the other has 30 Augen or fewer. @param {number} augen */
export const isSchneider = (augen) => augen <= 30 || augen >= 90;

/** @param {Deal} deal */
export const augenNeeded = (deal) => {
  if (deal.schwarz_announced) return ALL_AUGEN;
  return deal.schneider_announced ? 90 : 61;
};

/** @type {(game: TrumpGame, spitzen?: number | null) => void} */
const checkSpitzen = (game, spitzen) => {
  if (spitzen == null) refuse("spitzen", "Spitzen: Mit oder ohne wie viele?");
  checkRange("spitzen", `Spitzen bei ${gameName(game)}`, spitzen, 1, mostSpitzen(game));
};

/** @type {(deal: Deal, augen: number) => void} */
const checkAugen = (deal, augen) => {
  checkRange("augen", "Augen", augen, 0, ALL_AUGEN);
  if (deal.schwarz && MOST_IN_SKAT < augen && augen < ALL_AUGEN) {
    refuse("schwarz", `Schwarz: Bei ${augen} Augen haben beide Seiten einen Stich.`);
  }
  if (deal.schneider && !isSchneider(augen)) {
    refuse("schneider", `Schneider: Bei ${augen} Augen ist keine Seite Schneider.`);
  }
  const needed = augenNeeded(deal);
  if (deal.won && augen < needed) {
    refuse("augen", `Augen: ${augen} reichen nicht zum Gewinnen, nötig sind ${needed}.`);
  }
};

/** @param {Deal} deal */
const completeNull = (deal) => {
  const { bid, lost_as: lostAs } = deal;
  if (deal.won == null) {
    refuse("won", "Ergebnis: Bei Null zählen keine Augen. Gewonnen oder verloren?");
  }
  const value = nullValue(deal.hand, deal.ouvert);
  if (!bid || bid <= value) deal.lost_as = null;
  else if (lostAs) inside("lost_as", () => checkSpitzen(lostAs.game, lostAs.spitzen));
  else {
    refuse(
      "lost_as",
      `Überreizt: Dieses Null zählt nur ${value}, gereizt war ${bid}. Als welches Spiel wird es verloren?`,
    );
  }
  deal.spitzen = deal.augen = null;
  deal.ohne = deal.schneider = deal.schwarz = false;
  deal.schneider_announced = deal.schwarz_announced = false;
};

/** @param {Deal} deal */
const completeGame = (deal) => {
  const { game, bid, augen } = deal;
  if (!game || !(game === "null" || game in BASE_VALUES)) refuse("game", "Spiel: Unbekannt.");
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
    refuse("won", "Ergebnis: Bei Schwarz angesagt zählen die Stiche. Gewonnen oder verloren?");
  }
  if (augen == null) refuse("won", "Ergebnis: Bitte gewonnen, verloren oder die Augen angeben.");
};

/** @param {Deal} deal */
const completeRamsch = (deal) => {
  const { players = [], augen } = deal;
  if (!players.length) refuse("players", "Ramsch: Wer hat die meisten Augen?");
  if (hasRepeats(players)) refuse("players", "Ramsch: Ein Spieler ist doppelt genannt.");
  checkRange("pushes", "Geschoben", deal.pushes ?? 0, 0, 3);
  if (deal.durchmarsch) {
    if (players.length > 1) refuse("players", "Durchmarsch: Nur einer kann alle Stiche machen.");
    Object.assign(deal, { augen: null, skat_augen: 0, jungfrau: false });
    return;
  }
  if (augen == null) refuse("augen", "Augen: Wie viele hat der Verlierer?");
  checkRange("augen", "Augen", augen, 0, ALL_AUGEN);
  checkRange("skat_augen", "Augen im Skat", deal.skat_augen ?? 0, 0, MOST_IN_SKAT);
};

/**
 * Refuses a Ramsch whose Augen cannot add up to 120. Only the entry form asks this.
 * @param {Deal} deal
 */
export const checkPossible = ({ players = [], augen, skat_augen, jungfrau, durchmarsch }) => {
  const skat = skat_augen ?? 0;
  const losers = players.length;
  if (!losers || augen == null || durchmarsch) return;
  checkRange("skat_augen", "Augen im Skat", skat, 0, MOST_IN_SKAT);
  if ([1, 9, 16, 17, 18, 19].includes(skat)) {
    refuse("skat_augen", `Augen im Skat: Zwei Karten ergeben nie ${skat}.`);
  }
  const withTricks = jungfrau ? 2 : 3;
  if (losers > withTricks) {
    refuse("jungfrau", "Jungfrau: Wer keinen Stich hat, hat nicht die meisten Augen.");
  }
  // A Skat that is not entered may hold anything, or be part of the loser's Augen.
  const fewest = Math.ceil((ALL_AUGEN - (skat_augen ?? MOST_IN_SKAT)) / withTricks);
  const most = Math.floor((ALL_AUGEN - skat) / losers);
  const beside = listed([jungfrau ? "Jungfrau" : "", skat_augen == null ? "" : `${skat} im Skat`]);
  const label = beside ? `Augen des Verlierers bei ${beside}` : "Augen des Verlierers";
  if (fewest > most) refuse("ramsch_augen", `${label}: Ein Gleichstand geht nicht auf.`);
  checkRange("ramsch_augen", label, augen, fewest, most);
  if (losers * augen + skat === ALL_AUGEN - 1) {
    refuse("ramsch_augen", `${label}: Bei ${augen} bliebe ein einzelnes Auge übrig.`);
  }
};

/**
 * The deal as it is stored: implied levels filled in, and without what does not apply to it.
 * @type {(entered: Deal) => Deal}
 */
export const checkedDeal = (entered) => {
  const deal = { ...entered, kind: entered.kind ?? "game" };
  if (deal.kind === "game") completeGame(deal);
  else if (deal.kind === "ramsch") completeRamsch(deal);
  else if (deal.kind === "value") {
    if (!GAME_VALUES.has(deal.value ?? 0)) {
      refuse("value", `Spielwert: Kein Spiel zählt ${deal.value}.`);
    }
  } else if (deal.kind !== "passed") refuse("kind", "Spiel: Unbekannt.");
  return Object.fromEntries(
    Object.entries(deal).filter(
      ([name, value]) => value || (value != null && !OFF_BY_DEFAULT.test(name)),
    ),
  );
};
