// Dates as each language writes them. The twin of app/rules/dates.py.

import { LOCALE } from "../common/locale.js";

/** As in "12.03.2026" or "Mar 12, 2026". @param {string} date Such as 2026-03-12. */
export const day = (date) =>
  new Date(date).toLocaleDateString(LOCALE, { dateStyle: "medium", timeZone: "UTC" });
