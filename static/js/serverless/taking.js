// Makes the list of a list link a list of this device, once: a second time leads to the first.

import { create, deviceUrl } from "../start/creating.js";
import { recall, remember } from "../ui/device.js";

/** @import { Shelf } from "../sync/shelf.js" */

const MOST_REMEMBERED = 10;

/** @returns {[fragment: string, id: string][]} The latest first. */
const takenLinks = () => JSON.parse(recall("taken") ?? "[]");

/**
 * The address of the list that this page's link has become, if the device still has it.
 * @param {Promise<Shelf>} shelved
 */
export async function takenUrl(shelved) {
  const id = new Map(takenLinks()).get(location.hash);
  const kept = id && (await (await shelved).lists()).some((known) => known.id === id);
  return kept ? deviceUrl(id) : null;
}

/**
 * @param {Promise<Shelf>} shelved
 * @param {import("../rules/types.js").ListDocument} list
 * @returns {Promise<string>} The address of the device's list.
 */
export async function take(shelved, list) {
  const known = await takenUrl(shelved);
  if (known) return known;
  const address = await create(shelved, list, true);
  const others = takenLinks().filter(([fragment]) => fragment !== location.hash);
  const taken = [[location.hash, address.split("#")[1]], ...others];
  remember("taken", JSON.stringify(taken.slice(0, MOST_REMEMBERED)));
  return address;
}
