// What the share screen offers. app/web/lists/screens/share.py has the case of a list on the server.

import { t } from "../common/language.js";
import { lookQuery } from "../common/look.js";
import { mailUrl } from "../common/mail.js";
import { listed, shownTitle } from "../rules/words.js";
import { languageQuery } from "../ui/language.js";
import { screenUrl } from "../views/addresses.js";
import { termsView } from "../views/table_terms.js";

const UNSENT = t`Diese Liste ist noch nicht auf dem Server. Sobald er sie hat, stehen hier ihre Links.`;

/** @param {import("../sync/keeper.js").Keeper} keeper */
export function shareView(keeper) {
  const { deviceOnly, status, competition } = keeper;
  const links = deviceOnly ? null : keeper.links;
  // The organiser's own link writes in a closed series too, and is for nobody else.
  const edit = links && (links.table_edit ?? links.edit);
  // The server's pages would lack what is still waiting on this phone.
  const served = status.waiting || status.offline ? null : links;
  const title = shownTitle(keeper.result.list.title || listed(keeper.result.list.players));
  return {
    ...termsView(keeper),
    linked: !deviceOnly,
    at_table: !!competition,
    in_group: !!links?.group,
    replaceable: !deviceOnly && (!competition || competition.organiser),
    shared: !!served,
    device: deviceOnly,
    unsent: !links,
    no_code: links ? t`Der QR-Code erscheint, sobald Netz da ist.` : UNSENT,
    display: served ? `${served.view}/anzeige${lookQuery()}` : screenUrl({ ansicht: "anzeige" }),
    file: links ? `${links.view}/liste.json` : "#",
    view: links?.view ?? "",
    view_qr: links && `${links.view}/qr.svg`,
    view_mail: links && mailUrl(links.view, t`Link zum Mitlesen`, title),
    edit: edit ?? "",
    edit_qr: edit && `${edit}/qr.svg`,
    edit_mail: edit && mailUrl(edit, t`Link zum Mitschreiben`, title),
    embedding: served && `${served.view}/einbetten${lookQuery()}`,
    pdf: served && served.pdf + languageQuery(),
    csv: served && served.csv + languageQuery(),
    xlsx: served && served.xlsx + languageQuery(),
  };
}

/**
 * When the browser may lose a list that only it holds.
 * @param {boolean} durable whether its storage works
 * @param {boolean} persisted whether it has promised to keep what is stored
 */
export function evictionWords(durable, persisted) {
  const risk = persisted
    ? t`Der Browser behält die Liste, bis Sie seine Daten löschen.`
    : t`Der Browser darf die Liste löschen, wenn der Speicher knapp wird. Safari (iPhone, iPad) löscht sie nach sieben Tagen ohne Besuch, wenn Skatliste nicht auf dem Home-Bildschirm liegt.`;
  return [
    durable
      ? risk
      : t`Dieser Browser speichert gerade nichts: Mit der Seite verschwindet auch die Liste.`,
    t`Wichtige Listen bitte als Datei speichern.`,
  ].join(" ");
}
