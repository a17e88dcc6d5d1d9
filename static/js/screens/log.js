// What was changed and when, and the way back.

import { RuleError } from "../rules/words.js";
import { bind, find } from "../ui/bind.js";
import { showError } from "../ui/forms.js";
import { steadily } from "../ui/taps.js";
import { logView } from "../views/changes.js";

/** @import { Change } from "../sync/types.js" */
/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const form = /** @type {HTMLFormElement} */ (find(root, "form"));
  /** @type {Change[]} The phone keeps only the end of the log. */
  let older = [];

  function update() {
    const { result, changes } = app.keeper;
    const known = new Set(changes.map(({ id }) => id));
    bind(root, logView(result, [...older.filter(({ id }) => !known.has(id)), ...changes]));
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      app.keeper.undo(/** @type {HTMLButtonElement} */ (event.submitter).value);
      showError(form);
      scrollTo(0, 0);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      showError(form, null, error.message);
    }
  });

  return {
    update,
    async enter() {
      older = [];
      showError(form);
      older = (await app.keeper.fullLog()).filter(({ pending }) => !pending);
      steadily(root, update);
    },
  };
}
