// The currencies that can be named. The twin of app/rules/currencies.py.

import { pgettext, t } from "../common/language.js";
import { refuse } from "./errors.js";
import { centName } from "./house.js";
import { withUnit } from "./words.js";

/** @type {Record<string, string>} */
export const SIGNS = {
  EUR: "€",
  USD: "$",
  CAD: "$",
  AUD: "$",
  NZD: "$",
  CHF: "CHF",
  GBP: "£",
  PLN: "zł",
  DKK: "kr",
  ZAR: "R",
  NAD: "N$",
};

/**
 * The code in capitals. It is checked where it enters, so that the entry page needs no table.
 * @param {string} typed
 */
export function checkedCurrency(typed, field = "currency") {
  const [currency, codes] = [typed.toUpperCase(), Object.keys(SIGNS)];
  if (!codes.includes(currency)) refuse(field, t`Währung: Möglich sind ${codes.join(", ")}.`);
  return currency;
}

/** The sign beside a number. Letters get a space in a language that puts them first. */
export const unit = (currency = "EUR") => {
  const sign = SIGNS[currency] ?? currency;
  return /\p{L}$/u.test(sign) ? pgettext("letters beside an amount", t`${sign}`) : sign;
};

/** 1,50 $ in German, and $1.50 in English. @type {(cents: number, currency?: string) => string} */
export const money = (cents, currency) => withUnit(cents, unit(currency));

/** 0,5 Cent, or 0,5 Rappen. @type {(number: unknown, currency?: string) => string} */
export const inCents = (number, currency) =>
  centName(currency) === centName()
    ? pgettext("stake", t`${number} Cent`)
    : `${number} ${centName(currency)}`;
