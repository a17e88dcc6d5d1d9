// The start page's cards for the lists of which this device has a copy.

import { ngettext, t } from "../common/language.js";
import { mailUrl } from "../common/mail.js";
import { day } from "../rules/dates.js";
import { seated } from "../rules/lists.js";
import { dealsWords, ofDeals } from "../rules/plurals.js";
import { score } from "../rules/result.js";
import { listed, points, shownTitle } from "../rules/words.js";
import { ifReadable } from "../settings/fields.js";
import { Keeper } from "../sync/keeper.js";
import { viewOf } from "../sync/outbox.js";
import { keepSending } from "../sync/sending.js";
import { waitingIn } from "../sync/status.js";
import { today } from "../ui/today.js";
import { shortNames } from "../views/names.js";
import { progress } from "../views/scoreboard.js";
import { deviceUrl } from "./creating.js";
import { isExample } from "./is-example.js";

/** @import { Result } from "../rules/types.js" */
/** @import { Shelf } from "../sync/shelf.js" */
/** @import { Copy, World } from "../sync/types.js" */
/** @typedef {ReturnType<typeof knownOf>} KnownList */

/** @param {Copy} copy */
function knownOf(copy) {
  const { id, confirmed, outbox, deviceOnly, usedAt } = copy;
  const lastChange = outbox.at(-1) ?? confirmed.changes.at(-1);
  return {
    id,
    deviceOnly,
    list: outbox.length ? viewOf(copy).list : confirmed.list,
    links: confirmed.links,
    waiting: waitingIn(copy),
    atTable: !!confirmed.competition,
    // Unlike `usedAt`, this stays when an old list is only looked at.
    playedAt: lastChange ? Math.min(Date.parse(lastChange.at), usedAt) : usedAt,
  };
}

/** The last used first, and without the example. @param {Shelf} shelf */
export const ownLists = async (shelf) =>
  (await shelf.copies()).map(knownOf).filter((known) => !isExample(known));

/** How the list ended, or how far it is. @param {Result} result */
function outcomeOf({ finished, played, list, losers, players }) {
  if (!finished) return list.length ? ofDeals(played, list.length) : dealsWords(played);
  const payers = losers.map((player) => players[player].name);
  if (payers[1]) return t`${listed(payers)} zahlen die Runde`;
  if (payers[0]) return t`${payers[0]} zahlt die Runde`;
  const winners = players.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return winners[1] ? t`${listed(winners)} gewinnen` : t`${winners[0]} gewinnt`;
}

/** The totals of those at the table. @param {Result} result */
function totalsOf({ list, players }) {
  const table = seated(list);
  const short = shortNames(list.players, table.length);
  const contested = players.some(({ rank }) => rank > 1);
  return table.map((player) => ({
    name: short[player],
    total: points(players[player].total),
    leads: contested && players[player].rank === 1,
  }));
}

/** @param {KnownList} known */
function markOf({ deviceOnly, links, waiting }) {
  if (deviceOnly) return t`nur auf diesem Gerät`;
  if (!links) return t`noch nicht auf dem Server`;
  if (!waiting) return t`geteilte Liste`;
  return ngettext(
    t`${waiting} Änderung nicht gesendet`,
    t`${waiting} Änderungen nicht gesendet`,
    waiting,
  );
}

/** @param {KnownList} known */
function lossOf({ deviceOnly, links, waiting }) {
  if (deviceOnly || !links) return t`Die Liste liegt nur hier und ist danach für immer gelöscht.`;
  if (waiting) return t`Was noch nicht auf dem Server ist, geht dabei verloren.`;
  return t`Sie bleibt auf dem Server, lässt sich aber nur noch mit ihrem Link öffnen.`;
}

/**
 * @param {KnownList} known
 * @returns {import("./cards.js").Card}
 */
function cardOf(known) {
  const { id, list, links, deviceOnly, waiting } = known;
  // An organiser mails the table's link. His own is for nobody else, and his competition leads to
  // it.
  const link = !deviceOnly && (links?.table_edit ?? links?.edit);
  const title = shownTitle(list.title || listed(list.players));
  const date = list.date ? day(list.date) : undefined;
  const result = ifReadable(() => score(/** @type {any} */ (list)));
  return {
    id,
    kind: result && !result.finished ? "running" : "finished",
    url: deviceUrl(id),
    title,
    about: [date, result && outcomeOf(result)].filter(Boolean).join(" · "),
    date,
    day: list.date === today() ? "" : (date ?? ""),
    progress: result ? progress(result) : "",
    totals: result ? totalsOf(result) : [],
    mark: markOf(known),
    marked: deviceOnly || !links || waiting > 0,
    mail: link ? mailUrl(link, t`Link zum Mitschreiben`, title) : null,
    loss: lossOf(known),
  };
}

/**
 * @param {Promise<Shelf>} shelved
 * @returns {import("./cards.js").Source}
 */
export const listCards = (shelved) => ({
  read: async () => (await ownLists(await shelved)).map(cardOf),
  async remove(id) {
    const shelf = await shelved;
    const removed = (await shelf.copies()).find((copy) => copy.id === id);
    await shelf.forget(id);
    return () => {
      if (removed) shelf.load(removed);
      shelf.edit(id, (copy) => copy);
      return shelf.save(id);
    };
  },
});

/**
 * Sends what the lists have waiting, and fetches once what other phones have entered in one list.
 * @param {Shelf} shelf
 * @param {string | undefined} id The list whose totals are shown.
 * @param {() => unknown} changed
 */
export async function syncLists(shelf, id, changed) {
  keepSending(shelf, changed);
  const copy = id && (await shelf.find(id));
  if (!copy || copy.deviceOnly || waitingIn(copy)) return;
  await new Keeper(shelf, copy, /** @type {World} */ (globalThis)).sync();
  changed();
}
