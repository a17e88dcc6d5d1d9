// On a page that has no list of its own: sends what this device's lists still have waiting.

import { recall, remember } from "./ui/device.js";

let sending = false;

async function send() {
  const { openShelf } = await import("./sync/shelf.js");
  const { keepSending } = await import("./sync/sending.js");
  const shelf = await openShelf();
  keepSending(shelf, (lists) => {
    // Storage that cannot be read may still hold deals.
    if (!lists.length && shelf.durable) remember("unsent", null);
  });
}

/**
 * The writing page leaves the note `unsent`. Without it, a page fetches none of the code for
 * sending.
 */
function sendIfNoted() {
  if (sending || !recall("unsent")) return;
  sending = true;
  send().catch(() => (sending = false));
}

// A page in another tab, or one that Back returns to, may be older than the note.
for (const name of ["online", "visibilitychange", "pageshow"]) addEventListener(name, sendIfNoted);
sendIfNoted();
