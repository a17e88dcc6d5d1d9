// A frame and an app on an iPhone's home screen have no Back button, so no link may lead to
// something that offers no way back itself. This holds for every link, whichever page shows it.

import { screenUrl } from "../views/addresses.js";
import { fetchFile } from "./download.js";
import { offerFile } from "./file-dialog.js";
import { inFrame } from "./framed.js";
import { offerOwnLink } from "./own-link.js";

const FILE = /\.(pdf|csv|xlsx|json|zip)$/;
const READERS_DISPLAY = /\/ansehen\/\w+\/anzeige$/;

/** @param {URL | HTMLAnchorElement} address */
const isOurFile = ({ protocol, host, pathname }) =>
  protocol === location.protocol && host === location.host && FILE.test(pathname);

/** @param {Event} event */
function linkOf({ target }) {
  const link = /** @type {Element} */ (target).closest("a[href]");
  return link instanceof HTMLAnchorElement ? link : null;
}

export function equip() {
  if (document.body.classList.contains("writing")) keepLargeViewInPage();
  if (!inFrame()) return keepFilesInPage();
  openPdfsOutside();
  offerOwnLink();
}

/** Opens the large view as a screen. The readers' one would lead back only to the reading page. */
function keepLargeViewInPage() {
  const redirect = (/** @type {Event} */ event) => {
    const link = linkOf(event);
    if (!link || !READERS_DISPLAY.test(link.pathname)) return;
    link.setAttribute("href", screenUrl({ ansicht: "anzeige" }));
  };
  addEventListener("click", redirect, { capture: true });
}

function openPdfsOutside() {
  addEventListener("click", (event) => {
    const link = linkOf(event);
    if (link?.pathname.endsWith(".pdf")) link.target = "_blank";
  });
}

/** Offers files in a dialog. It listens at the window, so that a page's own handlers come first. */
function keepFilesInPage() {
  /** @type {(event: Event, address: URL | HTMLAnchorElement) => void} */
  const take = (event, address) => {
    if (event.defaultPrevented || !isOurFile(address)) return;
    event.preventDefault();
    offerFile(fetchFile(address.href));
  };
  addEventListener("click", (event) => {
    const link = linkOf(event);
    if (link) take(event, link);
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.method !== "get") return;
    const address = new URL(form.getAttribute("action") ?? "", location.href);
    address.search = String(new URLSearchParams(/** @type {any} */ (new FormData(form))));
    take(event, address);
  });
}
