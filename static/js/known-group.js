// On each of a group's pages: the device remembers the group.

import { groupInPage, keepGroup, writes } from "./groups/known.js";
import { recall } from "./ui/device.js";

/** Sends the lists that were begun under a link which has been replaced since. */
async function sendStranded(/** @type {import("./groups/known.js").Known} */ known) {
  const { openShelf } = await import("./sync/shelf.js");
  const { Keeper } = await import("./sync/keeper.js");
  const { relinkLists } = await import("./groups/belonging.js");
  const shelf = await openShelf();
  if (await relinkLists(shelf, known)) await Keeper.flushAll(shelf);
}

// With this the service worker waits for a slow network. A bookmark must not keep it.
const address = new URL(location.href);
if (address.searchParams.has("warten")) {
  address.searchParams.delete("warten");
  history.replaceState(null, "", address);
}

const opened = groupInPage();
if (opened) keepGroup(opened);
// Without a network, the next of the group's pages tries again.
if (opened && writes(opened) && recall("unsent")) sendStranded(opened).catch(() => null);
