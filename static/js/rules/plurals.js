// A number of deals in words. The twin of app/rules/plurals.py.

/** @param {number} count */
export const dealsWords = (count) => `${count} ${count === 1 ? "Spiel" : "Spiele"}`;

/** As in "3 von 36 Spielen". @type {(some: number, count: number) => string} */
export const ofDeals = (some, count) => `${some} von ${count} ${count === 1 ? "Spiel" : "Spielen"}`;
