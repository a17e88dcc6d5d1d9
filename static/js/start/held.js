// The lists that this device holds.

import { score } from "../rules/result.js";
import { listed } from "../rules/words.js";
import { ifReadable } from "../settings/fields.js";
import { Keeper } from "../sync/keeper.js";
import { bind, find } from "../ui/bind.js";
import { screenUrl } from "../views/addresses.js";

/** @import { Shelf } from "../sync/shelf.js" */
/** @typedef {Awaited<ReturnType<Shelf["lists"]>>[number]} Held */

/** @param {string} id */
export const heldUrl = (id) =>
  `${document.documentElement.dataset.home}geraet${screenUrl().replace(/\?$/, "")}#${id}`;

/** @param {Held} held */
const titleOf = ({ list }) => list.title || listed(list.players);

/** @param {Held} held */
function progressOf({ list }) {
  const result = ifReadable(() => score(/** @type {any} */ (list)));
  if (!result) return "";
  const { played, finished } = result;
  const deals = `${played} ${played === 1 ? "Spiel" : "Spiele"}`;
  if (finished) return `beendet, ${deals}`;
  return list.length ? `${played} von ${list.length} Spielen` : deals;
}

/** @param {Held} held */
function markOf({ deviceOnly, links, waiting }) {
  if (deviceOnly) return "nur auf diesem Gerät";
  if (!links) return "noch nicht auf dem Server";
  if (!waiting) return "";
  return `${waiting} ${waiting === 1 ? "Änderung" : "Änderungen"} noch nicht auf dem Server`;
}

/** @param {Held} held */
function heldView(held) {
  const { id, list } = held;
  const date = list.date?.split("-").reverse().join(".");
  return {
    id,
    url: heldUrl(id),
    title: titleOf(held),
    about: [list.title && listed(list.players), date, progressOf(held)].filter(Boolean).join(" · "),
    mark: markOf(held),
    removal: `Entfernen: ${titleOf(held)}`,
  };
}

/** @param {Held} held */
function lossOf({ deviceOnly, links, waiting }) {
  if (deviceOnly || !links) return "Die Liste liegt nur hier und ist danach für immer gelöscht.";
  if (waiting) return "Was noch nicht auf dem Server ist, geht dabei verloren.";
  return "Sie bleibt auf dem Server, lässt sich aber nur noch mit ihrem Link öffnen.";
}

/** Shows them, and sends what they have waiting. @param {Shelf} shelf */
export function mountHeld(shelf) {
  const section = find(document, "#held");
  const show = async () => bind(section, { lists: (await shelf.lists()).map(heldView) });

  async function renew() {
    await show();
    await Keeper.flushAll(shelf);
    await show();
  }

  section.addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    // Read anew: another tab may have entered a deal since.
    const held = (await shelf.lists()).find(({ id }) => id === target.value);
    if (held && confirm(`„${titleOf(held)}“ von diesem Gerät entfernen? ${lossOf(held)}`)) {
      await shelf.forget(held.id);
    }
    await show();
  });
  addEventListener("online", renew);
  addEventListener("pageshow", ({ persisted }) => persisted && renew());
  document.addEventListener("visibilitychange", () => document.hidden || renew());
  renew();
}
