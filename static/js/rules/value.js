// What one deal is worth, and why.

import { baseValue, gameName, levelToReach, mostSpitzen, nullValue, TRUMP_GAMES } from "./games.js";
import { ALL_AUGEN, augenNeeded, checkedDeal, isSchneider } from "./verdict.js";
import { checkRange, signed } from "./words.js";

/** @import {Deal, HouseRules, LostAs, Outcome, TrumpGame} from "./types.js" */
/** @typedef {Pick<Outcome, "value" | "base" | "levels" | "label" | "spoken">} Count */

export const DOUBLING_NAMES = ["Kontra", "Re", "Supra", "Hirsch"];

/** @type {Record<string, string>} */
const LEVEL_NAMES = {
  hand: "Hand",
  schneider: "Schneider",
  schneider_announced: "angesagt",
  schwarz: "Schwarz",
  schwarz_announced: "angesagt",
  ouvert: "ouvert",
};

/** @type {Outcome} */
const PASSED = {
  value: 0,
  entry: 0,
  won: null,
  overbid: false,
  base: null,
  levels: [],
  label: "eingepasst",
  spoken: "",
  reason: "",
  text: "Eingepasst",
};

/** @type {(...words: unknown[]) => string} */
const phrase = (...words) => words.filter(Boolean).join(", ");

/** @param {Deal} deal */
const doublingNames = ({ doublings = 0, bock }) => {
  checkRange("doublings", "Kontra und Re", doublings, 0, DOUBLING_NAMES.length);
  return DOUBLING_NAMES.slice(0, doublings).concat(bock ? "Bock" : []);
};

/**
 * The value doubled once for each name, and the sum spoken on: 30, Kontra 60, Bock 120.
 * @type {(value: number, spoken: string, names: string[]) => [number, string]}
 */
const doubled = (value, spoken, names) => [
  value * 2 ** names.length,
  phrase(spoken, ...names.map((name, index) => `${name} ${value * 2 ** (index + 1)}`)),
];

/** @type {(sum: string, entry: number, reason?: string) => string} */
const explained = (sum, entry, reason) =>
  phrase(sum, entry <= 0 && `verloren ${signed(entry)}`) + (reason ? `. ${reason}` : "");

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
  const spitzen = `${deal.ohne ? "ohne" : "mit"} ${deal.spitzen}`;
  const first = (deal.spitzen ?? 0) + 1;
  const value = base * (first + levels.length);
  const steps = levels.map((level, index) => `${LEVEL_NAMES[level]} ${first + index + 1}`);
  const label = deal.ouvert
    ? `${gameName(game)} ouvert ${spitzen}`
    : phrase(`${gameName(game)}${deal.hand ? " Hand" : ""} ${spitzen}`, highestLevel(deal, levels));
  const counted = phrase(spitzen, `Spiel ${first}`, ...steps);
  const spoken = `${counted} × ${base} = ${value}`;
  return { base, value, levels, label, spoken };
};

/** @type {(deal: Deal, levels: string[]) => string} */
const highestLevel = (deal, levels) => {
  if (deal.schwarz_announced) return "Schwarz angesagt";
  if (deal.schneider_announced) return phrase("Schneider angesagt", deal.schwarz && "Schwarz");
  if (deal.schwarz) return "Schwarz";
  return levels.includes("schneider") ? "Schneider" : "";
};

/** @type {(deal: Deal) => Count} */
const countNull = ({ hand, ouvert }) => {
  const value = nullValue(hand, ouvert);
  const label = `Null${ouvert ? " ouvert" : ""}${hand ? " Hand" : ""}`;
  const levels = [...(hand ? ["hand"] : []), ...(ouvert ? ["ouvert"] : [])];
  return { base: value, value, levels, label, spoken: `${label} = ${value}` };
};

/** @param {Deal} deal */
const augenReason = (deal) => {
  const { augen } = deal;
  if (augen == null) return "";
  if (deal.schwarz_announced) return "Nicht alle Stiche gemacht.";
  if (augen >= augenNeeded(deal)) return `Mit ${augen} Augen aufgegeben.`;
  return `${augen} Augen, nötig waren ${augenNeeded(deal)}.`;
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
const gameOutcome = (deal, grandBase) => {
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
  const countedAs = lostAs ? `als ${gameName(lostAs.game)} ` : "";
  const label = `${count.label}, überreizt`;
  const spoken = `${count.spoken}, überreizt ${countedAs}${value / base} × ${base} = ${value}`;
  const reason = `Überreizt: ${bid} gereizt, das Spiel zählt nur ${count.value}.`;
  const raised = { ...count, base, value, label, spoken };
  return { ...declared(deal, raised, false, reason, name), overbid: true };
};

/** @type {(deal: Deal) => Outcome} */
const valueOutcome = (deal) => {
  const { value = 0, won } = deal;
  const label = `Spielwert ${value}`;
  return declared(deal, { value, base: null, levels: [], label, spoken: label }, Boolean(won));
};

/** @type {(deal: Deal, rules: HouseRules) => Outcome} */
const ramschOutcome = (deal, { ramsch_skat: skatRule, ramsch_cap: cap }) => {
  const { skat_augen: skat = 0, pushes = 0, durchmarsch } = deal;
  const augen = deal.augen ?? ALL_AUGEN;
  const called = doublingNames(deal);
  const subtracted = skatRule === "subtracted";
  const value = Math.max(0, subtracted ? augen - skat : augen + skat);
  const withSkat = skat ? ` ${subtracted ? "−" : "+"} Skat ${skat} = ${value}` : "";
  const jungfrau = deal.jungfrau ? ["Jungfrau"] : [];
  let [worth, spoken] = doubled(
    value,
    durchmarsch ? `Durchmarsch ${value}` : `Ramsch ${augen} Augen${withSkat}`,
    [...jungfrau, ...Array(pushes).fill("geschoben"), ...called],
  );
  if (!durchmarsch && cap && worth > cap) {
    worth = cap;
    spoken += `, höchstens ${cap}`;
  }
  // 0 - worth, because -worth can be a negative zero.
  const entry = durchmarsch ? worth : 0 - worth;
  const name = durchmarsch ? "Durchmarsch" : `Ramsch, ${value} Augen`;
  const label = phrase(name, ...jungfrau, pushes && `${pushes}× geschoben`, ...called);
  return { ...PASSED, value, entry, label, spoken, text: explained(spoken, entry) };
};

/**
 * A deal by itself, whoever played it: as it is stored, and what it is worth.
 * @type {(entered: Deal, rules: HouseRules) => [Deal, Outcome]}
 */
export const counted = (entered, rules) => {
  const deal = checkedDeal(entered);
  if (deal.kind === "game") return [deal, gameOutcome(deal, rules.grand_base)];
  if (deal.kind === "ramsch") return [deal, ramschOutcome(deal, rules)];
  return [deal, deal.kind === "value" ? valueOutcome(deal) : PASSED];
};
