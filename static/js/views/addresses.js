// The screens of the writing page differ only in their query.
// The twin of app/web/lists/views/addresses.py.

import { LOCALE } from "../common/locale.js";

export const LOOK = ["rahmen", "farbe", "modus", "lang"];

/**
 * With what keeps the look of a frame, and the language.
 * @param {Record<string, string>} [query]
 */
export function screenUrl(query = {}) {
  const here = [...new URLSearchParams(globalThis.location?.search)];
  const look = Object.fromEntries(here.filter(([key]) => LOOK.includes(key)));
  if (LOCALE !== "de") look.lang = LOCALE;
  return `?${new URLSearchParams({ ...query, ...look })}`;
}

/**
 * The question whether to recount.
 * @param {import("../rules/recount.js").Misstep} wrong
 * @param {string} [back] The `ansicht` to return to.
 */
export const recountUrl = ({ deal, what }, back = "") =>
  screenUrl({ ansicht: "zaehlen", ab: deal, was: what.join("-"), zurueck: back });
