/** Going on to the list that follows another. */

/** @import {Shelf} from "./shelf.js" */
/** @import {Json, World} from "./types.js" */
import { Keeper } from "./keeper.js";
import { ask } from "./wire.js";

// How long a successor is offered, as in app/store/successors.py.
const OFFERED_MS = 12 * 60 * 60_000;

/**
 * The list of a writing link, from the device or else from the server. Null if neither has it.
 * @param {Shelf} shelf
 * @param {string} edit
 * @param {World} [world]
 */
export async function openLink(shelf, edit, world = globalThis) {
  const known = await Keeper.open(shelf, { edit }, world);
  if (known) return known;
  const { body } = await ask(world, "GET", edit.replace(/liste(?=\/[^/]*$)/, "api/v1/lists"));
  return body.links?.edit ? Keeper.open(shelf, { state: body }, world) : null;
}

/**
 * The successor that this device or another has begun, or else `list` as a new one.
 * @param {Keeper} keeper
 * @param {Json} list
 * @param {{shelf: Shelf, createUrl: string}} device
 * @param {World} [world]
 */
export async function successorOf(keeper, list, { shelf, createUrl }, world = globalThis) {
  await keeper.stored();
  const { id, next, links, deviceOnly } = keeper;
  const begun = next && world.Date.now() - next.at < OFFERED_MS;
  return (
    (begun && (await Keeper.open(shelf, { id: next.id }, world))) ||
    (links?.next && (await openLink(shelf, links.next, world))) ||
    Keeper.create(shelf, list, { createUrl, deviceOnly, follows: id }, world)
  );
}
