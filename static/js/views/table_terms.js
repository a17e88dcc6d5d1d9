// What a competition, a paper footer or a successor changes on a list's screens.
// The twin of app/web/lists/views/table_terms.py.

import { pgettext, t } from "../common/language.js";

/** @param {import("../sync/keeper.js").Keeper} keeper */
export function termsView({ competition, links, result }) {
  return {
    casual: !competition,
    standings: links?.standings ?? null,
    closed: competition?.closed && !competition.organiser ? [{}] : [],
    opening: links?.next ? pgettext("after Neue Liste", t` öffnen`) : "",
    left_behind: !!links?.next && !result.finished,
    paper: result.list.totals ? [{}] : [],
  };
}
