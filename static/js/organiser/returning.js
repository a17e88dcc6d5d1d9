// A page that Back brings up again, or that comes out of the pocket, may show old numbers.

import { t } from "../common/language.js";
import { afterBack } from "../ui/back.js";
import { fetchPage } from "./asking.js";
import { tell } from "./telling.js";

/** Changes with the competition and with each of its lists. @param {Document} page */
const stampOf = (page) => page.querySelector("[data-stamp]")?.getAttribute("data-stamp");

/** It asks first, since a reload without a network would cost the page. */
async function reloadIfOld() {
  if (document.hidden) return;
  const fresh = await fetchPage(location.href, { cache: "no-store" });
  if (!fresh) tell(t`Keine Verbindung: Der Stand kann veraltet sein.`);
  else if (stampOf(fresh) !== stampOf(document)) location.reload();
}

/** For a competition's pages. Those with a live region bring themselves up to date. */
export function catchUpOnReturn() {
  if (!stampOf(document) || document.querySelector("[data-live]")) return;
  afterBack(reloadIfOld);
  // Only where the page asks for it: a form stays as it is while one fetches a name from a mail.
  if (document.querySelector("[data-current]")) addEventListener("visibilitychange", reloadIfOld);
}
