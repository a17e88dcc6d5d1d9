// The ticks that the server has not confirmed yet. They outlast a reload.

import { randomId } from "../sync/ids.js";
import { recall, remember } from "../ui/device.js";

/**
 * @typedef {object} Tick
 * @property {string} tick A player's id, "present" or "paid", and the wanted state as 1 or 0.
 * @property {string} once Lets the server recognise a tick that is sent again.
 * @property {number} at When it was tapped.
 */

// The server dates a presence when it arrives, so an old one would count for the wrong evening.
const PRESENCE_LASTS_MS = 8 * 60 * 60 * 1000;

/** The player and the kind of a tick. @param {string} tick */
export const boxOf = (tick) => tick.slice(0, -2);

export class WaitingTicks {
  #key;

  /** @param {string} competition Its id. */
  constructor(competition) {
    this.#key = `door.${competition}`;
  }

  /** Oldest first. @returns {Tick[]} */
  get all() {
    /** @type {Tick[]} */
    const kept = JSON.parse(recall(this.#key) ?? "[]");
    return kept.filter(
      ({ tick, at }) => tick.includes(" paid ") || at + PRESENCE_LASTS_MS > Date.now(),
    );
  }

  /** A further tap on a box that waits adds nothing. @param {string} tick */
  add(tick) {
    const { all } = this;
    if (all.some((one) => boxOf(one.tick) === boxOf(tick))) return;
    this.#keep([...all, { tick, once: randomId(), at: Date.now() }]);
  }

  /** @param {Tick} tick */
  drop({ once }) {
    this.#keep(this.all.filter((one) => one.once !== once));
  }

  /** @param {Tick[]} ticks */
  #keep(ticks) {
    remember(this.#key, ticks.length ? JSON.stringify(ticks) : null);
  }
}
