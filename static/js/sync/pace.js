/** When the server is asked next: by a held request where that works, and else by polls. */

/** @import {World} from "./types.js" */
import { joinHolders } from "./holders.js";

/**
 * Makes a held request, and keeps its answer for the round that follows.
 * @typedef {(abort: AbortController) => Promise<"news" | "nothing" | "failed"> | undefined} Listen
 *   Undefined if there is nothing to wait for yet.
 */

const POLL_MS = { playing: 2000, finished: 10_000, hidden: 30_000 };
const LONGEST_BACKOFF_MS = 15_000;
// A page finishes loading first: browsers and crawlers wait for a moment without requests.
const FIRST_HOLD_MS = 750;
// How long a page polls after a held request that failed, or was answered at once without news.
const FALLBACK_MS = 20_000;
const WAKERS = ["online", "visibilitychange", "pageshow"];

export class Pace {
  /** @type {"open" | "started" | "stopped"} */
  phase = "open";
  /** The least time between news and the next held request. */
  gapMs = 50;
  #world;
  #round;
  #listen;
  /** @type {unknown} */
  #timer;
  /** @type {AbortController | undefined} */
  #held;
  #holdFrom = 0;
  /** @type {ReturnType<typeof joinHolders> | undefined} */
  #holders;

  /**
   * @param {World} world
   * @param {() => void} round It ends by calling `next`.
   * @param {Listen} [listen]
   */
  constructor(world, round, listen) {
    this.#world = world;
    this.#round = round;
    this.#listen = listen;
  }

  start() {
    this.phase = "started";
    this.#holdFrom = this.#world.Date.now() + FIRST_HOLD_MS;
    this.#holders ??= this.#listen && joinHolders(this.#world, this.#wake);
    for (const name of WAKERS) this.#world.addEventListener(name, this.#wake);
    this.#round();
  }

  stop() {
    this.phase = "stopped";
    for (const name of WAKERS) this.#world.removeEventListener(name, this.#wake);
    this.#drop();
    this.#holders?.leave();
    this.#holders = undefined;
  }

  /**
   * @param {number} failures Requests in a row that got no answer.
   * @param {boolean} finished Whether the list has ended.
   */
  next(failures, finished) {
    const hidden = this.#world.document?.hidden;
    let pause = finished ? POLL_MS.finished : POLL_MS.playing;
    if (failures) {
      pause = Math.min(500 * 2 ** failures, LONGEST_BACKOFF_MS);
      // The network failed, not the held request, so one is made again as soon as it works.
      this.#holdFrom = 0;
    }
    if (hidden) pause = POLL_MS.hidden;
    const wait = this.#holdFrom - this.#world.Date.now();
    // A request that is still held after a round, such as a save, is given up after the pause.
    if (failures || hidden || this.#held || wait > pause) this.#after(pause, this.#wake);
    else this.#after(Math.max(wait, 0), () => this.#hold(pause - Math.max(wait, 0)));
  }

  /** @param {number} pause Until the next poll, if no request can be held. */
  async #hold(pause) {
    const abort = new AbortController();
    const began = this.#world.Date.now();
    const listening = this.#holders?.hasRoom() && this.#listen?.(abort);
    if (!listening) return this.#after(pause, this.#wake);
    this.#held = abort;
    this.#holders?.tell(true);
    const outcome = await listening;
    if (this.#held !== abort) return;
    this.#held = undefined;
    const now = this.#world.Date.now();
    const wasHeld = outcome === "nothing" && now - began >= POLL_MS.playing;
    this.#holdFrom = now + (outcome === "news" ? this.gapMs : wasHeld ? 0 : FALLBACK_MS);
    this.#round();
  }

  #wake = () => {
    this.#drop();
    this.#round();
  };

  #drop() {
    this.#world.clearTimeout(this.#timer);
    this.#held?.abort();
    this.#held = undefined;
    this.#holders?.tell(false);
  }

  /** @type {(ms: number, work: () => void) => void} */
  #after(ms, work) {
    this.#world.clearTimeout(this.#timer);
    if (this.phase === "started") this.#timer = this.#world.setTimeout(work, ms);
  }
}
