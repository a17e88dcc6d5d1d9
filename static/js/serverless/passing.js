// The share screen's card that passes a list on by a list link: templates/serverless/passing.html.

import { t } from "../common/language.js";
import { listed } from "../rules/words.js";
import { bind } from "../ui/bind.js";
import { sendableMail } from "../ui/send.js";
import { listFragment, listLink } from "./list-link.js";
import { qrCode } from "./qr.js";

/** @import { SkatList } from "../rules/types.js" */

const TOO_LONG_FOR_CODE = t`Für einen QR-Code ist die Liste zu lang. Bitte den Link nehmen.`;
const TOO_LONG = t`Für einen Link ist die Liste zu lang. Bitte als Datei speichern und diese senden.`;
const NO_LIBRARY = t`Der QR-Code braucht einmal Netz. Der Link geht auch ohne.`;
const NOTHING = { link: "", mail: null, list_embedding: null, path: "", no_qr: "", unready: true };

/**
 * @param {SkatList} list
 * @param {string} library
 */
async function passingView(list, library) {
  const fragment = await listFragment(list);
  if (!fragment) return { ...NOTHING, no_qr: TOO_LONG };
  // It names no language, so that the other phone shows its own.
  const link = listLink("ansehen", fragment, ".html");
  const code = await qrCode(link, library).catch(() => undefined);
  return {
    link,
    mail: sendableMail(link, t`Die Liste zum Ansehen`, list.title || listed(list.players)),
    list_embedding: listLink("einbetten", fragment),
    unready: false,
    path: "",
    ...code,
    no_qr: code ? "" : code === null ? TOO_LONG_FOR_CODE : NO_LIBRARY,
  };
}

/**
 * @param {HTMLElement} root The share screen.
 * @param {string} library The address of the library for QR codes.
 * @returns {(list: SkatList) => Promise<void>} Shows the link of this state of the list.
 */
export function mountPassing(root, library) {
  let shown = "";
  return async (list) => {
    const state = JSON.stringify(list);
    if (state === shown) return;
    shown = state;
    // The link of the state before must not be passed on meanwhile.
    bind(root, NOTHING);
    const view = await passingView(list, library);
    if (state !== shown) return;
    bind(root, view);
    if (view.no_qr === NO_LIBRARY) shown = "";
  };
}
