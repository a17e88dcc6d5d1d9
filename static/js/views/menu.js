// What the menu says about ending a list. The twin of app/web/lists/views/menu.py.

import { t } from "../common/language.js";
import { MAX_DEALS } from "../rules/lists.js";
import { dealsWords } from "../rules/plurals.js";

/**
 * @param {import("../rules/types.js").Result} result
 * @param {boolean} closed
 */
export function menuView({ list, next, played, finished }, closed) {
  const left = Math.min(next.left_in_round, (list.length ?? MAX_DEALS) - played);
  const running = !finished && played > 0;
  return {
    running,
    changeable: !(closed || list.totals),
    endable: running && !closed,
    last_round: running ? t`Noch ${dealsWords(left)}, dann ist Schluss` : "",
  };
}
