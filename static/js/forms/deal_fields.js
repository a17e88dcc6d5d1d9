// A stored deal back into the entry form's fields, for correcting it.
// The twin of app/web/lists/forms/deal_fields.py.

import { nullValue } from "../rules/games.js";
import { DOUBLINGS, LEVELS } from "./deal.js";

/** @import { Deal } from "../rules/types.js" */

/** @param {Deal} deal */
export function fieldsOf(deal) {
  const ramsch = deal.kind === "ramsch";
  const typed = new URLSearchParams({ kind: ramsch ? "ramsch" : "game" });
  const { note, declarer, value, bid, skat_augen, pushes, spitzen, lost_as } = deal;
  const fields = {
    ...{ note, declarer, value, bid, pushes },
    // The field stays empty for 0, which may be a Skat that nobody counted.
    skat_augen: skat_augen || null,
    game: deal.kind === "value" ? "value" : deal.game,
    [ramsch ? "ramsch_augen" : "augen"]: deal.augen,
    sixty: !ramsch && deal.augen === 60 ? "y" : null,
    spitzen: spitzen && (deal.ohne ? -spitzen : spitzen),
    null: deal.game === "null" ? nullValue(!!deal.hand, !!deal.ouvert) : null,
    lost_as_game: lost_as?.game,
    lost_as_spitzen: lost_as?.spitzen,
  };
  for (const [name, fact] of Object.entries(fields)) {
    if (fact !== null && fact !== undefined) typed.set(name, `${fact}`);
  }
  for (const flag of [...LEVELS, "starts_bock", "jungfrau", "durchmarsch"]) {
    if (deal[/** @type {keyof Deal} */ (flag)]) typed.set(flag, "y");
  }
  for (const name of DOUBLINGS.slice(0, deal.doublings ?? 0)) typed.set(name, "y");
  for (const player of deal.players ?? []) typed.append("losers", `${player}`);
  return typed;
}
