// What a table agrees on before it plays. The twin of app/rules/house.py.

import { pgettext, t } from "../common/language.js";
import { checkRange, hasRepeats, refuse } from "./errors.js";

/** @import {HouseRules} from "./types.js" */

export const MAX_POINTS = 100000;
const MAX_CENTS = 10000;

/** @type {HouseRules} */
export const DEFAULT_RULES = {
  bierlachs_limit: 501,
  bierlachs_double_loss: true,
  bierlachs_dealer_pays: false,
  kontra: false,
  ramsch: false,
  jacks_only: false,
  ramsch_skat: "added",
  ramsch_cap: null,
  bock_rounds: false,
  bock_triggers: [],
  bock_pattern: "bock",
  bock_high_value: 100,
  grand_base: 24,
  stake_cents: 0,
  loss_fee_cents: [],
  pass_fee_cents: 0,
};

// A list leaves these out while they have their default, since earlier releases don't know them.
export const ADDED_RULES = {
  stake_mode: "pairs",
  list_fee_cents: 0,
  rank_fee_cents: /** @type {number[]} */ ([]),
  fee_cap_cents: /** @type {number | null} */ (null),
  currency: "EUR",
};

/** @type {<T extends object>(rules?: T) => typeof ADDED_RULES & T} */
export const withAdded = (rules) => /** @type {any} */ ({ ...ADDED_RULES, ...rules });

/** The rules as a list holds them. @type {(entered?: Partial<HouseRules>) => HouseRules} */
export const storedRules = (entered) => {
  /** @type {any} */
  const rules = { ...DEFAULT_RULES, ...entered };
  for (const [name, usual] of Object.entries(ADDED_RULES)) {
    if (`${rules[name]}` === `${usual}`) delete rules[name];
  }
  return rules;
};

/** What a hundredth is called. All else is in currencies.js, which the entry page does not load. */
export const centName = (currency = "") =>
  ({
    CHF: pgettext("unit", t`Rappen`),
    GBP: pgettext("unit", t`Pence`),
    PLN: pgettext("unit", t`Groszy`),
    DKK: pgettext("unit", t`Øre`),
  })[currency] ?? pgettext("unit", t`Cent`);

/** @param {HouseRules} rules */
export const checkHouseRules = (rules) => {
  const stake = rules.stake_cents;
  const cent = centName(rules.currency);
  /** @type {(field: string, label: string, fees: number[], most?: number, highest?: number) => void} */
  const checkFees = (field, label, fees, most = 1, highest = MAX_CENTS) => {
    if (fees.length > most) refuse(field, t`${label}: Höchstens ${most} Beträge sind möglich.`);
    for (const fee of fees) {
      checkRange(field, pgettext("unit", t`${label} in ${cent}`), fee, 0, highest);
    }
  };
  checkRange("bierlachs_limit", t`Bierlachs-Grenze`, rules.bierlachs_limit, 1, MAX_POINTS);
  checkRange("bock_high_value", t`Hoher Spielwert`, rules.bock_high_value, 1, MAX_POINTS);
  checkRange("ramsch_cap", t`Ramsch-Obergrenze`, rules.ramsch_cap ?? 1, 1, MAX_POINTS);
  if (hasRepeats(rules.bock_triggers)) {
    refuse("bock_triggers", t`Bockrunden: Ein Auslöser ist doppelt genannt.`);
  }
  if (!(stake >= 0 && stake <= MAX_CENTS)) {
    refuse("stake_cents", t`Einsatz: Möglich sind 0 bis ${MAX_CENTS} ${cent} je Punkt.`);
  }
  if (Math.round(stake * 100) / 100 !== stake) {
    refuse("stake_cents", t`Einsatz: Höchstens zwei Nachkommastellen sind möglich.`);
  }
  checkFees("loss_fee_cents", t`Verlustgeld`, rules.loss_fee_cents, 20);
  checkFees("pass_fee_cents", t`Passgeld`, [rules.pass_fee_cents]);
  checkFees("list_fee_cents", t`Listengeld`, [rules.list_fee_cents ?? 0]);
  checkFees("rank_fee_cents", t`Platzgeld`, rules.rank_fee_cents ?? [], 8);
  checkFees("fee_cap_cents", t`Höchstbetrag`, [rules.fee_cap_cents ?? 0], 1, 100000);
};
