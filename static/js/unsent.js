// On a page that has no list of its own: sends what this device's lists still have waiting.

import { recall, remember } from "./ui/device.js";

async function send() {
  const { openShelf } = await import("./sync/shelf.js");
  const { keepSending } = await import("./sync/sending.js");
  keepSending(await openShelf(), (lists) => lists.length || remember("unsent", null));
}

/** The note is the writing page's. Without it, a page fetches none of the code for sending. */
function sendIfNoted() {
  if (!recall("unsent")) return;
  send().catch(() => addEventListener("online", sendIfNoted, { once: true }));
}

sendIfNoted();
