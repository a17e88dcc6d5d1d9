// The status line of the writing page.

import { t } from "../common/language.js";
import { inFrame } from "./framed.js";

/** @import { Keeper } from "../sync/keeper.js" */

/** Whether closing the page now may lose a change. @param {Keeper} keeper */
export const atRisk = ({ status }) =>
  status.offline && (!status.stored || (status.waiting > 0 && inFrame()));

/**
 * Where the list's last change is safe by now. Brackets hold what a narrow screen leaves out.
 * @param {Keeper} keeper
 * @param {boolean} durable whether the browser's storage works
 * @param {boolean} [othersWait] whether another list has something that the server lacks
 */
export function savedWords({ status, deviceOnly, outage }, durable, othersWait = false) {
  if (!status.stored) {
    return durable || !(deviceOnly || status.offline)
      ? t`speichert …`
      : t`✗ noch nicht gespeichert`;
  }
  if (deviceOnly) return t`✓ nur auf diesem Gerät[ gespeichert]`;
  if (status.waiting && inFrame()) {
    return status.offline ? t`✗ nicht gesendet, Seite offen lassen` : t`speichert …`;
  }
  if (status.waiting || status.troubles.length) {
    if (outage) return t`○ Server gestört, hier gespeichert`;
    return status.offline
      ? t`○ kein Netz, auf dem Gerät gespeichert`
      : t`○ auf dem Gerät gespeichert`;
  }
  if (othersWait) return t`○ frühere Liste noch nicht gesendet`;
  if (outage) return t`✓ gespeichert, Server jetzt gestört`;
  return status.offline ? t`✓ auf dem Server, jetzt kein Netz` : t`✓ [auf dem Server ]gespeichert`;
}

/**
 * Sets apart what stands in brackets.
 * @param {string} words
 */
export function savedView(words) {
  const [saved, saved_aside = "", saved_end = ""] = words.split(/[[\]]/);
  return { saved, saved_aside, saved_end };
}
