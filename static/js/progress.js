// Follows a PDF that is made in the background.

import { fetchPage } from "./organiser/asking.js";
import { find } from "./ui/bind.js";
import { morph } from "./ui/morph.js";

const PAUSE_MS = 700;
const section = find(document, "#progress");

/** @param {ParentNode} root */
const doneIn = (root) => Number(find(root, "progress").getAttribute("value"));

while (!("ready" in section.dataset)) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const page = await fetchPage(location.href);
  if (!page) continue;
  const fresh = page.getElementById("progress");
  if (!fresh) {
    // The page says what went wrong.
    morph(find(document, "main"), find(page, "main"));
    break;
  }
  // Another of the server's processes may not have come as far.
  if (doneIn(fresh) >= doneIn(section)) morph(section, fresh);
}
