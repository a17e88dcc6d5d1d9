// Tells the example from the user's own lists. app/web/site/example.py has its title and players.

const TITLE = "Beispiel";
const PLAYERS = ["Inge", "Hans", "Gerda", "Emil"];

/**
 * The lists that `Neue Liste` begins from the example count as examples too. One that the user has
 * shared, or given another title or other players, has become his own.
 * @param {{deviceOnly: boolean, list: import("../sync/types.js").Json}} known
 */
export const isExample = ({ deviceOnly, list }) =>
  deviceOnly &&
  list.title === TITLE &&
  list.players.every((/** @type {string} */ name) => PLAYERS.includes(name));
