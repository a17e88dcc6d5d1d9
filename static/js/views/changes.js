// One side of a change, in words.

import { agreedRules } from "../rules/agreed.js";
import { SCORING_NAMES } from "../rules/lists.js";
import { score } from "../rules/result.js";
import { RuleError } from "../rules/words.js";
import { rowView } from "./entry.js";

/** @import { Result, SkatList } from "../rules/types.js" */

/**
 * A deal that may no longer be in the list, in one line.
 * @param {Result} result
 * @param {import("../rules/types.js").Deal | null} deal
 */
export function dealWords(result, deal) {
  if (!deal) return "gelöscht";
  try {
    const { who, label, entry } = rowView(
      score({ ...result.list, deals: [deal], totals: null }),
      0,
      "",
    );
    const details = [deal.bid && `gereizt ${deal.bid}`, deal.augen && `${deal.augen} Augen`];
    const dealer = `${result.list.players[deal.dealer ?? 0]} gibt`;
    return `${who} ${label} ${entry} (${[...details, dealer, deal.note].filter(Boolean).join(", ")})`;
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return "ein Spiel, das nicht mehr zu dieser Liste passt";
  }
}

/**
 * The settings that `head` has, which may be only some of a list's.
 * @param {SkatList} list
 * @param {Partial<SkatList>} head
 */
export function settingsWords(list, head) {
  const whole = { ...list, ...head, rules: { ...list.rules, ...head.rules } };
  const words = {
    title: `Titel „${whole.title}“`,
    date: `Datum ${whole.date?.split("-").reverse().join(".") ?? "offen"}`,
    players: `Namen: ${whole.players.join(", ")}`,
    table: `am Tisch: ${whole.table?.map((player) => whole.players[player]).join(", ") ?? "alle"}`,
    scoring: `Wertung ${SCORING_NAMES[whole.scoring]}`,
    length: whole.length ? `${whole.length} Spiele` : "offenes Ende",
    rules: `Regeln: ${agreedRules(whole).join(", ") || "keine Hausregeln"}`,
    totals: `Summen: ${whole.totals?.map((line) => line.game_points).join(", ") ?? "keine"}`,
  };
  return Object.entries(words)
    .flatMap(([key, said]) => (key in head ? said : []))
    .join("; ");
}
