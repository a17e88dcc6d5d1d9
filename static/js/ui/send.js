// Links with `data-send` lead to an e-mail (../common/mail.js). Where the browser has a share
// sheet, they open that instead, since it also offers messengers and notes.

import { mailUrl } from "../common/mail.js";
import { inFrame } from "./framed.js";

// Mail programs take no longer text from a page.
const LONGEST_MAIL = 1900;

/**
 * For a link that may be long: null if it can go neither by a share sheet nor by e-mail.
 * @type {(...named: Parameters<typeof mailUrl>) => string | null}
 */
export function sendableMail(link, purpose, title) {
  const mail = mailUrl(link, purpose, title);
  return mail.length <= LONGEST_MAIL || "share" in navigator ? mail : null;
}

/** Whether the user has closed the sheet, or one is open already. @param {Error} error */
export const isDismissal = ({ name }) => ["AbortError", "InvalidStateError"].includes(name);

/**
 * Answers a click on a mail link with the share sheet, where there is one.
 * @param {Event} event
 * @param {HTMLAnchorElement} link
 * @param {ShareData} message
 */
export function shareInstead(event, link, message) {
  // In a new window, since the site around a frame may forbid it any address but ours.
  if (inFrame()) link.target = "_blank";
  // Plain HTTP has no share sheet, and a frame has one only if its site allows it.
  if (!(navigator.canShare?.(message) ?? navigator.share)) return;
  event.preventDefault();
  navigator
    .share(message)
    .catch((error) => isDismissal(error) || open(link.href, link.target || "_self"));
}

/** @param {Element} root */
export function offerSending(root) {
  root.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[data-send][href]");
    if (!(link instanceof HTMLAnchorElement)) return;
    const mail = new URL(link.href).searchParams;
    shareInstead(event, link, { title: mail.get("subject") ?? "", url: mail.get("body") ?? "" });
  });
}
