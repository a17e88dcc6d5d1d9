/** The requests by which a list gets its links, replaces one, and loses them all. */

/** @import {Courier} from "./courier.js" */
/** @import {Copy} from "./types.js" */
/** @import {Reply} from "./wire.js" */
import { refusalIn } from "./courier.js";
import { randomId } from "./ids.js";
import { ask, NO_CONNECTION } from "./wire.js";

/** @type {(reply?: Reply) => Error} */
const failure = (reply) => new Error(reply?.error?.message ?? NO_CONNECTION);

/**
 * @param {Courier} courier
 * @param {Copy} copy
 * @param {NonNullable<Copy["creation"]>} creation
 */
export async function createList(courier, copy, { url, key, follows, group }) {
  const { desk } = courier;
  const former = follows ? await desk.sent(follows) : undefined;
  if (former?.creation && !former.creation.refusal) return void courier.failures++;
  const api = former?.confirmed.links?.api;
  const address = `${api ? `${api}/next` : url}?id=${copy.id}&members=${group?.members ?? ""}`;
  const reply = await courier.exchange(copy, "POST", address, { body: copy.confirmed.list, key });
  if (api && reply.status && reply.body.id !== copy.id) {
    // The list before has another successor, or is gone. Ours becomes a list of its own.
    const alone = { creation: { url, key, group }, rival: reply.body.links?.edit };
    desk.edit((now) => (now.creation?.key === key ? { ...now, ...alone } : now));
  } else if (reply.status === 409) {
    // The id is taken: the server still has this list, under a link that we don't have.
    await desk.renew();
  } else if (reply.error) {
    const creation = { url, key, group, refusal: refusalIn(reply) };
    desk.edit((now) => (now.creation?.key === key ? { ...now, creation } : now));
  }
}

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
