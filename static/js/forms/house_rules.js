// The scoring and the house rules in a form. The twin of app/web/lists/forms/house_rules.py.

import { decimal, t } from "../common/language.js";
import { checkedCurrency, money, unit } from "../rules/currencies.js";
import { RuleError, refuse } from "../rules/errors.js";
import { centName, DEFAULT_RULES, storedRules } from "../rules/house.js";
import { parseFees, parseStake } from "./money.js";
import { readNumber } from "./numbers.js";
import { withPlainUnits } from "./units.js";

/** @import { HouseRules, Scoring } from "../rules/types.js" */
/** @typedef {{scoring: Scoring, rules: HouseRules}} Agreed */

const SWITCHES = ["kontra", "ramsch", "jacks_only", "bock_rounds", "bierlachs_dealer_pays"];
const NUMBERS = {
  bock_high_value: t`Hoher Spielwert`,
  ramsch_cap: t`Ramsch-Obergrenze`,
  bierlachs_limit: t`Bierlachs-Grenze`,
};
// Each checkbox, and the value that its rule has when it is ticked.
const TICKED = Object.entries({
  ...Object.fromEntries(SWITCHES.map((name) => [name, true])),
  grand_base: 20,
  ramsch_skat: "subtracted",
  bierlachs_double_loss: false,
  stake_mode: "to_kitty",
});
export const TRIGGERS = [
  "sixty",
  "kontra_lost",
  "re",
  "grand_hand",
  "high_value",
  "all_passed",
  "schneider",
];

/**
 * The scoring and the rules as typed. `score` checks their ranges.
 * @param {URLSearchParams} typed
 * @returns {Agreed}
 */
export function readRules(typed) {
  /** @type {any} */
  const rules = { ...DEFAULT_RULES };
  for (const [name, value] of TICKED) if (typed.get(name)) rules[name] = value;
  for (const [name, label] of Object.entries(NUMBERS)) {
    rules[name] = readNumber(typed, name, label) ?? rules[name];
  }
  rules.bock_triggers = TRIGGERS.filter((name) => typed.getAll("bock_triggers").includes(name));
  rules.bock_pattern = typed.get("bock_pattern") || "bock";
  rules.currency = readCurrency(typed);
  rules.stake_cents = readMoney(typed, "stake_cents", t`Einsatz`, parseStake);
  rules.loss_fee_cents = readMoney(typed, "loss_fee_cents", t`Verlustgeld`, parseFees);
  rules.pass_fee_cents = readAmount(typed, "pass_fee_cents", t`Passgeld`) ?? 0;
  // For a whole list, 20 is as likely to mean euros as cents.
  rules.list_fee_cents = readAmount(typed, "list_fee_cents", t`Listengeld`, 100) ?? 0;
  rules.rank_fee_cents = readMoney(typed, "rank_fee_cents", t`Platzgeld`, parseFees);
  rules.fee_cap_cents = readAmount(typed, "fee_cap_cents", t`Höchstbetrag`, 100);
  const scoring = /** @type {Scoring} */ (typed.get("scoring") || "plain");
  return { scoring, rules: storedRules(rules) };
}

/** @param {URLSearchParams} typed */
const readCurrency = (typed) => checkedCurrency(typed.get("currency") || "EUR");

/** By field, the hints that name a unit. @param {string} currency */
export function moneyHints(currency) {
  const [cent, sign] = [centName(currency), unit(currency)];
  return {
    stake_cents: t`${cent[0].toUpperCase() + cent.slice(1)} je Punkt, etwa 0,5 oder 1/4.`,
    loss_fee_cents: t`In die Kasse, je verlorenes Spiel. Gestaffelt in ${cent}: 50, 50, 50, 100. Der letzte Betrag gilt weiter.`,
    list_fee_cents: t`In die Kasse, je Spieler und Liste, etwa 2\u00a0${sign}.`,
    rank_fee_cents: t`In die Kasse, vom ersten Platz an, in ${cent}: 0, 50, 100. Der letzte Betrag gilt weiter.`,
    fee_cap_cents: t`Mehr zahlt niemand je Liste in die Kasse, etwa 5\u00a0${sign}. Leer: keine Grenze.`,
  };
}

/** @type {(typed: URLSearchParams, name: string, label: string, plainFrom?: number) => number | null} */
const readAmount = (typed, name, label, plainFrom) => {
  const [cents = null, ...more] = readMoney(typed, name, label, (text, currency) =>
    parseFees(text, currency, plainFrom),
  );
  if (more.length) refuse(name, [label, t`Bitte nur einen Betrag eingeben.`].join(": "));
  return cents;
};

/** @type {<T>(typed: URLSearchParams, name: string, label: string, parse: (text: string, currency: string) => T) => T} */
const readMoney = (typed, name, label, parse) => {
  try {
    const currency = readCurrency(typed);
    return parse(withPlainUnits(typed.get(name) ?? "", currency), currency);
  } catch (error) {
    throw error instanceof RuleError ? new RuleError(name, `${label}: ${error.message}`) : error;
  }
};

/**
 * The form's fields for a scoring and its rules: the reverse of `readRules`.
 * @param {Agreed} agreed
 */
export function ruleFields({ scoring, rules }) {
  /** @type {Record<string, unknown>} */
  const values = { ...rules };
  const { currency = "EUR" } = rules;
  const amount = (/** @type {number} */ cents) => money(cents, currency);
  const fields = [
    ["scoring", scoring],
    ...TICKED.map(([name, value]) => [name, values[name] === value ? "y" : ""]),
    ...TRIGGERS.filter((name) => rules.bock_triggers.some((agreed) => agreed === name)).map(
      (name) => ["bock_triggers", name],
    ),
    ["bock_pattern", rules.bock_pattern],
    ...Object.keys(NUMBERS).map((name) => [name, `${values[name] ?? ""}`]),
    ["stake_cents", decimal(rules.stake_cents || "")],
    ["loss_fee_cents", rules.loss_fee_cents.map(amount).join("; ")],
    ["pass_fee_cents", rules.pass_fee_cents ? amount(rules.pass_fee_cents) : ""],
    ["list_fee_cents", rules.list_fee_cents ? amount(rules.list_fee_cents) : ""],
    ["rank_fee_cents", rules.rank_fee_cents?.map(amount).join("; ") ?? ""],
    ["fee_cap_cents", rules.fee_cap_cents == null ? "" : amount(rules.fee_cap_cents)],
    ["currency", currency === "EUR" ? "" : currency],
  ];
  return new URLSearchParams(fields.filter(([, value]) => value));
}
