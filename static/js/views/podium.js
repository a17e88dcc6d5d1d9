// A list's result at a glance: the podium of its end, and of the picture that is shared.
// The twin of app/web/lists/views/podium.py.

import { ngettext, t } from "../common/language.js";
import { day } from "../rules/dates.js";
import { dealsWords, ofDeals } from "../rules/plurals.js";
import { recordOf } from "../rules/statistics.js";
import { listed, points, shownTitle } from "../rules/words.js";
import { inDeck } from "../ui/deck.js";

/** @import { Result } from "../rules/types.js" */

const STEPS = 3;

/** @param {Result} result */
export const byRank = ({ players }) => [...players].sort((one, other) => one.rank - other.rank);

/** @param {Result} result */
export const hasBegun = ({ rows, list }) => rows.length > 0 || !!list.totals;

/**
 * Those who share a rank share its step. The steps are in the order of rank.
 * @param {Result} result
 * @param {boolean} [atTable] Whether the list belongs to a competition, whose evening it does not
 *   decide.
 */
export function podiumView(result, atTable = false) {
  const ranked = hasBegun(result) ? byRank(result) : [];
  const ranks = new Set(ranked.map(({ rank }) => rank).filter((rank) => rank <= STEPS));
  return {
    title: shownTitle(result.list.title),
    extent: extent(result),
    headline: headline(result, atTable),
    finished: result.finished,
    steps: [...ranks].map((rank) => {
      const sharing = ranked.filter((player) => player.rank === rank);
      return {
        rank,
        names: sharing.map(({ name }) => ({ name })),
        total: points(sharing[0].total),
      };
    }),
    others: ranked
      .filter(({ rank }) => rank > STEPS)
      .map(({ rank, name, total }) => `${rank}. ${name} ${points(total)}`)
      .join(" · "),
    best_game: bestGame(result),
  };
}

/** The date and the number of deals. @param {Result} result */
function extent({ list: { date, length }, played, finished }) {
  const deals = length && !finished ? ofDeals(played, length) : dealsWords(played);
  return [date && day(date), played && deals].filter(Boolean).join(" · ");
}

/** @type {(result: Result, atTable: boolean) => string} */
function headline(result, atTable) {
  const { finished, losers, players } = result;
  if (!hasBegun(result)) return t`Noch kein Spiel`;
  if (!finished) return t`Zwischenstand`;
  if (losers.length) {
    const who = listed(losers.map((player) => players[player].name));
    return ngettext(t`${who} zahlt die Runde`, t`${who} zahlen die Runde`, losers.length);
  }
  const names = players.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (names.length === players.length) return t`Unentschieden`;
  const who = listed(names);
  return atTable
    ? ngettext(t`${who} gewinnt am Tisch`, t`${who} gewinnen am Tisch`, names.length)
    : ngettext(t`${who} gewinnt den Abend`, t`${who} gewinnen den Abend`, names.length);
}

/** @param {Result} result */
function bestGame(result) {
  const best = recordOf(result, null).highest;
  if (!best) return "";
  const { scorers, outcome } = result.rows[best.row];
  return t`Bestes Spiel: ${result.list.players[scorers[0]]}, ${inDeck(outcome.label)}`;
}
