// A group's lists that are being played tonight.

import { lookQuery } from "../common/look.js";
import { listed } from "../rules/words.js";
import { deviceUrl } from "../start/creating.js";
import { viewOf } from "../sync/outbox.js";
import { eveningDay } from "../ui/today.js";
import { groupOf } from "./belonging.js";
import { ownUrl, writes } from "./known.js";

/**
 * The device's own lists come first. It knows them better than the server's last word does.
 * @param {import("./known.js").Known} known
 * @param {import("../sync/types.js").Copy[]} copies
 * @param {boolean} [stale] Whether `known` may be older than a list that the device has begun.
 * @returns {{names: string[], players: string, url: string}[]} `url` is empty for a list that the
 *   reading link may not see.
 */
export function tonightOf(known, copies, stale = false) {
  const day = eveningDay();
  const told = known.running.filter(({ date }) => date === day);
  const own = copies.filter(
    (copy) => copy.confirmed.list.date === day && groupOf(copy)?.view === known.view,
  );
  // The server may lack the end of a list, or the whole of it.
  const waiting = own.filter(
    ({ id, creation, outbox }) =>
      creation || outbox.length || (stale && !told.some((one) => one.id === id)),
  );
  const ended = own.filter((copy) => viewOf(copy).result.finished);
  const path = writes(known) ? "liste" : "ansehen";
  return [
    ...waiting
      .filter((copy) => !ended.includes(copy))
      .map((copy) => ({ names: viewOf(copy).list.players, url: deviceUrl(copy.id) })),
    ...told
      .filter(({ id }) => ![...waiting, ...ended].some((copy) => copy.id === id))
      .map(({ players, token }) => ({
        names: players,
        url: token && ownUrl(`${path}/${token}${lookQuery()}`),
      })),
  ].map((table) => ({ ...table, players: listed(table.names) }));
}
