// Entering a deal; with `spiel` in the query correcting one, and with `vor` inserting one.

import { Draft } from "../pad/draft.js";
import { Pad } from "../pad/pad.js";
import { dealOf } from "../pad/reading.js";
import { RuleError } from "../rules/words.js";
import { randomId } from "../sync/ids.js";
import { bind, find } from "../ui/bind.js";
import { readForm, showError } from "../ui/forms.js";
import { screenUrl } from "../views/addresses.js";
import { entryView } from "../views/entry.js";
import { termsView } from "../views/table-terms.js";
import { startAgain } from "./again.js";

/** @import { App, Screen } from "./screens.js" */

// A second tap within this time is the same tap.
const DOUBLE_TAP_MS = 600;

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const form = /** @type {HTMLFormElement} */ (find(root, ".pad"));
  /** @type {Draft} */
  let draft;
  let resting = 0;
  let saved = false;
  const pad = new Pad(form, (typed) => {
    rest(false);
    draft.keep(typed);
    update();
  });
  // On a slow network, the first taps can come before this script.
  /** @type {URLSearchParams | null} */
  let early = readForm(form);

  /** @param {URLSearchParams} query */
  function enter(query) {
    if (draft?.task !== "add") draft?.clear();
    const opened = Draft.open(app.keeper, query);
    if (!opened) return app.go(screenUrl(), true);
    draft = opened;
    if (draft.task === "add" && (early?.has("declarer") || early?.has("game"))) draft.keep(early);
    early = null;
    pad.closePanels();
    showError(form);
  }

  function update() {
    const { result, competition, undoable: last } = app.keeper;
    // In a competition, settings are mostly the organiser's, and not for a table to undo.
    const undoable =
      competition && last?.kind === "settings" && !last.after.agreed_length ? null : last;
    const terms = termsView(app.keeper);
    form.hidden = terms.paper.length > 0;
    const { index, place, typed } = draft.now();
    const late = draft.task === "add" && index < result.rows.length;
    const words = "Dieses Spiel wurde inzwischen auf einem anderen Gerät eingetragen.";
    const gone = index < 0;
    bind(find(root, ".recent"), {
      ...(gone ? {} : entryView(result, draft.task, index, undoable)),
      ...terms,
      overtaken: late ? [{ words }] : [],
    });
    pad.show(result.list, place, typed);
    markResting();
    if (saved) find(root, ".recent").scrollTop = 0;
    saved = false;
  }

  /** @param {boolean} on */
  function rest(on) {
    clearTimeout(resting);
    resting = on ? window.setTimeout(() => rest(false), DOUBLE_TAP_MS) : 0;
    if (!on) markResting();
  }

  function markResting() {
    for (const control of root.querySelectorAll("a, button")) {
      control.ariaDisabled = resting ? "true" : null;
    }
  }

  /** @param {string} action */
  function save(action) {
    const { keeper } = app;
    const { task, seen } = draft;
    if (action === "delete") return keeper.remove(seen);
    const { place, follows } = draft.now();
    const deal = dealOf(pad.typed, keeper.result.list.rules, place, action);
    if (task === "add") keeper.add({ ...deal, id: randomId() }, follows);
    else if (task === "insert") keeper.insert({ ...deal, id: randomId() }, seen.id ?? "");
    else keeper.correct({ ...deal, id: seen.id }, seen);
  }

  /** @param {HTMLButtonElement} button */
  function act({ name, value }) {
    if (name === "change") {
      app.keeper.undo(value);
      draft.moveOn();
    } else {
      save(value);
      draft.clear();
    }
    pad.closePanels();
    showError(form);
    saved = true;
    rest(true);
    if (draft.task === "add") app.refresh();
    else app.go(screenUrl(), true);
  }

  // Not on `submit`: before that event a browser reads the whole form for its autofill, which takes
  // a slow phone as long as scoring. The Enter key clicks the form's first button, so it comes here.
  root.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("a, button");
    if (resting && button) return event.preventDefault();
    if (!(button instanceof HTMLButtonElement && button.type === "submit")) return;
    event.preventDefault();
    if (button.value === "again") return startAgain(app);
    try {
      act(button);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      showError(form, null, error.message);
    }
  });
  // Moving the focus restyles the form before the click. It must only leave a field with a keyboard.
  form.addEventListener("mousedown", (event) => {
    const saving = /** @type {Element} */ (event.target).closest("button");
    if (saving && document.activeElement?.matches("[type=radio]")) event.preventDefault();
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    draft.clear();
    update();
  });
  return { enter, update, idle: () => draft.untouched };
}
