// Offers this device's lists for adoption by a group. What only the device has is sent first.

import { t } from "./common/language.js";
import { day } from "./rules/dates.js";
import { dealsWords } from "./rules/plurals.js";
import { listed } from "./rules/words.js";
import { ownLists } from "./start/lists.js";
import { Keeper } from "./sync/keeper.js";
import { openShelf } from "./sync/shelf.js";
import { NO_CONNECTION } from "./sync/wire.js";
import { bind, find } from "./ui/bind.js";
import { TypedWork } from "./ui/typed.js";

/** @import { KnownList } from "./start/lists.js" */
/** @import { World } from "./sync/types.js" */

/** @type {HTMLFormElement} */
const form = find(document, "#adopting");
const failure = find(form, "#held-error");
const createUrl = new URL(`${document.documentElement.dataset.home}api/v1/lists`, location.href);
const shelved = openShelf();
const work = new TypedWork(form);
let sending = false;

/** @param {KnownList} known */
function choiceOf({ id, list, deviceOnly }) {
  const date = list.date && day(list.date);
  const about = [
    list.title && listed(list.players),
    dealsWords(list.deals?.length ?? 0),
    deviceOnly && t`nur auf diesem Gerät: kommt dafür auf den Server`,
  ];
  return {
    id,
    title: [list.title || listed(list.players), date].filter(Boolean).join(", "),
    about: about.filter(Boolean).join(" · "),
  };
}

/**
 * Whether a list is in no group. Its copy may be old, so for this group the page decides: it names
 * each of the group's lists by the end of its reading link.
 * @param {KnownList} known
 */
function isFree({ atTable, links }) {
  const { view = "", held = "" } = form.dataset;
  if (atTable || (links?.group && !links.group.endsWith(view))) return false;
  return !links || !held.includes(links.view.slice(-8));
}

async function offer() {
  const lists = (await ownLists(await shelved)).filter(isFree);
  bind(form, { lists: lists.map(choiceOf) });
  work.open();
}

/**
 * Brings a list to the server with all that it has waiting, and returns its writing link.
 * @param {string} id
 */
async function linkOf(id) {
  const shelf = await shelved;
  const copy = await shelf.find(id);
  if (!copy) throw new Error(t`Diese Liste liegt nicht mehr auf diesem Gerät.`);
  // Not by `Keeper.open`, which would make it the last used on the start page.
  const keeper = new Keeper(shelf, copy, /** @type {World} */ (globalThis));
  if (keeper.deviceOnly) await keeper.share(createUrl.href);
  else if (keeper.status.waiting || !keeper.links) await keeper.sync();
  await keeper.stored();
  const { offline, troubles } = keeper.status;
  if (keeper.links && !offline) return keeper.links.edit;
  throw new Error(String(troubles[0]?.message ?? NO_CONNECTION));
}

form.addEventListener("submit", async (event) => {
  for (const field of form.querySelectorAll("[name=held]")) field.remove();
  const ids = new FormData(form).getAll("own").map(String);
  if (!ids.length) return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  failure.hidden = true;
  try {
    const links = [];
    for (const id of ids) links.push(await linkOf(id));
    for (const value of links) {
      const field = { type: "hidden", name: "held", value };
      form.append(Object.assign(document.createElement("input"), field));
    }
    work.sending();
    form.submit();
  } catch (error) {
    failure.textContent = [t`Noch nicht übernommen.`, /** @type {Error} */ (error).message].join(
      " ",
    );
    failure.hidden = false;
  } finally {
    sending = false;
  }
});
offer();
