// Entering a deal; with `spiel` in the query correcting one, and with `vor` inserting one.

import { t } from "../common/language.js";
import { dealOf } from "../forms/deal.js";
import { Draft } from "../pad/draft.js";
import { Pad } from "../pad/pad.js";
import { simplified, takeDigits } from "../pad/simple.js";
import { RuleError } from "../rules/errors.js";
import { sameDeal } from "../sync/compare.js";
import { randomId } from "../sync/ids.js";
import { NO_CONNECTION } from "../sync/wire.js";
import { bind, find } from "../ui/bind.js";
import { readForm, showError } from "../ui/forms.js";
import { WIDE } from "../ui/screen-size.js";
import { tell } from "../ui/troubles.js";
import { screenUrl } from "../views/addresses.js";
import { backQuery, entryView, overtakenView } from "../views/last_rows.js";
import { termsView } from "../views/table_terms.js";
import { undoAsking, undoable } from "./undoing.js";

/** @import { App, Screen } from "./screens.js" */

const RESUMED = t`Noch von vorhin, nicht gespeichert. „Abbrechen“ verwirft es.`;

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const form = /** @type {HTMLFormElement} */ (find(root, ".pad"));
  /** @type {Draft} */
  let draft;
  let saved = false;
  let back = "";
  /** The id of the row that was saved last. */
  let id = "";
  const pad = new Pad(form, (typed) => {
    draft.keep(typed);
    update();
  });
  // On a slow network, the first taps can come before this script.
  /** @type {URLSearchParams | null} */
  let early = readForm(form);

  /** @param {URLSearchParams} query */
  function enter(query) {
    let opened = Draft.open(app.keeper, query);
    // An unfinished correction is dropped if its row has changed since.
    if (draft && opened?.task === "correct" && !opened.untouched) {
      const { id } = opened.seen;
      const row = app.keeper.result.list.deals.find((deal) => deal.id === id);
      if (!sameDeal(opened.seen, row ?? null)) {
        opened.clear();
        opened = Draft.open(app.keeper, query);
      }
    }
    if (!opened) return app.go(screenUrl(), true);
    draft = opened;
    // A wide screen has the list beside the keys.
    back = WIDE.matches ? "" : (query.get("zurueck") ?? "");
    if (draft.task === "add" && (early?.has("declarer") || early?.has("game"))) draft.keep(early);
    early = null;
    pad.closePanels();
    const resumed = draft.task !== "add" && !draft.untouched;
    showError(form, null, resumed ? RESUMED : undefined);
  }

  function update() {
    const { result } = app.keeper;
    const terms = termsView(app.keeper);
    form.hidden = terms.paper.length > 0;
    const { index, place, typed } = draft.now();
    const late = draft.task === "add" && index < result.rows.length;
    const gone = index < 0;
    const view = gone ? {} : entryView(result, draft.task, index, undoable(app.keeper), back);
    bind(find(form, ".free"), view);
    bind(find(root, ".recent"), {
      ...view,
      ...terms,
      overtaken: late ? [overtakenView(result, index)] : [],
    });
    pad.show(result.list, place, simplified(form, typed, place));
    if (saved) find(root, ".recent").scrollTop = 0;
    saved = false;
  }

  /** @param {string} action */
  function save(action) {
    const { keeper } = app;
    const { task, seen } = draft;
    if (action === "delete") {
      // The keys' screen follows, since it has Rückgängig.
      back = "";
      return keeper.remove(seen);
    }
    const { place, follows } = draft.now();
    const deal = dealOf(pad.typed, keeper.result.list.rules, place, action);
    id = (task === "correct" && seen.id) || randomId();
    if (task === "add") keeper.add({ ...deal, id }, follows);
    else if (task === "insert") keeper.insert({ ...deal, id }, seen.id ?? "");
    else keeper.correct({ ...deal, id }, seen);
  }

  /** @param {() => void} change */
  function attempt(change) {
    tell(app, "undo", null);
    try {
      change();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return showError(form, null, error.message);
    }
    pad.closePanels();
    showError(form);
    saved = true;
    if (draft.task === "add") app.refresh();
    else app.go(screenUrl(backQuery(back, id)), true);
  }

  /** @param {string} change */
  function undo(change) {
    undoAsking(app, change, () =>
      attempt(() => {
        app.keeper.undo(change);
        draft.moveOn();
      }),
    );
  }

  const again = () =>
    import("./again.js").then(
      (it) => it.startAgain(app),
      () => tell(app, "again", { words: NO_CONNECTION, choices: [[t`Verstanden`]] }),
    );

  // Not on `submit`: before that event a browser reads the whole form for its autofill, which takes
  // a slow phone as long as scoring. The Enter key clicks the form's first button, so it comes here.
  root.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("a, button");
    if (button?.matches(".cancel")) draft.clear();
    if (!(button instanceof HTMLButtonElement && button.type === "submit")) return;
    event.preventDefault();
    const { name, value } = button;
    if (name === "change") undo(value);
    else if (value === "again") again();
    else if (value === "later") attempt(() => draft.moveOn());
    else {
      attempt(() => {
        save(value);
        draft.clear();
      });
    }
  });
  // A tap on a button leaves the focus on a radio button, since moving it would restyle the form
  // before the click. A text field does lose the focus, so that its keyboard closes.
  form.addEventListener("mousedown", (event) => {
    const saving = /** @type {Element} */ (event.target).closest("button");
    if (saving && document.activeElement?.matches("[type=radio]")) event.preventDefault();
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    draft.clear();
    app.refresh();
  });
  takeDigits(form);
  return { enter, update, idle: () => draft.untouched };
}
