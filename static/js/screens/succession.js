// Keeps a phone with its table when another device has begun the next list.

import { openLink } from "../sync/successors.js";
import { recall, remember } from "../ui/device.js";
import { tell } from "../ui/troubles.js";
import { screenUrl } from "../views/addresses.js";
import { startAgain } from "./again.js";

/** @import { App } from "./screens.js" */

const TWO_LISTS =
  "Ein anderes Gerät hat auch eine neue Liste begonnen. Was hier eingetragen ist, bleibt in " +
  "dieser. Sie steht auf der Startseite.";

const STRAY = "Der Tisch hat eine neue Liste begonnen. Dieses Spiel steht aber in der alten.";

/** @type {Set<string>} The lists that this page has dealt with. */
const handled = new Set();

/**
 * Of two successors the first counts. An untouched second one gives way to it.
 * @param {App} app
 * @param {() => boolean} idle Whether nothing is half-entered.
 */
export async function meetRival(app, idle) {
  const { keeper } = app;
  const known = `rival.${keeper.id}`;
  if (!keeper.rival || handled.has(keeper.id) || recall(known)) return;
  handled.add(keeper.id);
  const first = await openLink(app.shelf, keeper.rival);
  if (!first || app.keeper !== keeper) return void handled.delete(keeper.id);
  if (idle() && !keeper.changes.length && !keeper.status.troubles.length) {
    app.switchTo(first, screenUrl(), true);
    // If the network fails, an empty list stays behind.
    return keeper.destroy().catch(() => null);
  }
  const stay = () => remember(known, "known");
  const leave = () => {
    stay();
    app.switchTo(first, screenUrl());
  };
  const choices = { "Andere Liste öffnen": leave, "Hier bleiben": stay };
  tell(app, "rival", { words: TWO_LISTS, choices });
}

/**
 * A deal was entered here although the table has gone on.
 * @param {App} app
 * @param {string} changeId
 */
export function askAboutStray(app, changeId) {
  const { keeper } = app;
  function follow() {
    // After a later change it is no longer plain what is to go.
    if (keeper.undoable?.id === changeId) keeper.undo(changeId);
    startAgain(app);
  }
  const choices = { "Zurücknehmen, zur neuen Liste": follow, "Hier lassen": null };
  tell(app, "undo", { words: STRAY, choices });
}

/**
 * The large view stands on a shelf, where nobody would tap.
 * @param {App} app
 * @param {string} link
 */
export async function showSuccessor(app, link) {
  const { keeper } = app;
  const next = await openLink(app.shelf, link);
  if (next && app.keeper === keeper) app.switchTo(next, location.search, true);
}
