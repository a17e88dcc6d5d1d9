// The start page's cards for the competitions that this device has organised.

import { ngettext, t } from "../common/language.js";
import { LOCALE } from "../common/locale.js";
import { lookQuery } from "../common/look.js";
import { mailUrl } from "../common/mail.js";
import {
  competitionApi,
  forgetCompetition,
  keepCompetition,
  knownCompetitions,
} from "../organiser/known.js";

/** @import { Known } from "../organiser/known.js" */
/** @typedef {{number: number, date: string, closed: boolean, tables: {finished: boolean}[]}} Series */

// A competition's JSON can be large, and the older ones are long over.
const MOST_ASKED = 2;

/** @type {Map<string, string>} By a competition's id, how far it is. */
const progress = new Map();

/** @type {(known: Known) => import("./cards.js").Card} */
const cardOf = ({ id, title, url }) => ({
  id,
  kind: "competition",
  title,
  about: progress.get(id) ?? t`Turnierleitung`,
  url: url + lookQuery(),
  mark: t`Turnierleitung`,
  marked: false,
  mail: mailUrl(url, t`Link der Turnierleitung`, title),
  loss: t`Es bleibt auf dem Server, lässt sich aber nur noch mit seinem Link öffnen.`,
});

/** @returns {import("./cards.js").Source} */
export const competitionCards = () => ({
  read: async () => knownCompetitions().map(cardOf),
  async remove(id) {
    const removed = knownCompetitions().find((known) => known.id === id);
    forgetCompetition(id);
    return () => removed && keepCompetition(removed);
  },
});

/** As in "12.03." or "Mar 12". @param {string} date */
const shortDay = (date) =>
  new Date(date).toLocaleDateString(LOCALE, {
    timeZone: "UTC",
    ...(LOCALE === "de"
      ? { day: "2-digit", month: "2-digit" }
      : { day: "numeric", month: "short" }),
  });

/** How far the last series is. In a season it goes by its date. @param {Series[]} all */
function seriesWords(all) {
  const { number, date, closed, tables } = all[all.length - 1];
  const dated = all.some((series) => series.date !== date);
  const name = dated ? t`Serie vom ${shortDay(date)}` : t`Serie ${number}`;
  if (closed) return t`${name} abgeschlossen`;
  const done = tables.filter(({ finished }) => finished).length;
  const total = tables.length;
  const state = ngettext(
    t`${done} von ${total} Tisch fertig`,
    t`${done} von ${total} Tischen fertig`,
    total,
  );
  return `${name} · ${state}`;
}

/** Asks the server how far the latest competitions are. @param {() => unknown} changed */
export async function askForProgress(changed) {
  for (const { id, url } of knownCompetitions().slice(0, MOST_ASKED)) {
    /** @type {Series[] | undefined} */
    const series = await fetch(competitionApi(url))
      .then(async (response) => (await response.json()).series)
      // Without an answer, the card says only that it is the organiser's.
      .catch(() => undefined);
    if (!series?.length) continue;
    progress.set(id, seriesWords(series));
    changed();
  }
}
