// Making a list on the start page, and going to it.

import { t } from "../common/language.js";
import { lookQuery } from "../common/look.js";
import { redirect } from "../groups/belonging.js";
import { ownUrl } from "../groups/known.js";
import { refuse } from "../rules/errors.js";
import { showRefusal } from "../settings/fields.js";
import { Keeper } from "../sync/keeper.js";
import { NO_CONNECTION } from "../sync/wire.js";
import { showError } from "../ui/forms.js";
import { inFrame } from "../ui/framed.js";
import { pageUrl } from "../ui/home.js";

/** @import { ListDocument } from "../rules/types.js" */
/** @import { Shelf } from "../sync/shelf.js" */

const NO_STORAGE = t`Auf diesem Gerät lässt sich nichts speichern: Der Speicher des Browsers ist voll oder gesperrt.`;

let leaving = false;
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) leaving = false;
});

/** @param {string} id */
export const deviceUrl = (id) => `${pageUrl("geraet")}${lookQuery()}#${id}`;

/**
 * Makes the list, and returns its address. A shared list begins without the server only if the
 * device can be relied on to keep it, and a service worker can show its page.
 * @param {Promise<Shelf>} shelved
 * @param {ListDocument} list
 * @param {boolean} deviceOnly
 * @param {ReturnType<typeof import("../groups/belonging.js").joining>} [joins] For a group's list.
 */
export async function create(shelved, list, deviceOnly, joins) {
  const shelf = await shelved;
  const createUrl = joins?.url ?? ownUrl("api/v1/lists");
  const keeper = await Keeper.create(shelf, list, { deviceOnly, createUrl });
  if (joins) redirect(shelf, keeper.id, joins);
  await keeper.stored();
  const kept = keeper.status.stored && shelf.durable && !inFrame();
  if (kept && deviceOnly) navigator.storage?.persist?.();
  if (kept && (deviceOnly || navigator.serviceWorker?.controller)) return deviceUrl(keeper.id);
  if (!deviceOnly) await keeper.sync();
  if (keeper.links) return new URL(keeper.links.edit).pathname + lookQuery();
  const refusal = keeper.status.troubles[0]?.message;
  await shelf.forget(keeper.id);
  if (refusal) refuse("", String(refusal));
  return deviceOnly ? refuse("where", NO_STORAGE) : refuse("", NO_CONNECTION);
}

/**
 * Goes to the address that `work` returns, unless the page is on its way to another.
 * @param {HTMLFormElement} place Where a refusal shows.
 * @param {() => Promise<string>} work
 */
export async function attempt(place, work) {
  if (leaving) return;
  leaving = true;
  showError(place);
  try {
    const address = await work();
    // Back from the list then leads to the device's lists, and not to the form.
    if (location.hash === "#neu") location.replace(address);
    else location.assign(address);
  } catch (error) {
    leaving = false;
    showRefusal(place, error);
  }
}
