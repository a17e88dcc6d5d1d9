// `Beispiel ansehen` opens the example as a device-only list, to try things on. Where the device
// stores nothing, the link leads to the server's page of it, as it does without scripts.

import { Keeper } from "../sync/keeper.js";
import { find } from "../ui/bind.js";
import { inFrame } from "../ui/framed.js";
import { today } from "../ui/today.js";
import { deviceUrl } from "./creating.js";
import { isExample, rememberTitle } from "./is-example.js";

/** @import { Shelf } from "../sync/shelf.js" */

/**
 * Stores the example in place of earlier ones, so that it always opens as it was played.
 * @param {Shelf} shelf
 * @returns {Promise<string | null>} Its address; null if storage has failed.
 */
async function storeExample(shelf) {
  for (const { id } of (await shelf.lists()).filter(isExample)) await shelf.forget(id);
  const list = { ...JSON.parse(find(document, "#example-list").textContent ?? ""), date: today() };
  rememberTitle(list.title);
  const keeper = await Keeper.create(shelf, list, { deviceOnly: true });
  if (keeper.status.stored) return deviceUrl(keeper.id);
  await shelf.forget(keeper.id);
  return null;
}

/** @param {Promise<Shelf>} shelved */
export function offerExample(shelved) {
  if (inFrame()) return;
  /** @type {Promise<string | null> | undefined} */
  let storing;
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) storing = undefined;
  });
  for (const link of document.querySelectorAll("a[data-example]")) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      storing ??= shelved.then(storeExample);
      location.assign((await storing) ?? /** @type {HTMLAnchorElement} */ (link).href);
    });
  }
}
