// Without a service worker, as on plain HTTP, a page that is left offline cannot be opened again.
// So a link that would leave the list then asks first.

import { t } from "../common/language.js";
import { tell } from "../ui/troubles.js";

const WARNING = t`Dafür braucht es Netz. Wenn Sie die Liste jetzt verlassen, öffnet sie sich ohne Netz nicht wieder.`;

/** @param {import("./screens.js").App} app */
export function warnBeforeLeaving(app) {
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href]:not([target], [download])");
    const leaving = link instanceof HTMLAnchorElement && /^https?:/.test(link.protocol);
    const offline = !navigator.onLine || app.keeper.status.offline;
    if (!leaving || !offline || event.defaultPrevented) return;
    if (navigator.serviceWorker?.controller) return;
    event.preventDefault();
    tell(app, "leaving", {
      words: WARNING,
      choices: [[t`Hier bleiben`], [t`Trotzdem öffnen`, () => location.assign(link.href)]],
    });
  });
}
