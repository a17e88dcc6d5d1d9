// What the footer says: the sums of the list's scoring, the money, and the notes.
// The twin of app/sheets/reckoning.py.

import { ngettext, pgettext, t } from "../common/language.js";
import { money } from "../rules/currencies.js";
import { seated } from "../rules/lists.js";
import { numbered } from "../rules/rows.js";
import { DEFENCE_BONUS, GAME_BONUS } from "../rules/scorings.js";
import { listed, points, signed } from "../rules/words.js";
import { MOST_WITH_COUNTS } from "./columns.js";

/** @import { Result, Standing } from "../rules/types.js" */
/** @import { Cells } from "./lines.js" */

/**
 * One row of the footer.
 * @typedef {object} Sum
 * @property {string} label
 * @property {string[]} values One for each player. Without any, the row is filled in by pen.
 * @property {boolean} [bold]
 * @property {Cells} [counts] The games won, lost and passed. Only the row that sums up the points
 *   columns has them.
 */

/**
 * The footer's rows. With rows left to fill in `byPen`: the totals so far, then blanks.
 * @type {(result: Result, byPen: boolean) => Sum[]}
 */
export const sums = (result, byPen) => {
  const ranks = sumRow(result, t`Platz`, (it) => pgettext("place", t`${it.rank}.`));
  const rows = [...pointSums(result), ranks, ...moneySums(result)];
  if (!byPen) return rows;
  const blank = rows.map((row) => ({ ...row, values: [], counts: row.counts && {} }));
  if (!result.rows.length) return blank;
  const number = numbered(result.rows).at(-1);
  const label =
    result.list.scoring === "seeger_fabian"
      ? t`Zwischenstand mit Zuschlägen nach Spiel ${number}`
      : t`Zwischenstand nach Spiel ${number}`;
  return [sumRow(result, label, (it) => points(it.total)), ...blank];
};

/** Who lost a Bierlachs, who pays whom, and what goes to the kitty. @param {Result} result */
export const remarks = ({ list, losers, payments, kitty_cents, finished, rows }) => {
  const names = list.players;
  const found = [];
  if (losers.length) {
    const who = listed(losers.map((player) => names[player]));
    found.push(
      ngettext(
        t`${who} hat den Bierlachs verloren.`,
        t`${who} haben den Bierlachs verloren.`,
        losers.length,
      ),
    );
  }
  const { currency } = list.rules;
  const owed = payments.map(
    ({ payer, payee, cents }) =>
      t`${names[payer]} zahlt ${money(cents, currency)} an ${names[payee]}`,
  );
  if (kitty_cents) owed.push(t`In die Kasse gehen ${money(kitty_cents, currency)}`);
  if (owed.length) {
    const heading = finished
      ? pgettext("of a list", t`Abrechnung`)
      : t`Abrechnung nach Spiel ${numbered(rows).at(-1)}`;
    found.push(`${heading}: ${owed.join(" · ")}`);
  }
  return found;
};

/** @param {Result} result */
export const notes = ({ rows }) =>
  numbered(rows).flatMap((number, index) => {
    const { note } = rows[index].deal;
    return note ? t`Spiel\u00a0${number}: ${note}` : [];
  });

/** @type {(result: Result, label: string, text: (player: Standing) => string) => Sum} */
const sumRow = (result, label, text) => ({ label, values: result.players.map(text) });

/** @type {(result: Result) => Sum[]} */
const pointSums = (result) => {
  const { list, players } = result;
  /** @type {Cells} */
  const counts = { passed: `${result.passed}` };
  players.forEach(({ won, lost }, index) => {
    Object.assign(counts, { [`won${index}`]: `${won}`, [`lost${index}`]: `${lost}` });
  });
  const games =
    players.length > MOST_WITH_COUNTS
      ? [sumRow(result, t`Spiele gewonnen / verloren`, (it) => `${it.won} / ${it.lost}`)]
      : [];
  const totals = { values: players.map((it) => points(it.total)), bold: true };
  if (list.scoring !== "seeger_fabian") {
    const label = list.scoring === "bierlachs" ? t`Minuspunkte` : t`Spielpunkte`;
    return [{ label, ...totals, counts }, ...games];
  }
  const defence = t`C: verlorene Spiele der anderen × ${defenceBonuses(result)}`;
  return [
    { ...sumRow(result, t`A: Spielpunkte`, (it) => points(it.game_points)), counts },
    ...games,
    sumRow(result, t`B: (gewonnen − verloren) × ${GAME_BONUS}`, (it) => signed(it.game_bonus)),
    sumRow(result, defence, (it) => signed(it.defence_bonus)),
    { label: t`Ergebnis: A + B + C`, ...totals },
  ];
};

/** @param {Result} result */
const defenceBonuses = ({ list, rows, finished }) => {
  const sizes = new Set(rows.map((row) => row.table.length));
  if (!(sizes.size && finished)) sizes.add(seated(list).length);
  const bonuses = [...sizes].sort().map((size) => DEFENCE_BONUS / size);
  return bonuses.join("/");
};

/** @param {Result} result */
const moneySums = (result) => {
  const { rules } = result.list;
  const { currency } = rules;
  const toKitty = rules.stake_mode === "to_kitty";
  const rows = [];
  if (rules.stake_cents && !toKitty) {
    const gain = (/** @type {Standing} */ it) =>
      (it.money_cents > 0 ? "+" : "") + money(it.money_cents, currency);
    rows.push(sumRow(result, t`Gewinn oder Verlust`, gain));
  }
  const { pass_fee_cents, list_fee_cents, loss_fee_cents, rank_fee_cents } = rules;
  const fees = [pass_fee_cents, list_fee_cents, loss_fee_cents, rank_fee_cents].flat();
  if (fees.some(Boolean) || (rules.stake_cents && toKitty)) {
    rows.push(sumRow(result, t`In die Kasse`, (it) => money(it.fee_cents, currency)));
  }
  return rows;
};
