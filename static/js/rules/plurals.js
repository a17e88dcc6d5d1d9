// A number of deals in words. The twin of app/rules/plurals.py.

import { ngettext, t } from "../common/language.js";

/** @param {number} count */
export const dealsWords = (count) => ngettext(t`${count} Spiel`, t`${count} Spiele`, count);

/** As in "3 von 36 Spielen". @type {(some: number, count: number) => string} */
export const ofDeals = (some, count) =>
  ngettext(t`${some} von ${count} Spiel`, t`${some} von ${count} Spielen`, count);
