// Entering a points row; with `spiel` in the query correcting one, and with `vor` inserting one.

import { pointsDeal, pointsFields } from "../forms/points.js";
import { showRefusal, withdrawRefusals } from "../settings/fields.js";
import { bind, find } from "../ui/bind.js";
import { fillForm, readForm, showError } from "../ui/forms.js";
import { WIDE } from "../ui/screen-size.js";
import { TypedWork } from "../ui/typed.js";
import { screenUrl } from "../views/addresses.js";
import { backQuery } from "../views/last_rows.js";
import { pointsView } from "../views/points.js";
import { termsView } from "../views/table_terms.js";

/** @import { Deal } from "../rules/types.js" */
/** @import { App, Screen } from "./screens.js" */

const DRAFT_MINUTES = 12 * 60;
const MINUS = /^\s*[-−–—]/;

/**
 * The form never changes by itself. What another phone does to its row is met on saving.
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  /** @type {HTMLFormElement} */
  const form = find(root, "form");
  const work = new TypedWork(form, { filled: () => showSigns(form), minutes: DRAFT_MINUTES });
  // A form that the server filled is kept, since it may have been typed into before this script.
  let served = !!readForm(form).get("once");
  let [task, back] = ["add", ""];
  /** @type {Deal | undefined} The row to correct or to insert before; for a new one, the last. */
  let seen;
  /** Where the row goes, if `seen` has been deleted meanwhile. */
  let index = 0;

  /** @param {URLSearchParams} query */
  function enter(query) {
    const { result, id } = app.keeper;
    const { deals } = result.list;
    const named = query.get("spiel") ?? query.get("vor");
    index = named === null ? deals.length : deals.findIndex((deal) => deal.id === named);
    if (index < 0) return app.go(screenUrl(), true);
    task = named === null ? "add" : query.has("spiel") ? "correct" : "insert";
    seen = deals[index] ?? deals.at(-1);
    // A wide screen has the list beside the keys.
    back = WIDE.matches ? "" : (query.get("zurueck") ?? "");
    const terms = termsView(app.keeper);
    const changeable = !(terms.closed.length || terms.paper.length);
    bind(form, { ...pointsView(result, task, index, back), ...terms, changeable });
    const fields = pointsFields(task === "correct" ? deals[index] : null);
    if (!served) {
      fillForm(form, fields);
      showError(form);
    }
    served = false;
    work.open(`points ${id} ${task} ${named}`, fields);
    showSigns(form);
  }

  function save() {
    const { keeper } = app;
    const { result } = keeper;
    const { deals } = result.list;
    const found = deals.findIndex(({ id }) => id === seen?.id);
    const typed = readForm(form);
    if (task !== "add" && seen) {
      const at = found < 0 ? Math.min(index, deals.length) : found;
      const deal = pointsDeal(typed, result, at, task === "correct" ? seen : null);
      return task === "correct" ? keeper.correct(deal, seen) : keeper.insert(deal, `${seen.id}`);
    }
    // A deal that has come meanwhile cannot be the same as an extra row.
    const since = seen && found < 0 ? [] : deals.slice(found + 1);
    const passing = typed.get("counts") === "extra" && !since.some(({ points }) => points);
    const at = deals.length - (passing ? 0 : since.length);
    keeper.add(pointsDeal(typed, result, at, null), deals[at - 1]?.id ?? null);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const deleting = event.submitter?.getAttribute("value") === "delete";
    try {
      if (deleting) app.keeper.remove(seen);
      else save();
    } catch (error) {
      return showRefusal(form, error);
    }
    work.drop();
    // After a deletion the keys' screen follows, since it has Rückgängig.
    app.go(screenUrl(backQuery(deleting ? "" : back, `${seen?.id}`)), true);
  });
  form.addEventListener("click", ({ target }) => {
    const tapped = /** @type {Element} */ (target);
    if (tapped.matches(".cancel")) work.drop();
    if (tapped.matches(".given button")) turnSign(/** @type {Element} */ (tapped.parentElement));
  });
  form.addEventListener("input", () => showSigns(form));
  withdrawRefusals(form);

  return { enter, update() {} };
}

/** Puts a minus before the number or takes it away, and lets the typing go on. @param {Element} line */
function turnSign(line) {
  /** @type {HTMLInputElement} */
  const field = find(line, "input");
  const { value } = field;
  field.value = MINUS.test(value) ? value.replace(MINUS, "") : value.replace(/^\s*\+?/, "−");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (!/\d/.test(value)) field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

/** With a button for the minus, which an iPhone's number keys lack, those keys do. @param {Element} form */
function showSigns(form) {
  for (const line of form.querySelectorAll(".given")) {
    /** @type {HTMLInputElement} */
    const field = find(line, "input");
    const button = find(line, "button");
    field.inputMode = "numeric";
    button.hidden = false;
    button.setAttribute("aria-pressed", `${MINUS.test(field.value)}`);
  }
}
