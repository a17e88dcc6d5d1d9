/** Sends what waits for the lists that are not open, for as long as the page stays open. */

/** @import {Shelf} from "./shelf.js" */
/** @import {World} from "./types.js" */
import { Keeper } from "./keeper.js";
import { Pace } from "./pace.js";

/**
 * @param {Shelf} shelf
 * @param {(unsent: Keeper[]) => void} tell After each round, with the lists that still wait.
 * @param {() => string} [openId] The open list, which has a keeper that sends for it.
 * @param {World} [world]
 * @returns {() => Promise<void>} Starts a round now.
 */
export function keepSending(shelf, tell, openId = () => "", world = globalThis) {
  let failures = 0;
  const pace = new Pace(world, round);

  async function round() {
    const unsent = await Keeper.flushAll(shelf, world, openId());
    failures = unsent.some(({ status }) => status.offline) ? failures + 1 : 0;
    pace.next(failures, true);
    tell(unsent);
  }

  pace.start();
  return round;
}
