// Where a list's players stand in their group's year.
// The twin of app/web/lists/views/year_places.py.

import { decimal, t } from "../common/language.js";
import { points } from "../rules/words.js";

/**
 * @typedef {{name: string, rank: number | null, total: number, evenings: number, average: number}} Placing
 */

const SMALL_GROUP = 8;

/**
 * Of a large group it has only the list's players.
 * @param {number} year
 * @param {Placing[]} standings As in the group's API.
 * @param {string} ranking
 * @param {string[]} players
 */
export function yearPlacesView(year, standings, ranking, players) {
  const names = players.map((name) => name.toLowerCase());
  const ranked = standings.filter(({ rank, evenings }) => rank && evenings);
  const places = ranked
    .filter(({ name }) => ranked.length <= SMALL_GROUP || names.includes(name.toLowerCase()))
    .map(({ rank, name, total, average }) => ({
      rank: `${rank}.`,
      name,
      figure:
        ranking === "sum" ? points(total) : t`Ø ${decimal(average.toFixed(2).replace("-", "−"))}`,
    }));
  const heading = t`Neuer Stand ${year}`;
  const line = places.map((place) => Object.values(place).join(" ")).join(" · ");
  return { year: heading, places, year_line: line && `${heading}: ${line}` };
}
