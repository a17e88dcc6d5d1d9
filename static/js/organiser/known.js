// The competitions that this device has organised, the last one first.

import { recall, remember } from "../ui/device.js";

/** @typedef {{id: string, title: string, url: string}} Known */

/** @returns {Known[]} */
export const knownCompetitions = () => JSON.parse(recall("competitions") ?? "[]");

/** The API's address for an organiser's link. @param {string} url */
export const competitionApi = (url) => url.replace(/turnier(?=\/[^/]*$)/, "api/v1/competitions");

/** @param {string} id */
const others = (id) => knownCompetitions().filter((known) => known.id !== id);

/** @param {Known} known */
export const keepCompetition = (known) =>
  remember("competitions", JSON.stringify([known, ...others(known.id)]));

/** @param {string} id */
export const forgetCompetition = (id) => remember("competitions", JSON.stringify(others(id)));
