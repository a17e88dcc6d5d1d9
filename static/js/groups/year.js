// The places in the group's year, for a list's result. They are shown only while they are true.

import { waitingIn } from "../sync/status.js";
import { yearPlacesView } from "../views/year_places.js";
import { groupOf } from "./belonging.js";
import { fetchInTime } from "./known.js";

/** @import { App } from "../screens/screens.js" */

// The evening's other tables move the places too.
const ASKING_MS = 10_000;
const NONE = { year: "", places: [], year_line: "" };

export class Year {
  #app;
  #changed;
  /** @type {ReturnType<typeof yearPlacesView>} */
  #view = NONE;
  /** The state of the list for which the server was last asked. */
  #askedAt = "";

  /**
   * @param {App} app
   * @param {() => boolean} shown Whether the result is on the screen.
   * @param {() => void} changed
   */
  constructor(app, shown, changed) {
    this.#app = app;
    this.#changed = changed;
    const again = () => {
      if (shown() && !document.hidden) this.#ask();
      else this.#askedAt = "";
    };
    setInterval(again, ASKING_MS);
    document.addEventListener("visibilitychange", again);
  }

  /** Nothing until the server has answered for the list as it is now. */
  view() {
    if (this.#state() !== this.#askedAt) {
      this.#view = NONE;
      this.#ask();
    }
    return this.#view;
  }

  /** Empty unless the server has all of a group's list. */
  #state() {
    const { id, links, status, result } = this.#app.keeper;
    const sent = !(status.waiting || status.offline || status.troubles.length);
    const revision = this.#app.shelf.peek(id)?.copy.confirmed.revision;
    return links?.group && sent && result.played ? `${id} ${revision}` : "";
  }

  async #ask() {
    const state = this.#state();
    this.#askedAt = state;
    const view = state ? await this.#fetch().catch(() => NONE) : NONE;
    if (state !== this.#state() || view.year_line === this.#view.year_line) return;
    this.#view = view;
    this.#changed();
  }

  async #fetch() {
    const { keeper, shelf } = this.#app;
    const { date, players } = keeper.result.list;
    const link = String(keeper.links?.group);
    const lacking = (await shelf.copies()).some(
      (copy) => copy.id !== keeper.id && waitingIn(copy) && groupOf(copy)?.view === link.slice(-32),
    );
    if (lacking) return NONE;
    const year = date ? Number(date.slice(0, 4)) : new Date().getFullYear();
    const api = link.replace(/runde(?=\/[^/]*$)/, "api/v1/groups");
    const { standings, ranking } = JSON.parse((await fetchInTime(`${api}?year=${year}`)).text);
    return yearPlacesView(year, standings, ranking, players);
  }
}
