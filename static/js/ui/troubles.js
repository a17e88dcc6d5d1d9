// What keeps a change from the server is put to the user, above whatever screen shows.

import { bind, find } from "./bind.js";

/** @import { Choice } from "../sync/types.js" */
/** @import { App } from "../screens/screens.js" */

const NO_STORAGE = {
  words:
    "Dieser Browser kann gerade nichts speichern: Sein Speicher ist voll oder gesperrt. " +
    "Geteilte Listen gehen weiter an den Server. Ohne Netz bitte die Seite offen lassen.",
  lines: [],
  choices: [{ id: "storage", choice: "", words: "Verstanden" }],
};
let storageKnown = false;

/** @param {App} app */
export async function showTroubles({ keeper, shelf }) {
  // Troubles come from the server, so where there is one, there is a network to fetch its words.
  const words =
    keeper.status.troubles.length && (await import("../views/troubles.js").catch(() => null));
  const troubles = words
    ? keeper.status.troubles.map((it) => words.troubleView(keeper.result, it))
    : [];
  const storage = shelf.durable || storageKnown ? [] : [NO_STORAGE];
  bind(find(document, "#troubles"), { troubles: [...troubles, ...storage] });
}

/** @param {App} app */
export function watchTroubles(app) {
  find(document, "#troubles").addEventListener("click", async ({ target, detail }) => {
    // The next question appears in the same place, and a double tap must not answer it.
    if (!(target instanceof HTMLButtonElement) || detail > 1) return;
    const choice = /** @type {Choice} */ (target.value);
    const { kind } = app.keeper.status.troubles.find(({ id }) => id === target.name) ?? {};
    const forgets = kind === "lost" && choice === "theirs";
    if (forgets && !confirm("Die Liste von diesem Gerät entfernen?")) return;
    if (choice) await app.keeper.resolve(target.name, choice);
    else storageKnown = true;
    if (forgets) location.assign(document.documentElement.dataset.home ?? "");
    else showTroubles(app);
  });
}
