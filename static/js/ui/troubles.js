// Questions and notices over whatever screen shows, such as what keeps a change from the server.

import { t } from "../common/language.js";
import { lookQuery } from "../common/look.js";
import { bind, find } from "./bind.js";
import { steadily } from "./taps.js";

/** @import { Choice } from "../sync/types.js" */
/** @import { App } from "../screens/screens.js" */

/**
 * @typedef {[label: string, action?: () => unknown]} Answer
 *
 * @typedef {object} Notice
 * @property {string} words
 * @property {Answer[]} choices Each closes the notice.
 */

/** @type {Notice} */
const NO_STORAGE = {
  words: t`Dieser Browser kann gerade nichts speichern: Sein Speicher ist voll oder gesperrt. Geteilte Listen gehen weiter an den Server. Ohne Netz bitte die Seite offen lassen.`,
  choices: [[t`Verstanden`, () => (storageKnown = true)]],
};
let storageKnown = false;

/** @type {Map<string, Notice>} */
const notices = new Map();

/**
 * @param {App} app
 * @param {string} topic A notice takes the place of the last one on its topic.
 * @param {Notice | null} notice
 */
export function tell(app, topic, notice) {
  if (notice) notices.set(topic, notice);
  if (notice || notices.delete(topic)) showTroubles(app);
}

/** For when another list is opened. */
export const forgetNotices = () => notices.clear();

/** @param {App} app */
export async function showTroubles(app) {
  // The words are fetched only for a trouble. That came from the server, so there is a network.
  const words =
    app.keeper.status.troubles.length && (await import("./trouble-words.js").catch(() => null));
  const { result, status } = app.keeper;
  if (app.shelf.durable || storageKnown) notices.delete("storage");
  else notices.set("storage", NO_STORAGE);
  // One conflict at a time: its answer may settle the next.
  const conflict = status.troubles.find(({ kind }) => kind === "conflict");
  const due = status.troubles.filter((it) => it.kind !== "conflict" || it === conflict);
  const troubles = [
    ...(words ? due.map((trouble) => words.troubleView(result, trouble)) : []),
    ...[...notices].map(([id, { words, choices }]) => ({
      words,
      lines: [],
      choices: choices.map(([label]) => ({ id, choice: label, words: label })),
    })),
  ];
  const box = find(document, "#troubles");
  // An answer that now belongs to another question is a new control, even in the same place.
  if (troubles.length || box.children.length > 1) steadily(box, () => bind(box, { troubles }));
}

/** @param {App} app */
export function watchTroubles(app) {
  find(document, "#troubles").addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const { name, value } = target;
    const notice = notices.get(name);
    if (notice) {
      notices.delete(name);
      notice.choices.find(([label]) => label === value)?.[1]?.();
      return showTroubles(app);
    }
    const { kind } = app.keeper.status.troubles.find(({ id }) => id === name) ?? {};
    const forgets = kind === "lost" && value === "theirs";
    if (forgets && !confirm(t`Die Liste von diesem Gerät entfernen?`)) return;
    await app.keeper.resolve(name, /** @type {Choice} */ (value));
    if (forgets) location.assign(document.documentElement.dataset.home + lookQuery());
    else showTroubles(app);
  });
}
