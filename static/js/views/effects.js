// What a change of settings would do to the deals played.
// The twin of app/web/lists/views/effects.py.

import { t } from "../common/language.js";
import { money } from "../rules/currencies.js";
import { numbered } from "../rules/rows.js";
import { writtenEntry } from "../rules/scorings.js";
import { listed, points, signed } from "../rules/words.js";

/** @import { Result, Standing } from "../rules/types.js" */

const ENTRIES_SHOWN = 3;

/** @type {(what: string, old: string, now: string) => string[]} */
const line = (what, old, now) => (old === now ? [] : [`${what}: ${old} → ${now}`]);

/** @type {(result: Result, index: number) => string} */
const entry = ({ rows, list }, index) => signed(writtenEntry(rows[index].outcome, list));

/**
 * One line for each figure that changes; none if the past stays as it is.
 * @param {Result} before
 * @param {Result} after
 */
export function effects(before, after) {
  const names = after.list.players;
  /** @type {(what: (name: string) => string, figure: (standing: Standing, of: Result) => string) => string[]} */
  const ofPlayers = (what, figure) =>
    before.players.flatMap((old, player) =>
      line(what(names[player]), figure(old, before), figure(after.players[player], after)),
    );
  /** Nothing stays nothing in another currency. @type {(cents: number, of: Result) => string} */
  const amount = (cents, of) => money(cents, (cents ? of : after).list.rules.currency);
  /** @param {Result} result */
  const losers = (result) => listed(result.losers.map((player) => names[player])) || t`niemand`;
  const entries = numbered(before.rows).flatMap((number, index) =>
    line(t`Spiel ${number}`, entry(before, index), entry(after, index)),
  );
  const more = entries.length - ENTRIES_SHOWN;
  if (more > 1) entries.splice(ENTRIES_SHOWN, more, t`und ${more} weitere Spiele`);
  return [
    ...ofPlayers(
      (name) => t`${name}, Punkte`,
      ({ total }) => points(total),
    ),
    ...ofPlayers(
      (name) => t`${name}, Geld`,
      ({ money_cents }, of) => amount(money_cents, of),
    ),
    ...ofPlayers(
      (name) => t`${name}, in die Kasse`,
      ({ fee_cents }, of) => amount(fee_cents, of),
    ),
    ...line(t`Offene Bock- und Ramschspiele`, `${before.next.queued}`, `${after.next.queued}`),
    ...line(t`Die Runde zahlt`, losers(before), losers(after)),
    ...entries,
    ...overrun(before, after),
  ];
}

/**
 * Warns of a length below the deals played, which is most likely a slip, such as 3 for 36.
 * @type {(before: Result, after: Result) => string[]}
 */
const overrun = (before, { list: { length }, played }) =>
  length && length !== before.list.length && length < played
    ? [t`Die Liste ist damit beendet: Sie hat schon ${played} Spiele, mehr als ${length}.`]
    : [];
