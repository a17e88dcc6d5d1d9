// What a table has agreed on, in short German phrases. The twin of app/rules/agreed.py.

import { euros, listed } from "./words.js";

/** @import {BockTrigger, HouseRules, SkatList} from "./types.js" */

const ROUNDS = {
  bock: "Bockrunde",
  bock_then_ramsch: "Bockrunde, dann Ramschrunde",
  alternating: "Bock und Ramsch im Wechsel",
};

/** @param {HouseRules} rules */
const bockRounds = (rules) => {
  const causes = Object.entries({
    sixty: "60:60",
    kontra_lost: "verlorenem Spiel mit Kontra",
    re: "Re",
    grand_hand: "gewonnenem Grand Hand",
    high_value: `gewonnenem Spiel ab ${rules.bock_high_value}`,
    all_passed: "eingepasstem Spiel",
    schneider: "Schneider",
  }).filter(([trigger]) => rules.bock_triggers.includes(/** @type {BockTrigger} */ (trigger)));
  return `${ROUNDS[rules.bock_pattern]} nach ${listed(causes.map(([, words]) => words)) || "Ansage"}`;
};

/**
 * The fees, named only where the amount changes: 0,50 €, ab dem 4. Spiel 1,00 €.
 * @param {number[]} fees
 * @param {string} step
 */
const feeScale = (fees, step) =>
  fees
    .flatMap((fee, index) =>
      fee === fees[index - 1] ? [] : (index ? `ab dem ${index + 1}. ${step} ` : "") + euros(fee),
    )
    .join(", ");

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
  const toKitty = rules.stake_mode === "to_kitty" ? " Rückstand zum Sieger in die Kasse" : "";
  return [
    bierlachs && `Bierlachs bis ${rules.bierlachs_limit}`,
    bierlachs && `Verlorene Spiele zählen ${rules.bierlachs_double_loss ? "doppelt" : "einfach"}`,
    bierlachs &&
      players.length > 3 &&
      `Wer aussetzt, zahlt ${rules.bierlachs_dealer_pays ? "" : "nicht "}mit`,
    rules.kontra && "Kontra und Re",
    bock && bockRounds(rules),
    rules.ramsch && "Ramsch, wenn alle passen",
    ramsch && rules.ramsch_skat === "subtracted" && "Im Ramsch wird der Skat abgezogen",
    ramsch && rules.ramsch_cap && `Ramsch kostet höchstens ${rules.ramsch_cap}`,
    rules.grand_base === 20 && "Grand zählt 20",
    rules.jacks_only && "Nur Buben zählen als Spitzen",
    rules.stake_cents && `${rules.stake_cents} Cent je Punkt${toKitty}`.replace(".", ","),
    rules.loss_fee_cents.some(Boolean) &&
      `Verlorenes Spiel ${feeScale(rules.loss_fee_cents, "Spiel")}`,
    rules.pass_fee_cents && `Eingepasstes Spiel ${euros(rules.pass_fee_cents)} je Spieler`,
    rules.list_fee_cents && `Listengeld ${euros(rules.list_fee_cents)} je Spieler`,
    rules.rank_fee_cents?.some(Boolean) && `Platzgeld ${feeScale(rules.rank_fee_cents, "Platz")}`,
    rules.fee_cap_cents != null &&
      `Höchstbetrag ${euros(rules.fee_cap_cents)} je Spieler in die Kasse`,
  ].filter((phrase) => typeof phrase === "string");
};
