/** When the next round with the server is due. */

/** @import {World} from "./types.js" */

const POLL_MS = { playing: 2000, finished: 10_000, hidden: 30_000 };
const LONGEST_BACKOFF_MS = 15_000;
const WAKERS = ["online", "visibilitychange", "pageshow"];

export class Pace {
  /** @type {"open" | "started" | "stopped"} */
  phase = "open";
  #world;
  #round;
  /** @type {unknown} */
  #timer;

  /**
   * @param {World} world
   * @param {() => void} round
   */
  constructor(world, round) {
    this.#world = world;
    this.#round = round;
  }

  start() {
    this.phase = "started";
    for (const name of WAKERS) this.#world.addEventListener(name, this.#round);
    this.#round();
  }

  stop() {
    this.phase = "stopped";
    for (const name of WAKERS) this.#world.removeEventListener(name, this.#round);
    this.#world.clearTimeout(this.#timer);
  }

  /**
   * @param {number} failures Requests in a row that got no answer.
   * @param {boolean} finished Whether the list has ended.
   */
  next(failures, finished) {
    let pause = finished ? POLL_MS.finished : POLL_MS.playing;
    if (failures) pause = Math.min(500 * 2 ** failures, LONGEST_BACKOFF_MS);
    if (this.#world.document?.hidden) pause = POLL_MS.hidden;
    this.#world.clearTimeout(this.#timer);
    if (this.phase === "started") this.#timer = this.#world.setTimeout(this.#round, pause);
  }
}
