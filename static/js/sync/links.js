/** Replacing a list's link, and ending all its links. Neither waits in the outbox. */

/** @import {Courier} from "./courier.js" */
/** @import {Reply} from "./wire.js" */
import { randomId } from "./ids.js";
import { ask, NO_CONNECTION } from "./wire.js";

/** @type {(reply?: Reply) => Error} */
const failure = (reply) => new Error(reply?.error?.message ?? NO_CONNECTION);

/**
 * @param {Courier} courier
 * @param {"edit" | "view"} replace
 */
export async function replaceLink(courier, replace) {
  const { desk } = courier;
  await courier.round();
  const copy = desk.copy();
  if (!copy?.confirmed.links || courier.failures) throw failure();
  // The key is stored first: if the answer is lost, it is the only way to the new link.
  const key = randomId();
  desk.edit((now) => ({ ...now, relink: { key, replace } }));
  await desk.save();
  const url = `${copy.confirmed.links.api}/links`;
  const reply = await courier.exchange(copy, "POST", url, { body: { replace }, key });
  if (reply.status) desk.edit((now) => ({ ...now, relink: undefined }));
  await desk.save();
  if (!reply.status || reply.error) throw failure(reply);
}

/** @param {Courier} courier */
export async function deleteList(courier) {
  // A lost answer may have left a list on the server whose link we don't have yet.
  await courier.round();
  const api = courier.desk.copy()?.confirmed.links?.api;
  if (!api) return;
  const reply = courier.failures ? undefined : await ask(courier.world, "DELETE", api);
  if (reply?.status !== 204 && reply?.error?.code !== "no_list") throw failure(reply);
}
