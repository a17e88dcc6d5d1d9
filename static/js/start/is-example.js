// Tells the example from the user's own lists. app/web/site/example.py has its title and players.

import { recall, remember } from "../ui/device.js";

const GERMAN_TITLE = "Beispiel";
const PLAYERS = ["Inge", "Hans", "Gerda", "Emil"];

/** So that pages in another language know the example too. @param {string} title */
export const rememberTitle = (title) => remember("example", title === GERMAN_TITLE ? null : title);

/**
 * The lists that `Neue Liste` begins from the example count as examples too. One that the user has
 * shared, or given another title or other players, has become his own.
 * @param {{deviceOnly: boolean, list: import("../sync/types.js").Json}} known
 */
export const isExample = ({ deviceOnly, list }) =>
  deviceOnly &&
  [GERMAN_TITLE, recall("example")].includes(list.title) &&
  list.players.every((/** @type {string} */ name) => PLAYERS.includes(name));
