// The lists that are not open: sends what they have waiting, and says when one needs an answer.

import { listed } from "../rules/words.js";
import { keepSending } from "../sync/sending.js";
import { recall } from "../ui/device.js";
import { tell } from "../ui/troubles.js";
import { screenUrl } from "../views/addresses.js";

/** @import { Keeper } from "../sync/keeper.js" */
/** @import { App } from "./screens.js" */

export class Others {
  /** Whether one has something that the server lacks. Until they are read, the stored note says. */
  waiting = !!recall("unsent");
  #app;
  #round;
  /** @type {Set<string>} The lists whose question the user has put off. */
  #later = new Set();

  /**
   * @param {App} app
   * @param {() => void} changed
   */
  constructor(app, changed) {
    this.#app = app;
    const heard = (/** @type {Keeper[]} */ all) => {
      const unsent = all.filter(({ id }) => id !== app.keeper.id);
      this.#point(unsent.find(({ id, status }) => status.troubles.length && !this.#later.has(id)));
      if (this.waiting === unsent.length > 0) return;
      this.waiting = !this.waiting;
      changed();
    };
    this.#round = keepSending(app.shelf, heard, () => app.keeper.id);
  }

  /** Takes over a list that the user has just left. @param {Keeper} keeper */
  adopt({ deviceOnly, status }) {
    this.waiting ||= !deviceOnly && status.waiting > 0;
    this.#round();
  }

  /** @param {Keeper} [stuck] */
  #point(stuck) {
    if (!stuck) return tell(this.#app, "other", null);
    const { title, players } = stuck.result.list;
    tell(this.#app, "other", {
      words: `In der früheren Liste „${title || listed(players)}“ wartet eine Frage auf Antwort.`,
      choices: {
        "Liste öffnen": () => this.#app.switchTo(stuck, screenUrl()),
        Später: () => this.#later.add(stuck.id),
      },
    });
  }
}
