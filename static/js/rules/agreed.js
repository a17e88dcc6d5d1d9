// What a table has agreed on, in short phrases. The twin of app/rules/agreed.py.

import { decimal, pgettext, t } from "../common/language.js";
import { inCents, money } from "./currencies.js";
import { listed } from "./words.js";

/** @import {BockTrigger, HouseRules, SkatList} from "./types.js" */

const ROUNDS = {
  bock: t`Bockrunde`,
  bock_then_ramsch: t`Bockrunde, dann Ramschrunde`,
  alternating: t`Bock und Ramsch im Wechsel`,
};

/** @param {HouseRules} rules */
const bockRounds = (rules) => {
  const causes = Object.entries({
    sixty: "60:60",
    kontra_lost: t`verlorenem Spiel mit Kontra`,
    re: "Re",
    grand_hand: t`gewonnenem Grand Hand`,
    high_value: t`gewonnenem Spiel ab ${rules.bock_high_value}`,
    all_passed: t`eingepasstem Spiel`,
    schneider: t`Schneider`,
  }).filter(([trigger]) => rules.bock_triggers.includes(/** @type {BockTrigger} */ (trigger)));
  const rounds = ROUNDS[rules.bock_pattern];
  return causes.length
    ? pgettext("bock", t`${rounds} nach ${listed(causes.map(([, words]) => words))}`)
    : pgettext("bock", t`${rounds} nach Ansage`);
};

/**
 * The fees, named only where the amount changes: 0,50 €, ab dem 4. Spiel 1,00 €.
 * @param {number[]} fees
 * @param {(number: number, fee: string) => string} step
 * @param {string} currency
 */
const feeScale = (fees, step, currency) =>
  fees
    .flatMap((fee, index) =>
      fee === fees[index - 1]
        ? []
        : index
          ? step(index + 1, money(fee, currency))
          : money(fee, currency),
    )
    .join(", ");

/** @type {(number: number, fee: string) => string} */
const fromLoss = (number, fee) => t`ab dem ${number}. Spiel ${fee}`;

/** @type {(number: number, fee: string) => string} */
const fromRank = (number, fee) => t`ab dem ${number}. Platz ${fee}`;

/**
 * Each house rule that differs from tournament Skat or applies to the list's scoring.
 * @type {(list: SkatList) => string[]}
 */
export const agreedRules = ({ rules, scoring, players, deals }) => {
  const bierlachs = scoring === "bierlachs";
  const bock = rules.bock_rounds || rules.bock_triggers.length;
  const ramsch =
    rules.ramsch ||
    (bock && rules.bock_pattern !== "bock") ||
    deals.some((deal) => deal.kind === "ramsch");
  const { currency = "EUR" } = rules;
  const stake = inCents(decimal(rules.stake_cents), currency);
  return [
    bierlachs && t`Bierlachs bis ${rules.bierlachs_limit}`,
    bierlachs &&
      (rules.bierlachs_double_loss
        ? t`Verlorene Spiele zählen doppelt`
        : t`Verlorene Spiele zählen einfach`),
    bierlachs &&
      players.length > 3 &&
      (rules.bierlachs_dealer_pays ? t`Wer aussetzt, zahlt mit` : t`Wer aussetzt, zahlt nicht mit`),
    rules.kontra && t`Kontra und Re`,
    bock && bockRounds(rules),
    rules.ramsch && t`Ramsch, wenn alle passen`,
    ramsch && rules.ramsch_skat === "subtracted" && t`Im Ramsch wird der Skat abgezogen`,
    ramsch && rules.ramsch_cap && t`Ramsch kostet höchstens ${rules.ramsch_cap}`,
    rules.grand_base === 20 && t`Grand zählt 20`,
    rules.jacks_only && t`Nur Buben zählen als Spitzen`,
    rules.stake_cents &&
      (rules.stake_mode === "to_kitty"
        ? t`${stake} je Punkt Rückstand zum Sieger in die Kasse`
        : t`${stake} je Punkt`),
    rules.loss_fee_cents.some(Boolean) &&
      t`Verlorenes Spiel ${feeScale(rules.loss_fee_cents, fromLoss, currency)}`,
    rules.pass_fee_cents &&
      t`Eingepasstes Spiel ${money(rules.pass_fee_cents, currency)} je Spieler`,
    rules.list_fee_cents && t`Listengeld ${money(rules.list_fee_cents, currency)} je Spieler`,
    rules.rank_fee_cents?.some(Boolean) &&
      t`Platzgeld ${feeScale(rules.rank_fee_cents, fromRank, currency)}`,
    rules.fee_cap_cents != null &&
      t`Höchstbetrag ${money(rules.fee_cap_cents, currency)} je Spieler in die Kasse`,
    currency !== "EUR" && t`Währung ${currency}`,
  ].filter((phrase) => typeof phrase === "string");
};
