// Stakes, fees, and who pays whom. The twin of app/rules/money.py.

/** @import {HouseRules, Payment} from "./types.js" */
/** @import {RowPoints} from "./scorings.js" */

/** @param {number[]} amounts */
const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * By how many points `one` is ahead of `other`, over the rows that both sat through.
 * @type {(gains: RowPoints[], one: number, other: number) => number}
 */
export const lead = (gains, one, other) =>
  total(gains.map((row) => (one in row && other in row ? row[one] - row[other] : 0)));

/**
 * So many points in cents, rounded half away from zero.
 * The stake is taken in whole hundredths of a cent, so that no fraction is ever inexact.
 * @type {(points: number, stake: number) => number}
 */
export const atStake = (points, stake) =>
  Math.sign(points) * Math.floor((Math.abs(points) * Math.round(stake * 100) + 50) / 100);

/**
 * Each player's cents. Every pair of those `present` settles by itself, so the amounts sum to zero.
 * @type {(gains: RowPoints[], players: number, stake: number, present?: Set<number>) => number[]}
 */
export const winnings = (gains, players, stake, present) => {
  const everyone = [...Array(players).keys()];
  const staking = stake ? [...(present ?? everyone)] : [];
  return everyone.map((one) =>
    staking.includes(one)
      ? total(staking.map((other) => atStake(lead(gains, one, other), stake)))
      : 0,
  );
};

/**
 * What one player owes the kitty for his lost games and the passed deals he sat through.
 * @type {(rules: HouseRules, lost: number, passed: number) => number}
 */
export const fees = ({ loss_fee_cents: scale, pass_fee_cents: passFee }, lost, passed) =>
  total(scale.slice(0, lost)) +
  Math.max(0, lost - scale.length) * (scale[scale.length - 1] ?? 0) +
  passed * passFee;

/** @type {(rules: HouseRules, rank: number) => number} */
export const rankFee = (rules, rank) => rules.rank_fee_cents?.slice(0, rank).pop() ?? 0;

/**
 * All that one who took part owes the kitty. `gap` is what his gap to the winner costs.
 * @type {(rules: HouseRules, line: {lost: number, passed: number}, rank: number, gap: number) => number}
 */
export const kittyDue = (rules, { lost, passed }, rank, gap) =>
  Math.min(
    fees(rules, lost, passed) +
      (rules.list_fee_cents ?? 0) +
      rankFee(rules, rank) +
      Math.max(gap, 0),
    rules.fee_cap_cents ?? Infinity,
  );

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
