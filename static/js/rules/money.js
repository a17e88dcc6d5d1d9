// Stakes, fees, and who pays whom. The twin of app/rules/money.py.

/** @import {HouseRules, Payment} from "./types.js" */
/** @import {RowPoints} from "./scorings.js" */

/** @param {number[]} amounts */
const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * What `one` gets from `other` over the rows that both sat through, rounded half away from zero.
 * The stake is taken in whole hundredths of a cent, so that no fraction is ever inexact.
 * @type {(gains: RowPoints[], one: number, other: number, stake: number) => number}
 */
const settled = (gains, one, other, stake) => {
  if (!stake) return 0;
  const lead = total(gains.map((row) => (one in row && other in row ? row[one] - row[other] : 0)));
  return Math.sign(lead) * Math.floor((Math.abs(lead) * Math.round(stake * 100) + 50) / 100);
};

/**
 * Each player's cents. Every pair settles by itself, so the amounts sum to zero.
 * @type {(gains: RowPoints[], players: number, stake: number) => number[]}
 */
export const winnings = (gains, players, stake) => {
  const everyone = [...Array(players).keys()];
  return everyone.map((one) => total(everyone.map((other) => settled(gains, one, other, stake))));
};

/**
 * What one player owes the kitty for his lost games and the passed deals he sat through.
 * @type {(rules: HouseRules, lost: number, passed: number) => number}
 */
export const fees = ({ loss_fee_cents: scale, pass_fee_cents: passFee }, lost, passed) =>
  total(scale.slice(0, lost)) +
  Math.max(0, lost - scale.length) * (scale[scale.length - 1] ?? 0) +
  passed * passFee;

/**
 * At most one payment fewer than there are players; debts that match are paired first.
 * @type {(owed: number[]) => Payment[]}
 */
export const payments = (owed) => {
  const found = [];
  while (owed.some(Boolean)) {
    const matched = owed.find((cents) => cents < 0 && owed.includes(-cents));
    const payer = owed.indexOf(matched ?? Math.min(...owed));
    const payee = owed.indexOf(matched ? -matched : Math.max(...owed));
    const cents = Math.min(-owed[payer], owed[payee]);
    owed[payer] += cents;
    owed[payee] -= cents;
    found.push({ payer, payee, cents });
  }
  return found;
};
