// The start page's cards for the competitions that this device has organised.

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
  about: progress.get(id) ?? "Turnierleitung",
  url: url + lookQuery(),
  mark: "Turnierleitung",
  marked: false,
  mail: mailUrl(url, "Link der Turnierleitung", title),
  loss: "Es bleibt auf dem Server, lässt sich aber nur noch mit seinem Link öffnen.",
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

/** How far the last series is. In a season it goes by its date. @param {Series[]} all */
function seriesWords(all) {
  const { number, date, closed, tables } = all[all.length - 1];
  const [, month, day] = date.split("-");
  const dated = all.some((series) => series.date !== date);
  const name = dated ? `Serie vom ${day}.${month}.` : `Serie ${number}`;
  if (closed) return `${name} abgeschlossen`;
  const done = tables.filter(({ finished }) => finished).length;
  return `${name} · ${done} von ${tables.length} ${tables[1] ? "Tischen" : "Tisch"} fertig`;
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
