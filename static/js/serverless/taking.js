// Makes the list of a list link a list of this device, once: a second time leads to the first.

import { create, deviceUrl } from "../start/creating.js";
import { recall, remember } from "../ui/device.js";
import { inFrame } from "../ui/framed.js";
import { listFragment, withoutIds } from "./list-link.js";

/** @import { SkatList } from "../rules/types.js" */
/** @import { Shelf } from "../sync/shelf.js" */

const MOST_REMEMBERED = 10;

/** @returns {[fragment: string | null, id: string][]} The latest first. */
const takenLinks = () => JSON.parse(recall("taken") ?? "[]");

/** @param {SkatList} list */
const contentOf = (list) => JSON.stringify(withoutIds(list));

/** What stays the same while an evening goes on. @param {SkatList} list */
const beginningOf = ({ date, players, deals: [first] }) =>
  JSON.stringify([date, players.slice(0, 3), { ...first, id: null }]);

/**
 * What this device has of a link's list.
 * @param {Promise<Shelf>} shelved
 * @param {SkatList} list
 * @param {ReturnType<typeof listFragment>} [packed] The list's fragment, if the caller has made it.
 * @returns {Promise<{url: string | null, related: boolean}>} The address of the list that the link
 *   has become here, or of an equal one; and whether it has any state of the same evening.
 */
export async function held(shelved, list, packed = listFragment(list)) {
  // The link is made anew, since the one that came may have been changed on its way.
  const taken = new Map(takenLinks()).get(await packed);
  const lists = await (await shelved).lists();
  const own = lists.map(({ id, list }) => ({ id, list: /** @type {SkatList} */ (list) }));
  const related = own.filter((known) => beginningOf(known.list) === beginningOf(list));
  const same =
    related.find((known) => contentOf(known.list) === contentOf(list)) ??
    own.find(({ id }) => id === taken);
  return { url: same ? deviceUrl(same.id) : null, related: related.length > 0 };
}

/**
 * @param {Promise<Shelf>} shelved
 * @param {SkatList} list
 * @returns {Promise<string>} The address of the device's list.
 */
export async function take(shelved, list) {
  const packed = listFragment(list);
  const { url } = await held(shelved, list, packed);
  if (url) return url;
  // Only a server's start page gets here in a frame, where a list must be shared to last.
  const address = await create(shelved, list, !inFrame());
  const fragment = await packed;
  const others = takenLinks().filter(([known]) => known !== fragment);
  const taken = [[fragment, address.split("#")[1]], ...others];
  if (fragment) remember("taken", JSON.stringify(taken.slice(0, MOST_REMEMBERED)));
  return address;
}
