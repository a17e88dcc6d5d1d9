// Each deal in its place at the table: who deals, who may play, and what the Bock queue holds.
// The twin of app/rules/rows.py.

import { t } from "../common/language.js";
import { isGrandHand, patternSlots, startsRound } from "./bock.js";
import { checkRange, inside, refuse } from "./errors.js";
import { GAME_VALUES } from "./games.js";
import { MAX_POINTS } from "./house.js";
import { seated } from "./lists.js";
import { PASSED } from "./outcome.js";
import { checkedRamsch, ramschOutcome } from "./ramsch.js";
import { checkTable, nextDealer, playing } from "./table.js";
import { gameOutcome, valueOutcome } from "./value.js";
import { checkedGame } from "./verdict.js";
import { cleanText } from "./words.js";

/** @import {Deal, HouseRules, NextDeal, Outcome, PlayedRow, SkatList} from "./types.js" */
/** @typedef {Pick<PlayedRow, "deal" | "outcome" | "dealer" | "scorers">} Checked */

// A stored deal leaves these out when they are false, 0 or empty, and any field that is null.
const OFF_BY_DEFAULT =
  /^(starts_bock|note|ohne|hand|(schneider|schwarz)(_announced)?|ouvert|doublings|skat_augen|jungfrau|pushes|durchmarsch|extra)$/;

/**
 * The deal as it is stored: implied levels filled in, and without what does not apply to it.
 * @type {(entered: Deal) => Deal}
 */
const checkedDeal = (entered) => {
  /** @type {Deal} */
  let deal = { ...entered, kind: entered.kind ?? "game" };
  if (deal.kind === "game") deal = checkedGame(deal);
  else if (deal.kind === "ramsch") deal = checkedRamsch(deal);
  else if (deal.kind === "value") {
    if (!GAME_VALUES.has(deal.value ?? 0)) {
      refuse("value", t`Spielwert: Kein Spiel zählt ${deal.value}.`);
    }
  } else if (!/^(passed|points)$/.test(`${deal.kind}`)) refuse("kind", t`Spiel: Unbekannt.`);
  return Object.fromEntries(
    Object.entries(deal).filter(
      ([name, value]) => value || (value != null && !OFF_BY_DEFAULT.test(name)),
    ),
  );
};

/**
 * A deal by itself, whoever played it: as it is stored, and what it is worth.
 * @type {(entered: Deal, rules: HouseRules) => [Deal, Outcome]}
 */
export const counted = (entered, rules) => {
  const deal = checkedDeal(entered);
  if (deal.kind === "game") return [deal, gameOutcome(deal, rules.grand_base)];
  if (deal.kind === "ramsch") return [deal, ramschOutcome(deal, rules)];
  if (deal.points) return [deal, { ...PASSED, label: t`freie Punkte`, text: t`Freie Punkte` }];
  return [deal, deal.kind === "value" ? valueOutcome(deal) : PASSED];
};

/** @type {(deal: Deal, table: number[], dealer: number, names: string[]) => number[]} */
const checkedScorers = (deal, table, dealer, names) => {
  const { points } = deal;
  if (points && points.length > names.length) {
    refuse("points", t`Punkte: Es sind mehr Zahlen als Spieler.`);
  }
  points?.forEach((number, player) => {
    const label = t`Punkte für ${names[player]}`;
    checkRange("points", label, number, -MAX_POINTS, MAX_POINTS);
    if (number && !table.includes(player)) {
      refuse("points", t`${label}: Dieser Spieler sitzt nicht am Tisch.`);
    }
  });
  if (points || deal.kind === "passed") return [];
  const [field, label, scorers] =
    deal.kind === "ramsch"
      ? ["players", t`Ramsch`, deal.players ?? []]
      : ["declarer", t`Alleinspieler`, [deal.declarer ?? -1]];
  for (const player of scorers) {
    if (!table.includes(player)) refuse(field, t`${label}: Dieser Spieler sitzt nicht am Tisch.`);
    if (!playing(table, dealer).includes(player)) {
      refuse(field, t`${label}: ${names[player]} setzt bei diesem Spiel aus.`);
    }
  }
  return scorers;
};

/**
 * Caches the check of each deal that does not depend on the rows before it, so that one more deal
 * in a long list costs little. The deal can be the key, since none is changed in place.
 * @type {WeakMap<Deal, {agreed: string, checked: Checked}>}
 */
const known = new WeakMap();

/** @type {(entered: Deal, head: SkatList, table: number[], next: NextDeal) => Checked} */
const checkedRow = (entered, head, table, next) => {
  if (entered.id != null && !/^[\w-]{1,64}$/.test(entered.id)) {
    refuse("id", t`Kennung: Möglich sind 1 bis 64 Zeichen aus A-Z, a-z, 0-9, _, -.`);
  }
  checkTable(table, head.players.length);
  const dealer = entered.dealer ?? next.dealer;
  if (!table.includes(dealer)) refuse("dealer", t`Geber: Dieser Spieler sitzt nicht am Tisch.`);
  const filled = {
    ...entered,
    table,
    dealer,
    bock: entered.bock ?? (next.bock && !entered.extra),
    ramsch_slot: entered.ramsch_slot ?? (next.ramsch && !entered.extra),
    note: entered.note && cleanText("note", t`Notiz`, entered.note, 200),
  };
  const scorers = checkedScorers(filled, table, dealer, head.players);
  const [deal, outcome] = counted(filled, head.rules);
  return { deal, outcome, dealer, scorers };
};

/**
 * Each row's number. Those played on top of the length take a letter: 14a, 14b, then 14.
 * @param {{counts: boolean}[]} rows
 */
export const numbered = (rows) => {
  let played = 0;
  let onTop = 0;
  return rows.map(({ counts }) => {
    if (!counts) return `${played + 1}${String.fromCharCode(97 + (onTop++ % 26))}`;
    onTop = 0;
    return `${++played}`;
  });
};

/** @param {Deal} deal */
const standsAlone = ({ table, dealer, bock, ramsch_slot }) =>
  table != null && dealer != null && bock != null && ramsch_slot != null;

/**
 * Walks down a list whose head is checked: its rows, and the deal that comes next.
 * @type {(head: SkatList) => [PlayedRow[], NextDeal]}
 */
export const playedRows = (head) => {
  const ids = new Set();
  const agreed = JSON.stringify([head.players.length, head.rules]);
  let queue = "";
  let dealtInRound = 0;
  /** @type {PlayedRow | undefined} */
  let last;

  /** A round begins anew when the table grows or shrinks. @param {number[]} table */
  const dealt = (table) => (table.length === last?.table.length ? dealtInRound : 0);

  /** @type {(table: number[]) => NextDeal} */
  const upcoming = (table) => ({
    dealer: last ? nextDealer(table, last) : table[0],
    bock: queue[0] === "B",
    ramsch: queue[0] === "R",
    queued: queue.length,
    left_in_round: table.length - dealt(table),
  });

  /** @type {(entered: Deal) => PlayedRow} */
  const play = (entered) => {
    if (ids.has(entered.id)) refuse("id", t`Kennung: Zwei Spiele haben dieselbe.`);
    if (entered.id != null) ids.add(entered.id);
    const table = entered.table ?? seated(head);
    let found = known.get(entered);
    if (found?.agreed !== agreed) {
      found = { agreed, checked: checkedRow(entered, head, table, upcoming(table)) };
      if (standsAlone(entered)) known.set(entered, found);
    }
    const { deal, outcome, dealer, scorers } = found.checked;
    const counts = !(deal.extra || (deal.ramsch_slot && isGrandHand(deal)));
    if (counts) queue = queue.slice(1);
    if (startsRound(deal, outcome, head.rules)) queue += patternSlots(head.rules, table.length);
    const inRound = (dealt(table) + Number(counts)) % table.length;
    const row = { deal, outcome, table, dealer, scorers, counts, ends_round: counts && !inRound };
    if (!deal.extra) [last, dealtInRound] = [row, inRound];
    return row;
  };

  const rows = head.deals.map((deal, index) => inside(`deals.${index}`, () => play(deal)));
  return [rows, upcoming(seated(head))];
};
