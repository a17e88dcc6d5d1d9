// What all of an organiser's pages do.

import { forgetCompetition, keepCompetition } from "./organiser/known.js";
import { offerCopying } from "./ui/copy.js";
import { offerSending } from "./ui/send.js";

/** @type {(selector: string) => DOMStringMap} */
const dataOf = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.dataset ?? {};

const { competition: id, title = "", url = "" } = dataOf("[data-competition]");
if (id) keepCompetition({ id, title, url });
const { deleted } = dataOf("[data-deleted]");
if (deleted) forgetCompetition(deleted);
offerCopying(document.body);
offerSending(document.body);
