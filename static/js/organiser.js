// What all of an organiser's pages do.

import { t } from "./common/language.js";
import { forgetCompetition, keepCompetition } from "./organiser/known.js";
import { catchUpOnReturn } from "./organiser/returning.js";
import { tell } from "./organiser/telling.js";
import { offerCopying } from "./ui/copy.js";
import { offerSending } from "./ui/send.js";
import { dropSent } from "./ui/typed.js";

/** @type {(selector: string) => DOMStringMap} */
const dataOf = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.dataset ?? {};

/** A post without a network would end on the browser's error page. @param {Event} event */
function holdBackOffline(event) {
  const posts = /** @type {Element} */ (event.target).matches("[method=post]");
  if (navigator.onLine || !posts || event.defaultPrevented) return;
  event.preventDefault();
  tell(
    t`Keine Verbindung: Nichts wurde gespeichert. Bitte noch einmal tippen, sobald Netz da ist.`,
  );
}

const { competition: id, title = "", url = "" } = dataOf("[data-competition]");
if (id) keepCompetition({ id, title, url });
const { deleted } = dataOf("[data-deleted]");
if (deleted) forgetCompetition(deleted);
// The server names one of these after each successful post.
if (["erledigt", "nach"].some((name) => new URLSearchParams(location.search).has(name))) dropSent();
// Back to a post's answer shows the browser's error page. This makes it ask for the form anew,
// which then takes up its draft.
if (document.querySelector("form[data-posted]")) history.replaceState(null, "", location.href);
// A sent form is reloaded after Back, which would show it as if nothing had been saved.
addEventListener("submit", () => {
  if (!(id || document.querySelector("[name=opened]"))) return;
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
});
// Added once a form is being sent, so that it comes after any script that posts the form itself.
addEventListener("submit", () => addEventListener("submit", holdBackOffline, { once: true }), true);
catchUpOnReturn();
offerCopying(document.body);
offerSending(document.body);
