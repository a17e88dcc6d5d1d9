// Follows a file that is made in the background: templates/common/progress.html.

import { fetchPage } from "./organiser/asking.js";
import { find } from "./ui/bind.js";
import { morph } from "./ui/morph.js";

const PAUSE_MS = 700;
const section = find(document, "#progress");
let following = false;

/** @param {ParentNode} root */
const doneIn = (root) => Number(find(root, "progress").getAttribute("value"));

/** @returns {Promise<boolean>} Whether there is more to come. */
async function update() {
  const wasReady = "ready" in section.dataset;
  const page = await fetchPage(location.href, { cache: "no-store" });
  find(section, "#unheard").hidden = !!page || wasReady;
  if (!page) return !wasReady;
  const fresh = page.getElementById("progress");
  if (!fresh) {
    // The page says what went wrong.
    morph(find(document, "main"), find(page, "main"));
    return false;
  }
  // Another of the server's processes may not have come as far.
  if (wasReady || doneIn(fresh) >= doneIn(section)) morph(section, fresh);
  return !("ready" in section.dataset);
}

async function follow() {
  if (following || document.hidden || !document.getElementById("progress")) return;
  following = true;
  while (await update()) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  following = false;
}

// A file that was ready may be out of date when the user comes back from a correction.
for (const name of ["pageshow", "visibilitychange"]) addEventListener(name, follow);
follow();
