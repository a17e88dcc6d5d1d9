// A list's result: the podium, what each person pays or gets, and who pays whom.
// The twin of app/web/lists/views/end.py.

import { t } from "../common/language.js";
import { money } from "../rules/currencies.js";
import { absent, tookPart } from "../rules/result.js";
import { points } from "../rules/words.js";
import { byRank, hasBegun, podiumView } from "./podium.js";
import { reckoningView } from "./reckoning.js";

/** @import { Result } from "../rules/types.js" */

/**
 * A running list has its money so far.
 * @param {Result} result
 * @param {boolean} [atTable] Whether the list belongs to a competition.
 */
export function endView(result, atTable = false) {
  const payments = paymentsOf(result);
  const { currency } = result.list.rules;
  const order = byRank(result).map((player) => result.players.indexOf(player));
  return {
    ...podiumView(result, atTable),
    ...reckoningView(result),
    persons: order.map((player) => person(result, player, payments.length > 0)),
    kitty: result.kitty_cents ? money(result.kitty_cents, currency) : "",
    payments,
  };
}

/**
 * The view as a short message.
 * @param {ReturnType<typeof endView>} view
 * @param {string | null | undefined} link The reading link, if there is one.
 */
export function resultText({ title, extent, headline, persons, kitty }, link) {
  const lines = [
    [title, extent].filter(Boolean).join(" · "),
    headline,
    ...persons.map(
      ({ rank, name, total, money }) =>
        `${rank} ${name} ${total}`.trimStart() + (money ? `, ${money}` : ""),
    ),
    kitty && t`Die Kasse bekommt ${kitty}`,
    link,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * His line ends with his money. In a list without money, a remark takes that place.
 * @param {Result} result
 * @param {number} index
 * @param {boolean} forMoney
 */
function person(result, index, forMoney) {
  const { name, rank, total, won, lost, money_cents, fee_cents } = result.players[index];
  const cents = money_cents - fee_cents;
  const loser = result.losers.includes(index);
  let remark = hasBegun(result) ? t`${won}\u00a0gew. · ${lost}\u00a0verl.` : "";
  if (loser) remark = t`zahlt die Runde`;
  else if (result.rows.length && absent(tookPart(result), index)) remark = t`nicht dabei`;
  return {
    rank: hasBegun(result) ? `${rank}.` : "",
    name,
    total: points(total),
    money: forMoney ? moneyWords(cents, result.list.rules.currency) : "",
    remark: forMoney ? "" : remark,
    classes: (forMoney ? cents < 0 : loser) ? "paying" : "",
  };
}

/** @type {(cents: number, currency?: string) => string} */
function moneyWords(cents, currency) {
  if (cents > 0) return t`bekommt ${money(cents, currency)}`;
  return cents ? t`zahlt ${money(-cents, currency)}` : t`zahlt nichts`;
}

/** @param {Result} result */
function paymentsOf({ payments, players, list }) {
  const { currency } = list.rules;
  return [
    ...payments.map(({ payer, payee, cents }) => ({
      words: t`${players[payer].name} zahlt an ${players[payee].name}`,
      amount: money(cents, currency),
    })),
    ...players
      .filter(({ fee_cents }) => fee_cents)
      .map(({ name, fee_cents }) => ({
        words: t`${name} zahlt in die Kasse`,
        amount: money(fee_cents, currency),
      })),
  ];
}
