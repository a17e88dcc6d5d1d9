// Keeps the pad consistent: a tap also ticks what it implies, and unticks what it rules out.

import { DOUBLINGS, LEVELS, nullLevels, spitzenOfTrumps } from "../forms/deal.js";
import { nullValue } from "../rules/games.js";

/** @import { HouseRules } from "../rules/types.js" */
/** @import { Typed } from "../forms/deal.js" */

// In each chain a flag implies those before it.
const CHAINS = [
  ["hand", "schneider_announced", "schwarz_announced", "ouvert"],
  ["schneider", "schwarz"],
  DOUBLINGS,
];

/**
 * The flags that cannot be set beside the rest of what is typed.
 * @param {Typed} typed
 */
export function ruledOut(typed) {
  const game = typed.get("game");
  const augen = typed.has("sixty") ? 60 : Number(typed.get("augen") || Number.NaN);
  const durchmarsch = typed.has("durchmarsch") ? ["jungfrau", "ramsch_augen", "skat_augen"] : [];
  if (game === "value") return [...LEVELS, "augen", "sixty", "bid", ...durchmarsch];
  if (game === "null") return [...LEVELS.slice(1, -1), "augen", "sixty", ...durchmarsch];
  if (augen > 22 && augen < 120) durchmarsch.push("schwarz");
  return augen > 30 && augen < 90 ? ["schneider", ...durchmarsch] : durchmarsch;
}

/**
 * Changes `typed` to fit the field that was just changed.
 * @param {Typed} typed
 * @param {Typed} before
 * @param {string} name
 * @param {HouseRules} rules
 */
export function settle(typed, before, name, rules) {
  /** @type {(flag: string, on: boolean) => void} */
  const set = (flag, on) => (on ? typed.set(flag, "y") : typed.delete(flag));
  const isNull = typed.get("game") === "null";
  if (name === "game" && isNull !== (before.get("game") === "null")) set("ouvert", false);
  if (isNull) {
    // The choice of 23, 35, 46 or 59 says the same as Hand and ouvert, so each sets the other.
    for (const other of name === "null" ? ["hand", "ouvert"] : ["null"]) typed.delete(other);
    const { hand, ouvert } = nullLevels(typed);
    typed.set("null", `${nullValue(hand, ouvert)}`);
    set("hand", hand);
    set("ouvert", ouvert);
  }
  for (const chain of isNull ? [DOUBLINGS] : CHAINS) {
    const step = chain.indexOf(name);
    if (step < 0) continue;
    const on = typed.has(name);
    for (const flag of on ? chain.slice(0, step) : chain.slice(step)) set(flag, on);
  }
  if (name === "spitzen") typed.delete("trumps");
  if (name === "trumps" || (name === "game" && typed.has("trumps"))) {
    typed.set("spitzen", `${spitzenOfTrumps(typed, rules)}`);
  }
  if (name === "slot") typed.delete("kind");
  if (name === "kind" && typed.get("kind") === "game" && typed.get("slot") === "ramsch") {
    typed.set("game", "grand");
    set("hand", true);
  }
  if (typed.get("game") === "grand" && Math.abs(Number(typed.get("spitzen"))) > 4) {
    typed.delete("spitzen");
  }
  if (name === "augen" || name === "sixty") typed.delete(name === "augen" ? "sixty" : "augen");
  // Typing Augen unticks nothing, since half a number may rule out what the whole one allows.
  if (name !== "augen") for (const flag of ruledOut(typed)) typed.delete(flag);
}
