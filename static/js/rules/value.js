// The value of a suit game, Grand or Null, with the overbid check. The twin of app/rules/value.py.

import { pgettext, t } from "../common/language.js";
import {
  baseValue,
  declaredName,
  gameName,
  levelToReach,
  mostSpitzen,
  nullValue,
  TRUMP_GAMES,
} from "./games.js";
import { doubled, doublingNames, explained, PASSED, phrase } from "./outcome.js";
import { augenNeeded, isSchneider } from "./verdict.js";

/** @import {Deal, LostAs, Outcome, TrumpGame} from "./types.js" */
/** @typedef {Pick<Outcome, "value" | "base" | "levels" | "label" | "spoken">} Count */

/** @type {Record<string, string>} */
const LEVEL_NAMES = {
  hand: t`Hand`,
  schneider: t`Schneider`,
  schneider_announced: t`angesagt`,
  schwarz: t`Schwarz`,
  schwarz_announced: t`angesagt`,
  ouvert: t`ouvert`,
};

/**
 * What a game counts that is given up at `bid` without being played.
 * @type {(lostAs: LostAs, bid: number, grandBase: number, hand?: boolean) => number}
 */
export const givenUpValue = ({ game, spitzen }, bid, grandBase, hand) => {
  const base = baseValue(game, grandBase);
  return base * Math.max(spitzen + (hand ? 2 : 1), levelToReach(bid, base));
};

/**
 * The game to propose for an overbid Null.
 * @type {(spitzen: number, bid: number, grandBase: number, hand?: boolean) => LostAs}
 */
export const cheapestLostAs = (spitzen, bid, grandBase, hand) =>
  TRUMP_GAMES.filter((game) => spitzen <= mostSpitzen(game))
    .map((game) => ({ game, spitzen }))
    .sort(
      (a, b) => givenUpValue(a, bid, grandBase, hand) - givenUpValue(b, bid, grandBase, hand),
    )[0];

/** @type {(deal: Deal, game: TrumpGame, grandBase: number) => Count} */
const countTrumps = (deal, game, grandBase) => {
  // An announcement counts the level that it promises, whether met or missed.
  /** @type {Record<string, unknown>} */
  const met = {
    ...deal,
    schneider: deal.schneider || deal.schneider_announced || isSchneider(deal.augen ?? 60),
    schwarz: deal.schwarz || deal.schwarz_announced,
  };
  const levels = Object.keys(LEVEL_NAMES).filter((level) => met[level]);
  const base = baseValue(game, grandBase);
  const spitzen = deal.ohne
    ? pgettext("matadors", t`ohne ${deal.spitzen}`)
    : pgettext("matadors", t`mit ${deal.spitzen}`);
  const first = (deal.spitzen ?? 0) + 1;
  const value = base * (first + levels.length);
  const steps = levels.map((level, index) => `${LEVEL_NAMES[level]} ${first + index + 1}`);
  const label = phrase(
    `${declaredName(game, deal.hand, deal.ouvert)} ${spitzen}`,
    !deal.ouvert && highestLevel(deal, levels),
  );
  const counted = phrase(spitzen, pgettext("sum", t`Spiel ${first}`), ...steps);
  const spoken = pgettext("sum", t`${counted} × ${base} = ${value}`);
  return { base, value, levels, label, spoken };
};

/** @type {(deal: Deal, levels: string[]) => string} */
const highestLevel = (deal, levels) => {
  if (deal.schwarz_announced) return t`Schwarz angesagt`;
  if (deal.schneider_announced) return phrase(t`Schneider angesagt`, deal.schwarz && t`Schwarz`);
  if (deal.schwarz) return t`Schwarz`;
  return levels.includes("schneider") ? t`Schneider` : "";
};

/** @type {(deal: Deal) => Count} */
const countNull = ({ hand, ouvert }) => {
  const value = nullValue(hand, ouvert);
  const label = declaredName("null", hand, ouvert);
  const levels = [...(hand ? ["hand"] : []), ...(ouvert ? ["ouvert"] : [])];
  return { base: value, value, levels, label, spoken: `${label} = ${value}` };
};

/** @param {Deal} deal */
const augenReason = (deal) => {
  const { augen } = deal;
  if (augen == null) return "";
  if (deal.schwarz_announced) return t`Nicht alle Stiche gemacht.`;
  if (augen >= augenNeeded(deal)) return t`Mit ${augen} Augen aufgegeben.`;
  return t`${augen} Augen, nötig waren ${augenNeeded(deal)}.`;
};

/** @type {(deal: Deal, count: Count, won: boolean, reason?: string, name?: string) => Outcome} */
const declared = (deal, count, won, reason = "", name = "") => {
  const names = doublingNames(deal);
  const [worth, spoken] = doubled(count.value, count.spoken, names);
  const entry = won ? worth : -2 * worth;
  const label = phrase(count.label, ...names);
  const text = explained(name + spoken, entry, reason);
  return { ...PASSED, ...count, entry, won, label, spoken, reason, text };
};

/** @type {(deal: Deal, grandBase: number) => Outcome} */
export const gameOutcome = (deal, grandBase) => {
  const { game = "null", bid, lost_as: lostAs } = deal;
  const count = game === "null" ? countNull(deal) : countTrumps(deal, game, grandBase);
  const name = game === "null" ? "" : `${gameName(game)} `;
  if (!bid || bid <= count.value) {
    const won = deal.won ?? (deal.augen ?? 0) >= augenNeeded(deal);
    return declared(deal, count, won, won ? "" : augenReason(deal), name);
  }
  const base = lostAs ? baseValue(lostAs.game, grandBase) : Number(count.base);
  const value = lostAs
    ? givenUpValue(lostAs, bid, grandBase, deal.hand)
    : levelToReach(bid, base) * base;
  const verdict = lostAs ? t`überreizt als ${gameName(lostAs.game)}` : t`überreizt`;
  const label = phrase(count.label, t`überreizt`);
  const spoken = `${count.spoken}, ${verdict} ${value / base} × ${base} = ${value}`;
  const reason = t`Überreizt: ${bid} gereizt, das Spiel zählt nur ${count.value}.`;
  const raised = { ...count, base, value, label, spoken };
  return { ...declared(deal, raised, false, reason, name), overbid: true };
};

/** @type {(deal: Deal) => Outcome} */
export const valueOutcome = (deal) => {
  const { value = 0, won } = deal;
  const label = t`Spielwert ${value}`;
  return declared(deal, { value, base: null, levels: [], label, spoken: label }, Boolean(won));
};
