// What the share screen offers. app/web/screens/share.py has the case of a list on the server.

import { screenUrl } from "./addresses.js";
import { termsView } from "./table-terms.js";

/** @param {import("../sync/keeper.js").Keeper} keeper */
export function shareView(keeper) {
  const { links, deviceOnly, status, competition } = keeper;
  // The organiser's own link writes in a closed series too, and is for nobody else.
  const edit = links?.table_edit ?? links?.edit;
  const linked = links && !deviceOnly;
  // The server's pages would lack what is still waiting on this phone.
  const shared = Boolean(linked && !status.waiting && !status.offline);
  const look = screenUrl().replace(/^\?$/, "");
  return {
    ...termsView(keeper),
    linked,
    at_table: !!competition,
    replaceable: linked && (!competition || competition.organiser),
    shared,
    unshared: !shared,
    device: deviceOnly,
    unsent: !linked && !deviceOnly,
    display: linked && shared ? `${links.view}/anzeige${look}` : screenUrl({ ansicht: "anzeige" }),
    file: linked ? `${links.view}/liste.json` : "#",
    ...(linked && {
      view: links.view,
      view_qr: `${links.view}/qr.svg`,
      edit,
      edit_qr: `${edit}/qr.svg`,
      embedding: `${links.view}/einbetten${look}`,
      pdf: links.pdf,
      csv: links.csv,
      xlsx: links.xlsx,
    }),
  };
}

/**
 * When the browser may lose a list that only it holds.
 * @param {boolean} durable whether its storage works
 * @param {boolean} persisted whether it has promised to keep what is stored
 */
export function evictionWords(durable, persisted) {
  const advice = "Wichtige Listen bitte als Datei speichern.";
  if (!durable) {
    return `Dieser Browser speichert gerade nichts: Mit der Seite verschwindet auch die Liste. ${advice}`;
  }
  if (persisted) return `Der Browser behält die Liste, bis Sie seine Daten löschen. ${advice}`;
  return (
    "Der Browser darf die Liste löschen, wenn der Speicher knapp wird. Safari (iPhone, iPad) " +
    "löscht sie nach sieben Tagen ohne Besuch, wenn Skatliste nicht auf dem Home-Bildschirm " +
    `liegt. ${advice}`
  );
}
