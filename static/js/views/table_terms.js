// What a competition, a paper footer or a successor changes on a list's screens.
// The twin of app/web/lists/views/table_terms.py.

import { t } from "../common/language.js";
import { languageQuery } from "../ui/language.js";

/** @param {import("../sync/keeper.js").Keeper} keeper */
export function termsView({ competition, links, result }) {
  return {
    casual: !competition,
    standings: links?.standings ? links.standings + languageQuery() : null,
    closed: competition?.closed && !competition.organiser ? [{}] : [],
    next_list: links?.next ? t`Neue Liste öffnen` : t`Neue Liste`,
    left_behind: !!links?.next && !result.finished,
    paper: result.list.totals ? [{}] : [],
  };
}
