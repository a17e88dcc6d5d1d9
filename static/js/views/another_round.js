// What "Doch noch eine Runde" changes in the head of a finished list.
// The twin of app/web/lists/views/another_round.py.

import { pgettext, t } from "../common/language.js";
import { endingAt, MAX_DEALS, seated } from "../rules/lists.js";
import { dealsWords } from "../rules/plurals.js";

const LIMIT_STEP = 100;
const HIGHEST_LIMIT = 100_000;

/**
 * The `patch` that lets play go on, and its effect in `words`. Null if play cannot go on.
 * @param {import("../rules/types.js").Result} result
 * @param {number | null} [setLength] The length that a competition has set. Its table may only
 *   return to that.
 */
export function anotherRound({ list, played, finished, players, losers }, setLength) {
  if (!finished || list.totals || played >= MAX_DEALS) return null;
  const patch = {};
  const words = [];
  const beyond = -(players[losers[0]]?.total ?? 0) - list.rules.bierlachs_limit;
  if (list.scoring === "bierlachs" && beyond >= 0) {
    const limit = list.rules.bierlachs_limit + (Math.floor(beyond / LIMIT_STEP) + 1) * LIMIT_STEP;
    if (setLength || limit > HIGHEST_LIMIT) return null;
    Object.assign(patch, { rules: { bierlachs_limit: limit } });
    words.push(t`bis ${limit} Minuspunkte (auch in „Neue Liste“)`);
  }
  if (list.length && played >= list.length) {
    const agreed = setLength ?? list.agreed_length ?? played;
    if (agreed === 0 || agreed > played) {
      Object.assign(patch, { length: agreed || null, agreed_length: null });
      words.push(
        agreed
          ? pgettext("play on", t`bis Spiel ${agreed}`)
          : pgettext("play on", t`ohne festes Ende`),
      );
    } else if (setLength) return null;
    else {
      const length = Math.min(played + seated(list).length, MAX_DEALS);
      Object.assign(patch, { length, agreed_length: endingAt(list, length).agreed_length });
      words.push(pgettext("play on", t`für ${dealsWords(length - played)}`));
    }
  }
  return { patch, words: pgettext("play on", t`Weiter ${words.join(", ")}`) };
}
