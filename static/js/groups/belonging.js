// Which group a list on this device belongs to, also before the server has the list.

import { groupUrl, knownGroups, ownUrl, writes } from "./known.js";

/** @import { Shelf } from "../sync/shelf.js" */
/** @import { Copy, Joining } from "../sync/types.js" */
/** @import { Known } from "./known.js" */

/** @param {Known} known */
const listsUrl = ({ token }) => ownUrl(`api/v1/groups/${token}/lists`);

/**
 * The group's reading token, and what the device knows of it. Null for a list without a group.
 * @param {Copy | undefined} copy
 */
export function groupOf(copy) {
  const joining = copy?.creation?.group;
  const view = copy?.confirmed.links?.group?.slice(-32) ?? joining?.view;
  if (!view) return null;
  const known = knownGroups().find((one) => one.id === joining?.id || one.view === view);
  return { view: (joining && known?.view) || view, known };
}

/**
 * The way from a list to its group: by the writing link only if the device has that.
 * @param {import("../screens/screens.js").App} app
 */
export function groupLinkView({ shelf, keeper }) {
  const group = groupOf(shelf.peek(keeper.id)?.copy);
  const token = group?.known && !group.known.gone ? group.known.token : group?.view;
  return { group: token ? groupUrl(token) : null };
}

/**
 * Where a group's new list is sent, and what it says of itself until then.
 * @param {string[]} players
 * @param {NonNullable<ReturnType<typeof groupOf>>} group
 * @param {Copy} [before] The list that it follows, whose names may be older than the device's.
 * @returns {{url?: string, group: Joining}} No `url` without the group's writing link.
 */
export function joining(players, { view, known }, before) {
  const meant = before?.creation?.group?.members.split(",") ?? [];
  /** @type {import("./known.js").Person[]} */
  const earlier = meant.map((id, index) => [before?.confirmed.list.players[index], id]);
  const people = [...earlier, ...(known?.members ?? []), ...(known?.guests ?? [])];
  const members = players.map(
    (player) => people.find(([name, id]) => id && name.toLowerCase() === player.toLowerCase())?.[1],
  );
  const group = { id: known?.id ?? view, view, members: members.join() };
  return known && writes(known) ? { url: listsUrl(known), group } : { group };
}

/**
 * Changes how a list that is not sent yet will be sent.
 * @param {Shelf} shelf
 * @param {string} id
 * @param {Partial<NonNullable<Copy["creation"]>>} change
 */
export function redirect(shelf, id, change) {
  shelf.edit(id, (now) => ({ ...now, creation: now.creation && { ...now.creation, ...change } }));
  return shelf.save(id);
}

/**
 * Gives the group's present writing link to its lists that wait under an earlier one.
 * @param {Shelf} shelf
 * @param {Known} known
 * @returns {Promise<boolean>} Whether there were any.
 */
export async function relinkLists(shelf, known) {
  const url = listsUrl(known);
  const stranded = (await shelf.copies()).filter(
    ({ creation }) => creation?.group?.id === known.id && creation.url !== url,
  );
  for (const copy of stranded) {
    shelf.load(copy);
    await redirect(shelf, copy.id, { url, refusal: undefined });
  }
  return stranded.length > 0;
}
