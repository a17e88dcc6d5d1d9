// The start page's cards for the lists of which this device has a copy.

import { lookQuery } from "../common/look.js";
import { mailUrl } from "../common/mail.js";
import { dealsWords, ofDeals } from "../rules/plurals.js";
import { score } from "../rules/result.js";
import { listed } from "../rules/words.js";
import { ifReadable } from "../settings/fields.js";
import { keepSending } from "../sync/sending.js";
import { find } from "../ui/bind.js";
import { Cards } from "./cards.js";

/** @import { Shelf } from "../sync/shelf.js" */
/** @typedef {Awaited<ReturnType<Shelf["lists"]>>[number]} KnownList */

/** @param {string} id */
export const deviceUrl = (id) =>
  `${document.documentElement.dataset.home}geraet${lookQuery()}#${id}`;

/** @param {KnownList} known */
const titleOf = ({ list }) => list.title || listed(list.players);

/** @param {KnownList} known */
function progressOf({ list }) {
  const result = ifReadable(() => score(/** @type {any} */ (list)));
  if (!result) return "";
  const { played, finished } = result;
  const deals = dealsWords(played);
  if (finished) return `beendet, ${deals}`;
  return list.length ? ofDeals(played, list.length) : deals;
}

/** @param {KnownList} known */
function markOf({ deviceOnly, links, waiting }) {
  if (deviceOnly) return "nur auf diesem Gerät";
  if (!links) return "noch nicht auf dem Server";
  if (!waiting) return "geteilte Liste";
  return `${waiting} ${waiting === 1 ? "Änderung" : "Änderungen"} nicht gesendet`;
}

/**
 * @param {KnownList} known
 * @returns {import("./cards.js").Card}
 */
function cardOf(known) {
  const { id, list, links, deviceOnly } = known;
  // An organiser mails the table's link. His own is for nobody else, and his competition leads to
  // it.
  const link = !deviceOnly && (links?.table_edit ?? links?.edit);
  const date = list.date?.split("-").reverse().join(".");
  return {
    id,
    url: deviceUrl(id),
    title: titleOf(known),
    about: [list.title && listed(list.players), date, progressOf(known)]
      .filter(Boolean)
      .join(" · "),
    mark: markOf(known),
    mail: link ? mailUrl(link, "Link zum Mitschreiben", titleOf(known)) : null,
    loss: lossOf(known),
  };
}

/** @param {KnownList} known */
function lossOf({ deviceOnly, links, waiting }) {
  if (deviceOnly || !links) return "Die Liste liegt nur hier und ist danach für immer gelöscht.";
  if (waiting) return "Was noch nicht auf dem Server ist, geht dabei verloren.";
  return "Sie bleibt auf dem Server, lässt sich aber nur noch mit ihrem Link öffnen.";
}

/** Shows them, and sends what they have waiting. @param {Shelf} shelf */
export async function mountLists(shelf) {
  const cards = new Cards(find(document, "#held"), {
    read: async () => (await shelf.lists()).map(cardOf),
    async remove(id) {
      const removed = (await shelf.copies()).find((copy) => copy.id === id);
      await shelf.forget(id);
      return () => {
        if (removed) shelf.load(removed);
        shelf.edit(id, (copy) => copy);
        return shelf.save(id);
      };
    },
  });
  await cards.arrange();
  keepSending(shelf, () => cards.refresh());
}
