// What all of an organiser's pages do.

import { forgetCompetition, keepCompetition } from "./organiser/known.js";
import { offerCopying } from "./ui/copy.js";
import { offerSending } from "./ui/send.js";
import { dropSent } from "./ui/typed.js";

/** @type {(selector: string) => DOMStringMap} */
const dataOf = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.dataset ?? {};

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
  if (!document.querySelector("[name=opened], [name=nummer]")) return;
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
});
offerCopying(document.body);
offerSending(document.body);
