// What was changed and when, and the way back.

import { t } from "../common/language.js";
import { RuleError } from "../rules/errors.js";
import { bind, find } from "../ui/bind.js";
import { showError } from "../ui/forms.js";
import { steadily } from "../ui/taps.js";
import { screenUrl } from "../views/addresses.js";
import { logView } from "../views/changes.js";

/** @import { App, Screen } from "./screens.js" */

const PART = 50;
/** The revision of a stored list's first change. */
const FIRST_REVISION = 2;
const NOT_LOADED = t`Ältere Änderungen lassen sich gerade nicht laden. Dafür braucht es Netz.`;

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const form = /** @type {HTMLFormElement} */ (find(root, "form"));
  /** The id of the change that the shown part ends before; empty for the newest part. */
  let before = "";
  /** @type {Awaited<ReturnType<App["keeper"]["logPart"]>> | null} Null while it is fetched. */
  let fetched = null;

  /** The changes from the device's copy: the end of the log, and those that wait to be sent. */
  function onDevice() {
    const { changes } = app.keeper;
    const end = before ? changes.findIndex(({ id }) => id === before) : changes.length;
    return changes.slice(0, Math.max(end, 0));
  }

  function update() {
    const { result, changes, competition, deviceOnly } = app.keeper;
    const own = onDevice();
    const known = new Set(own.map(({ id }) => id));
    const all = [...(fetched?.changes ?? []).filter(({ id }) => !known.has(id)), ...own];
    const part = all.slice(-PART);
    const earlier = fetched?.earlier ?? (!deviceOnly && all[0]?.revision !== FIRST_REVISION);
    const lacking = before && earlier && !fetched?.changes && part.length < PART;
    const more = all.length > PART || (earlier && part.length && !lacking);
    const undone = [...(fetched?.undone ?? []), ...changes.map(({ undoes }) => undoes)];
    bind(root, {
      ...logView(result, part, undone, competition?.organiser),
      ...(before && { none: false }),
      newest: before ? screenUrl({ ansicht: "verlauf" }) : null,
      older: more ? screenUrl({ ansicht: "verlauf", aelter: part[0].id }) : null,
      missing: lacking ? (fetched ? NOT_LOADED : t`Ältere Änderungen werden geladen …`) : "",
    });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      app.keeper.undo(/** @type {HTMLButtonElement} */ (event.submitter).value);
      showError(form);
      if (before) app.go(screenUrl({ ansicht: "verlauf" }));
      scrollTo(0, 0);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      showError(form, null, error.message);
    }
  });

  return {
    update,
    async enter(query) {
      const asked = query.get("aelter") ?? "";
      if (asked !== before) {
        root.focus({ preventScroll: true });
        scrollTo(0, 0);
      }
      [before, fetched] = [asked, null];
      showError(form);
      // The server doesn't know an unsent change, so the part before one is its newest part.
      const unsent = app.keeper.changes.some(({ id, pending }) => pending && id === asked);
      const until = new URLSearchParams(asked && !unsent ? { before: asked } : {});
      until.set("limit", String(PART));
      const part = await app.keeper.logPart(String(until));
      if (asked !== before) return;
      fetched = part;
      steadily(root, update);
    },
  };
}
