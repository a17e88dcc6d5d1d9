// Changes in words. The twin of app/web/lists/views/changes.py.

import { t } from "../common/language.js";
import { LOCALE } from "../common/locale.js";
import { agreedRules } from "../rules/agreed.js";
import { day } from "../rules/dates.js";
import { RuleError } from "../rules/errors.js";
import { SCORING_NAMES, seated } from "../rules/lists.js";
import { dealsWords } from "../rules/plurals.js";
import { score } from "../rules/result.js";
import { isByGroup } from "../sync/outbox.js";
import { inDeck } from "../ui/deck.js";
import { changeWords, rowView } from "./rows.js";

/** @import { Result, SkatList } from "../rules/types.js" */
/** @import { Change } from "../sync/types.js" */

const SET_BY_THE_COMPETITION = ["title", "date", "players", "scoring", "rules"];

/** @param {Change} change */
const isFooter = (change) => "totals" in (change.after ?? {});

/** @type {(result: Result, change: Change) => string} */
function wordsOf(result, change) {
  if (isByGroup(change)) return t`Name in der Runde geändert`;
  if (!isFooter(change)) return changeWords(result, change);
  return change.after.totals
    ? t`Summen von der Turnierleitung eingetragen`
    : t`Summen von der Turnierleitung entfernt`;
}

/**
 * Whether this link can take the change back. Rows that a paper footer has replaced come back only
 * with the footer's own undo.
 * @type {(result: Result, change: Change, organiser?: boolean) => boolean}
 */
function mayUndo(result, change, organiser) {
  if (change.kind !== "settings") return !result.list.totals;
  if (isByGroup(change)) return false;
  if (isFooter(change)) return Boolean(organiser);
  return organiser === undefined || !SET_BY_THE_COMPETITION.some((key) => key in change.after);
}

/**
 * Newest first.
 * @param {Result} result
 * @param {Change[]} changes
 * @param {(string | null)[]} [undoneLater] Ids that were taken back by changes other than these.
 * @param {boolean} [organiser] Whose link it is in a competition. Not given for any other list.
 */
export function logView(result, changes, undoneLater = [], organiser) {
  const undone = new Set([...undoneLater, ...changes.map((change) => change.undoes)]);
  const clock = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
  const items = changes.map((change) => ({
    id: change.id,
    words: wordsOf(result, change) + (change.undoes ? t` (Rücknahme)` : ""),
    when: clock.format(new Date(change.at)) + (change.pending ? t`, noch nicht gesendet` : ""),
    sides: [
      { whose: t`Vorher:`, side: change.before },
      { whose: t`Danach:`, side: change.after },
    ]
      .filter(({ side }) => side && !change.recount)
      .map(({ whose, side }) => ({
        whose: change.before ? whose : "",
        what:
          change.kind === "settings" ? settingsWords(result.list, side) : dealWords(result, side),
      })),
    back:
      change.before && !(change.recount || isFooter(change))
        ? t`Wiederherstellen`
        : t`Zurücknehmen`,
    stands: !undone.has(change.id) && mayUndo(result, change, organiser),
  }));
  return { none: !changes.length, changes: items.reverse() };
}

/**
 * A deal that may no longer be in the list, in one line.
 * @param {Result} result
 * @param {import("../rules/types.js").Deal | null} deal
 */
export function dealWords(result, deal) {
  if (!deal) return t`gelöscht`;
  // The deal may name a player who has been removed from the list since.
  const players = [...result.list.players];
  while (players.length <= Math.max(...(deal.table ?? []))) {
    players.push(t`Spieler ${players.length + 1}`);
  }
  try {
    const { who, label, entry } = rowView(
      score({ ...result.list, players, table: seated(result.list), deals: [deal], totals: null }),
      0,
      "",
    );
    const augen = deal.kind !== "ramsch" && deal.augen;
    const details = [deal.bid && t`gereizt ${deal.bid}`, augen && t`${augen} Augen`];
    const dealer = deal.extra ? t`zusätzlich` : t`${players[deal.dealer ?? 0]} gibt`;
    const said = `${who} ${inDeck(label)} ${entry}`.trim();
    return `${said} (${[...details, dealer, deal.note].filter(Boolean).join(", ")})`;
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return t`ein Spiel, das nicht mehr zu dieser Liste passt`;
  }
}

/**
 * The settings that `head` has, which may be only some of a list's.
 * @param {SkatList} list
 * @param {Partial<SkatList>} head
 */
export function settingsWords(list, head) {
  const whole = { ...list, ...head, rules: { ...list.rules, ...head.rules } };
  const atTable = whole.table?.flatMap((player) => whole.players[player] ?? []).join(", ");
  const agreed = inDeck(agreedRules(whole).join(", ")) || t`keine Hausregeln`;
  const sums = whole.totals?.map((line) => line.game_points).join(", ");
  const words = {
    title: t`Titel „${whole.title}“`,
    date: whole.date ? t`Datum ${day(whole.date)}` : t`Datum offen`,
    players: t`Namen: ${whole.players.join(", ")}`,
    table: atTable ? t`am Tisch: ${atTable}` : t`am Tisch: alle`,
    scoring: t`Wertung ${SCORING_NAMES[whole.scoring]}`,
    length: whole.length ? dealsWords(whole.length) : t`offenes Ende`,
    rules: t`Regeln: ${agreed}`,
    totals: sums ? t`Summen: ${sums}` : t`Summen: keine`,
  };
  return Object.entries(words)
    .flatMap(([key, said]) => (key in head ? said : []))
    .join("; ");
}
