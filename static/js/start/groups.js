// The start page's cards for the groups that this device knows.

import { t } from "../common/language.js";
import { mailUrl } from "../common/mail.js";
import {
  fetchGroup,
  forgetGroup,
  groupUrl,
  keepGroup,
  knownGroups,
  ownUrl,
  writes,
} from "../groups/known.js";
import { tonightOf } from "../groups/tonight.js";
import { eveningDay } from "../ui/today.js";

/** @import { Known } from "../groups/known.js" */

const MOST_ASKED = 5;

/** @type {(known: Known, tables: ReturnType<typeof tonightOf>) => string} */
function aboutOf(known, tables) {
  if (known.gone) return t`Dieser Link gilt nicht mehr`;
  if (tables[1]) return t`Heute: ${tables.length} Tische`;
  if (tables[0]) return t`Heute: ${tables[0].players}`;
  return writes(known) ? t`Tabelle und Abende` : t`Nur zum Ansehen`;
}

/** @type {(known: Known, copies: import("../sync/types.js").Copy[]) => import("./cards.js").Card} */
function cardOf(known, copies) {
  const { id, title, token } = known;
  const tables = tonightOf(known, copies);
  const purpose = writes(known) ? t`Link zum Schreiben` : t`Link zum Ansehen`;
  return {
    id,
    kind: "group",
    title,
    about: aboutOf(known, tables),
    url: groupUrl(token),
    mark: t`Runde, ${purpose}`,
    marked: false,
    mail: known.gone ? null : mailUrl(ownUrl(`runde/${token}`), purpose, title),
    loss: t`Die Runde bleibt auf dem Server, lässt sich aber nur noch mit ihrem Link öffnen.`,
    start: writes(known) && !known.gone ? groupUrl(token, "/neu") : null,
    tonight: tables[1] ? groupUrl(token, `/abend/${eveningDay()}`) : tables[0]?.url || null,
    tonight_words: tables[1] ? t`Heutige Listen` : t`Heutige Liste`,
  };
}

/**
 * @param {Promise<import("../sync/shelf.js").Shelf>} shelved
 * @returns {import("./cards.js").Source}
 */
export const groupCards = (shelved) => ({
  async read() {
    const groups = knownGroups();
    const copies = groups.length ? await (await shelved).copies() : [];
    return groups.map((known) => cardOf(known, copies));
  },
  async remove(id) {
    const removed = knownGroups().find((known) => known.id === id);
    forgetGroup(id);
    return () => removed && keepGroup(removed);
  },
});

/** Asks the server for the latest groups' members and running lists. @param {() => unknown} changed */
export async function askForGroups(changed) {
  for (const { token } of knownGroups().slice(0, MOST_ASKED)) {
    if (await fetchGroup(token)) changed();
  }
}
