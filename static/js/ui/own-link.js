// A frame has no address bar, and its storage may end with the browser. So on the writing page it
// hands the user the writing link, which is his only way back to the list.

import { t } from "../common/language.js";
import { mailUrl } from "../common/mail.js";
import { element } from "./element.js";
import { languageQuery } from "./language.js";
import { offerSending } from "./send.js";

const WARNING = t`Nur mit dem Link finden Sie die Liste wieder.`;

export function offerOwnLink() {
  const { home } = document.documentElement.dataset;
  if (!document.body.classList.contains("writing")) return;
  const send = element("a", { className: "button", text: t`Link an mich senden` });
  send.dataset.send = "";
  const own = element("a", { className: "button", text: t`Eigenes Fenster`, target: "_blank" });
  own.dataset.ownWindow = "";
  const buttons = element("div", { className: "row" });
  buttons.append(send, own);
  const notice = element("div", { className: "notice unprinted", id: "own-link" });
  notice.append(element("p", { textContent: WARNING }), buttons);
  offerSending(notice);

  function show() {
    // Above the rows, which end at the keys: nothing moves, and new rows push it out of sight.
    if (!notice.isConnected) document.querySelector(".recent ol")?.before(notice);
    // The page's address is the writing link as soon as the list has one.
    const link =
      location.pathname.startsWith(`${home}liste/`) && location.origin + location.pathname;
    const title = document.querySelector("h1")?.textContent ?? "";
    leadTo(send, link && mailUrl(link, t`Link zum Mitschreiben`, title));
    for (const anchor of document.querySelectorAll("[data-own-window]")) {
      leadTo(anchor, link && link + languageQuery());
    }
  }

  // Screens come and go, and "Neue Liste" changes the list without loading a page.
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(show).observe(document.body, changes);
  show();
}

/**
 * @param {Element} anchor
 * @param {string | false} address Without one, the link stays in its place, disabled.
 */
function leadTo(anchor, address) {
  anchor.setAttribute("role", "link");
  anchor.setAttribute("aria-disabled", String(!address));
  if (address) anchor.setAttribute("href", address);
  else anchor.removeAttribute("href");
}
