// What the entry form offers, and what it would write. The twin of app/web/lists/views/pad.py.

import { pgettext, t } from "../common/language.js";
import { countedAugen, doublingsOf, preview, proposedLoss, tableOf } from "../forms/deal.js";
import { slotOf } from "../forms/row_place.js";
import { RuleError } from "../rules/errors.js";
import { gameName } from "../rules/games.js";
import { counted } from "../rules/rows.js";
import { writtenEntry } from "../rules/scorings.js";
import { playing } from "../rules/table.js";
import { signed } from "../rules/words.js";
import { shortNames } from "./names.js";

/** @import { Typed } from "../forms/deal.js" */
/** @import { HouseRules } from "../rules/types.js" */
/** @import { RowPlace } from "../forms/row_place.js" */
/** @typedef {{players: string[], scoring?: string, rules: HouseRules}} Head */

const ROLES = [t`Vorhand`, t`Mittelhand`, t`Hinterhand`];
// For five seats, and for a dealer who plays: the whole words would not fit the tile.
const SHORT_ROLES = [
  pgettext("role", t`vorne`),
  pgettext("role", t`Mitte`),
  pgettext("role", t`hinten`),
];
const SEAT_KEYS = "QWERT";
/** @type {Record<string, string>} */
const SLOTS = { normal: "Bock …", bock: "Bock", ramsch: "Ramsch" };

/**
 * @param {Head} head
 * @param {RowPlace} place
 * @param {Typed} typed
 */
export function padView(head, place, typed) {
  const spitzen = Number(typed.get("spitzen"));
  return {
    seats: seats(head, tableOf(typed, place), Number(typed.get("dealer"))),
    seating: (place.seating ?? []).map((value) => ({ value, name: head.players[value] })),
    ...offers(head.rules, place, typed),
    ...sumView(head, place, typed),
    bid: typed.get("bid") ?? "",
    high_mit: t`mit ${spitzen > 4 ? spitzen : "5+"}`,
    high_ohne: pgettext("key", t`ohne ${spitzen < -4 ? -spitzen : "5+"}`),
  };
}

/**
 * @param {Head} head
 * @param {number[]} table
 * @param {number} dealer
 */
function seats({ players }, table, dealer) {
  const inPlay = playing(table, dealer);
  const short = shortNames(players, table.length);
  return table.map((player, seat) => {
    const said = (/** @type {string[]} */ roles) =>
      [roles[inPlay.indexOf(player)], player === dealer && t`gibt`].filter(Boolean).join(", ");
    const role = said(ROLES) || t`setzt aus`;
    return {
      value: player,
      short: short[player],
      role:
        table.length > 4 || role.includes(",")
          ? said(SHORT_ROLES) || pgettext("role", t`Pause`)
          : role,
      key: SEAT_KEYS[seat],
      label: `${players[player]} ${role}`,
      deals: t`Geber: ${players[player]}`,
      out: !inPlay.includes(player),
    };
  });
}

/**
 * @param {HouseRules} rules
 * @param {RowPlace} place
 * @param {Typed} typed
 */
function offers(rules, place, typed) {
  const slot = typed.get("slot") ?? "";
  const kontra = rules.kontra || doublingsOf(typed) > 0;
  const slots =
    rules.bock_rounds ||
    rules.bock_triggers.length + place.queued > 0 ||
    slotOf(place) !== "normal" ||
    typed.has("starts_bock");
  const ramsch = rules.ramsch || slot === "ramsch" || typed.get("kind") === "ramsch";
  return {
    kontra,
    sixty: rules.bock_triggers.includes("sixty"),
    slots,
    pub: kontra || slots,
    slot: SLOTS[slot],
    queued: place.queued ? pgettext("games to come", t`noch ${place.queued}`) : "",
    ramsch,
    passed: !ramsch,
    instead: slot === "ramsch" ? "Grand Hand" : t`Doch ein Spiel`,
    high: !rules.jacks_only || Math.abs(Number(typed.get("spitzen"))) > 4,
  };
}

/**
 * @param {Head} head
 * @param {RowPlace} place
 * @param {Typed} typed
 */
function sumView(head, place, typed) {
  const { rules } = head;
  let prompt = "";
  const [won, lost] = [true, false].map((verdict) => {
    try {
      return counted(preview(typed, rules, place, verdict), rules)[1];
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      prompt = error.message;
      return null;
    }
  });
  const lostAs = proposedLoss(typed, rules);
  const augen = lost && countedAugen(typed);
  const loss = lost ? writtenEntry(lost, head) : 0;
  // In every language the sum ends with what the game is worth.
  const [, spoken, worth = ""] = lost?.spoken.match(/(.*) (.*)/) ?? [];
  return {
    sum: lost ? (augen === null ? spoken : t`${augen} Augen, ${spoken}`) : prompt,
    worth,
    warning: lost?.overbid ? t`${lost.reason} Das kostet ${-loss}.` : "",
    lost: lost ? signed(loss) : "",
    won: won ? signed(won.entry) : "",
    cannot_win: !!lost && !won,
    win_classes: `tile for-game ${lost?.overbid ? "lose" : "win"}`,
    null_fits: !lostAs,
    null_overbid: !!lostAs,
    cheapest: lostAs ? t`${gameName(lostAs.game)} (Vorschlag)` : "",
  };
}
