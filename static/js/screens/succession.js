// Keeps a phone with its table when another device has begun the next list.

import { t } from "../common/language.js";
import { openLink } from "../sync/successors.js";
import { recall, remember } from "../ui/device.js";
import { tell } from "../ui/troubles.js";
import { screenUrl } from "../views/addresses.js";
import { dealWords } from "../views/changes.js";
import { startAgain } from "./again.js";

/** @import { App } from "./screens.js" */

const TWO_LISTS = t`Ein anderes Gerät hat auch eine neue Liste begonnen. Was hier eingetragen ist, bleibt in dieser. Sie steht auf der Startseite.`;

/** @type {Set<string>} The lists that this page has dealt with. */
const handled = new Set();

/**
 * @param {App} app
 * @param {{key: string, isNew: boolean, idle: () => boolean}} news `isNew` says whether the
 *   successor has only just become known.
 */
export function keepUp(app, { key, isNew, idle }) {
  const next = app.keeper.links?.next;
  if (next && recall(key)) askAboutStrays(app, key);
  if (next && isNew && location.search.includes("ansicht=anzeige")) showSuccessor(app, next);
  else meetRival(app, idle);
}

/**
 * Two phones have each begun a next list, and the other's came first. Moves to that one if ours is
 * untouched, and else asks.
 * @param {App} app
 * @param {() => boolean} idle Whether nothing is half-entered.
 */
async function meetRival(app, idle) {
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
  tell(app, "rival", {
    words: TWO_LISTS,
    choices: [
      [t`Andere Liste öffnen`, leave],
      [t`Hier bleiben`, stay],
    ],
  });
}

/**
 * Asks about deals that were entered in this list after the table had gone on to the next.
 * @param {App} app
 * @param {string} key Under which the device stores their ids until the user has answered.
 */
function askAboutStrays(app, key) {
  const { keeper } = app;
  const ids = recall(key)?.split(" ");
  const strays = keeper.result.list.deals.filter(({ id }) => ids?.includes(String(id)));
  if (!strays.length) return tell(app, "strays", null);
  const stay = () => remember(key, null);
  function follow() {
    stay();
    for (const deal of strays.reverse()) keeper.remove(deal);
    startAgain(app);
  }
  const listed = strays.map((deal) => dealWords(keeper.result, deal)).join("; ");
  tell(app, "strays", {
    words: t`Der Tisch hat eine neue Liste begonnen. In der alten steht aber noch: ${listed}.`,
    choices: [
      [t`Zurücknehmen, zur neuen Liste`, follow],
      [t`Hier lassen`, stay],
    ],
  });
}

/**
 * Moves the large view on to the next list unasked, since nobody stands by to tap it.
 * @param {App} app
 * @param {string} link
 */
async function showSuccessor(app, link) {
  const { keeper } = app;
  const next = await openLink(app.shelf, link);
  if (next && app.keeper === keeper) app.switchTo(next, location.search, true);
}
