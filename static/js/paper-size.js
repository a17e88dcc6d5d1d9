// Lets a page that is not German print on the device's paper. The server's markup is the same for
// every device, since live pages are shared and the service worker stores others.

import { devicePaper, onDevicePaper } from "./ui/paper-size.js";

const LEADS_TO_PDFS = /(\.pdf|\/website)$/;

/** For css/sheet.css. */
function markPaper() {
  document.documentElement.dataset.paper = devicePaper();
}

/**
 * Changes a link only as it is used, since pages redraw theirs. One that names a paper keeps it.
 * @param {Event} event
 */
function leadToPaper({ target }) {
  const link = target instanceof Element && target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  if (!LEADS_TO_PDFS.test(link.pathname) || link.pathname === location.pathname) return;
  const isOurs = link.href === link.dataset.onPaper;
  if (!isOurs && new URLSearchParams(link.search).has("paper")) return;
  link.href = link.dataset.onPaper = onDevicePaper(link.href);
}

function presetForms() {
  if (new URLSearchParams(location.search).has("paper")) return;
  for (const choice of document.querySelectorAll("form[action*='.pdf'] [name=paper]")) {
    choice.toggleAttribute("checked", choice.getAttribute("value") === devicePaper());
  }
}

markPaper();
addEventListener("skatliste:device", markPaper);
presetForms();
// The serverless app has a file for each paper. A pointer also opens a link in a new tab.
if (!("serverless" in document.documentElement.dataset)) {
  for (const name of ["pointerdown", "click"]) addEventListener(name, leadToPaper, true);
}
