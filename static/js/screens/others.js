// The lists that are not open: sends what they have waiting, and says when one needs an answer.

import { keepSending } from "../sync/sending.js";
import { recall } from "../ui/device.js";
import { tell } from "../ui/troubles.js";

/** @import { Keeper } from "../sync/keeper.js" */
/** @import { App } from "./screens.js" */

export class Others {
  /** Whether one has something that the server lacks. Until they are read, the stored note says. */
  waiting = !!recall("unsent");
  #round;

  /**
   * @param {App} app
   * @param {() => void} changed
   */
  constructor(app, changed) {
    const heard = (/** @type {Keeper[]} */ all) => {
      const unsent = all.filter(({ id }) => id !== app.keeper.id);
      if (unsent.some(({ status }) => status.troubles.length)) {
        import("./questions.js").then(
          (it) => it.pointToStuck(app, unsent),
          () => null,
        );
      } else tell(app, "other", null);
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
}
