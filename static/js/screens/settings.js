// A running list's settings: who sits where, the scoring, the length and the house rules.

import { t } from "../common/language.js";
import { headFields, lengthUnder, patchOf } from "../forms/settings.js";
import { offerLatecomers } from "../groups/latecomers.js";
import { refuse } from "../rules/errors.js";
import { seated } from "../rules/lists.js";
import { score } from "../rules/result.js";
import { mountDevice } from "../settings/device.js";
import { checkDate, ifReadable, showRefusal, withdrawRefusals } from "../settings/fields.js";
import { showAgreed, watchPresets } from "../settings/presets.js";
import { makeRoom, seatsView } from "../settings/seats.js";
import { equal, merged, picked } from "../sync/compare.js";
import { bind, find } from "../ui/bind.js";
import { fillForm, readForm, showError } from "../ui/forms.js";
import { TypedWork } from "../ui/typed.js";
import { screenUrl } from "../views/addresses.js";
import { effects } from "../views/effects.js";
import { termsView } from "../views/table_terms.js";

/** @import { SkatList } from "../rules/types.js" */
/** @import { App, Screen } from "./screens.js" */

const OVERTAKEN = t`Nicht gespeichert: Die Liste wurde inzwischen an anderer Stelle geändert. Bitte prüfen und noch einmal speichern.`;
const OPEN_END = t`Leer: offenes Ende, beim Bierlachs bis zur Grenze.`;
const DRAFT_MINUTES = 12 * 60;

/**
 * The form never changes by itself. A change from another phone is merged in on saving, or shown
 * on request.
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  /** @type {HTMLFormElement} */
  const form = find(root, "form");
  // A form that the server filled is kept, since it may have been typed into before this script.
  let served = readForm(form).get("seen");
  /** @type {SkatList} The list that the form was filled from. */
  let seen = served ? { ...JSON.parse(served), deals: [] } : app.keeper.result.list;
  let offered = offerView(app.keeper);
  let typed = readForm(form);
  const work = new TypedWork(form, { filled: changed, minutes: DRAFT_MINUTES });

  const untouched = () =>
    equal(
      ifReadable(() => patchOf(readForm(form), seen)),
      {},
    );

  const outdated = () =>
    `${headFields(seen)}` !== `${headFields(app.keeper.result.list)}` ||
    !equal(offered, offerView(app.keeper));

  function update() {
    find(form, "#newer").toggleAttribute("disabled", !outdated());
  }

  /** Shows the list as it is now, with the user's unsaved changes on top. */
  function open(notice = "") {
    seen = app.keeper.result.list;
    bind(form, { ...seatsView(seen), notice });
    fillForm(form, headFields(seen));
    showError(form);
    resume();
  }

  function resume() {
    offered = offerView(app.keeper);
    bind(form, offered);
    for (const name of form.querySelectorAll(".seat input")) {
      name.toggleAttribute("readonly", offered.at_table);
    }
    work.open(`settings ${app.keeper.id}`, headFields(seen));
    changed();
    update();
  }

  function changed() {
    typed = readForm(form);
    bind(form, { effects: [], unasked: offered.changeable });
    form.classList.toggle("changed", !untouched());
    showAgreed(form, seated(seen).length);
  }

  /** An untouched length follows a change of scoring. @param {string | null} shownWith */
  function fitLength(shownWith) {
    /** @type {HTMLInputElement} */
    const field = find(form, "[name=length]");
    const [shown, wanted] = [shownWith, readForm(form).get("scoring")].map(
      (scoring) => `${lengthUnder(scoring, seen, app.keeper.result.played) ?? ""}`,
    );
    if (field.value === shown) field.value = wanted;
  }

  function edited() {
    fitLength(typed.get("scoring"));
    changed();
  }

  /** @param {string | undefined} consent */
  function save(consent) {
    checkDate(form);
    const { result } = app.keeper;
    const { list } = result;
    const mine = patchOf(readForm(form), seen);
    checkLength(mine, app.keeper);
    const { patch, clash } = merged(picked(seen, mine), mine, list);
    // Seats go by position, so they mean something else after a newcomer.
    const reseated = mine.table && list.players.length !== seen.players.length;
    const { changeable } = offerView(app.keeper);
    if (clash || reseated || !changeable) {
      open(changeable ? OVERTAKEN : t`Nicht gespeichert.`);
      return scrollTo(0, 0);
    }
    const lines = effects(
      result,
      score({ ...list, ...patch, rules: { ...list.rules, ...patch.rules } }),
    );
    // The user's consent holds only for the change and the effects that he was shown.
    const question = JSON.stringify([patch, lines]);
    if (lines.length && consent !== question) {
      bind(form, { effects: lines.map((line) => ({ line })), consent: question, unasked: false });
      find(form, ".effects").focus();
      return find(form, ".effects").scrollIntoView({ block: "nearest" });
    }
    app.keeper.settings(patch, list);
    work.drop();
    app.go(screenUrl());
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showError(form);
    try {
      save(/** @type {HTMLButtonElement | null} */ (event.submitter)?.value);
    } catch (error) {
      showRefusal(form, error);
    }
  });
  form.addEventListener("input", ({ target }) => {
    makeRoom(form, target, typed);
    edited();
    // The saving button has just appeared, perhaps on top of the field.
    /** @type {Element} */ (target).scrollIntoView({ block: "nearest" });
  });
  find(form, "#newer").addEventListener("click", () => open());
  find(form, "#unchanged").addEventListener("click", () => work.drop());
  withdrawRefusals(form);
  watchPresets(form, edited);
  mountDevice(root);
  const showLatecomers = offerLatecomers(form, app);

  return {
    idle: untouched,
    enter() {
      if (served && !(untouched() && outdated())) {
        fitLength(typed.get("length_for"));
        resume();
      } else open();
      served = null;
      showLatecomers();
    },
    update,
  };
}

/**
 * A competition's table changes only its seats and its length, and a paper list neither.
 * @param {import("../sync/keeper.js").Keeper} keeper
 */
function offerView(keeper) {
  const { competition } = keeper;
  const { casual, closed, paper } = termsView(keeper);
  const limited = competition && !competition.organiser;
  return {
    casual,
    closed,
    paper,
    ...(competition && { newcomer: [] }),
    at_table: !!competition,
    own_currency: !keeper.links?.group,
    changeable: !(closed.length || (competition && paper.length)),
    length_hint: limited ? t`Höchstens ${competition.length}.` : OPEN_END,
  };
}

/**
 * Refuses a length that app/store/access.py would refuse, so that the message shows at its field
 * before anything is stored.
 * @param {{length?: number | null}} patch
 * @param {import("../sync/keeper.js").Keeper} keeper
 */
function checkLength({ length }, { competition, result }) {
  if (!competition || competition.organiser || length === undefined) return;
  const most = Math.max(competition.length, result.list.length ?? 0);
  if (length === null || length > most) {
    refuse(
      "length",
      t`Anzahl der Spiele: An diesem Tisch werden höchstens ${most} Spiele gespielt.`,
    );
  }
}
