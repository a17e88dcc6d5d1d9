// What starts a Bock round, and which deals it adds to the queue. The twin of app/rules/bock.py.

import { endedSchneider } from "./verdict.js";

/** @import {Deal, HouseRules, Outcome} from "./types.js" */

/** The deals that one trigger adds: B for Bock, R for Ramsch. @type {(rules: HouseRules, seats: number) => string} */
export const patternSlots = ({ bock_pattern: pattern }, seats) =>
  pattern === "alternating"
    ? "BR".repeat(seats)
    : "B".repeat(seats) + "R".repeat(pattern === "bock" ? 0 : seats);

/** @param {Deal} deal */
export const isGrandHand = (deal) => deal.kind === "game" && deal.game === "grand" && deal.hand;

/** @type {(deal: Deal, outcome: Outcome, rules: HouseRules) => boolean} */
export const startsRound = (deal, { won, value }, rules) => {
  if (deal.starts_bock) return true;
  if (deal.ramsch_slot || deal.points || !rules.bock_triggers.length) return false;
  const doublings = won === null ? 0 : (deal.doublings ?? 0);
  const met = {
    sixty: deal.kind === "game" && deal.augen === 60,
    kontra_lost: doublings >= 1 && !won,
    re: doublings >= 2,
    grand_hand: won && isGrandHand(deal),
    high_value: won && value >= rules.bock_high_value,
    all_passed: won === null,
    schneider: endedSchneider(deal),
  };
  return rules.bock_triggers.some((name) => met[name]);
};
