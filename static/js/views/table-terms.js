// What a competition, or a paper footer, changes on a list's screens. The twin of
// app/web/views/table_terms.py.

/** @param {import("../sync/keeper.js").Keeper} keeper */
export function termsView({ competition, links, result }) {
  return {
    casual: !competition,
    standings: links?.standings ?? null,
    closed: competition?.closed && !competition.organiser ? [{}] : [],
    paper: result.list.totals ? [{}] : [],
  };
}
