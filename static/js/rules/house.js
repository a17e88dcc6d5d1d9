// What a table agrees on before it plays. The twin of app/rules/house.py.

import { checkRange, hasRepeats, refuse } from "./errors.js";

/** @import {HouseRules} from "./types.js" */

const MAX_POINTS = 100000;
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

/** @param {HouseRules} rules */
export const checkHouseRules = (rules) => {
  const { stake_cents: stake, loss_fee_cents: fees } = rules;
  checkRange("bierlachs_limit", "Bierlachs-Grenze", rules.bierlachs_limit, 1, MAX_POINTS);
  checkRange("bock_high_value", "Hoher Spielwert", rules.bock_high_value, 1, MAX_POINTS);
  checkRange("ramsch_cap", "Ramsch-Obergrenze", rules.ramsch_cap ?? 1, 1, MAX_POINTS);
  if (hasRepeats(rules.bock_triggers)) {
    refuse("bock_triggers", "Bockrunden: Ein Auslöser ist doppelt genannt.");
  }
  if (!(stake >= 0 && stake <= MAX_CENTS)) {
    refuse("stake_cents", `Einsatz: Möglich sind 0 bis ${MAX_CENTS} Cent je Punkt.`);
  }
  if (Math.round(stake * 100) / 100 !== stake) {
    refuse("stake_cents", "Einsatz: Höchstens zwei Nachkommastellen sind möglich.");
  }
  if (fees.length > 20) refuse("loss_fee_cents", "Verlustgeld: Höchstens 20 Beträge sind möglich.");
  for (const fee of fees) checkRange("loss_fee_cents", "Verlustgeld in Cent", fee, 0, MAX_CENTS);
  checkRange("pass_fee_cents", "Passgeld in Cent", rules.pass_fee_cents, 0, MAX_CENTS);
};
