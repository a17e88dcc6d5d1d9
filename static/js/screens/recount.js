// The question whether to bring dealers and Bock back in step, from the row `ab` on.

import { RuleError } from "../rules/errors.js";
import { bind, find } from "../ui/bind.js";
import { showError } from "../ui/forms.js";
import { recountView, shiftsFrom } from "../views/recount.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const form = /** @type {HTMLFormElement} */ (find(root, "form"));
  let asked = { start: "", what: [""], back: "" };
  const view = () => recountView(app.keeper.result, asked.start, asked.what, asked.back);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      app.keeper.recount(shiftsFrom(app.keeper.result, asked.start, asked.what));
      app.keeper.forgetMissteps();
      app.go(view().leave, true);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      showError(form, null, error.message);
    }
  });
  // An answered question is no page to go back to.
  form.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link) return;
    event.preventDefault();
    if (!link.matches(".part")) app.keeper.forgetMissteps();
    app.go(link.getAttribute("href") ?? "", true);
  });

  return {
    enter(query) {
      const [start, what, back] = ["ab", "was", "zurueck"].map((name) => query.get(name) ?? "");
      asked = { start, what: what.split("-"), back };
      showError(form);
    },
    update: () => bind(root, view()),
  };
}
