// The status line of the writing page.

import { inFrame } from "./framed.js";

/** @import { Keeper } from "../sync/keeper.js" */

/** Whether closing the page now may lose a change. @param {Keeper} keeper */
export const atRisk = ({ status }) =>
  status.offline && (!status.stored || (status.waiting > 0 && inFrame()));

/**
 * Where the list's last change is safe by now.
 * @param {Keeper} keeper
 * @param {boolean} durable whether the browser's storage works
 * @param {boolean} [othersWait] whether another list has something that the server lacks
 */
export function savedWords({ status, deviceOnly, outage }, durable, othersWait = false) {
  if (!status.stored) {
    return durable || !(deviceOnly || status.offline) ? "speichert …" : "✗ noch nicht gespeichert";
  }
  if (deviceOnly) return "✓ nur auf diesem Gerät gespeichert";
  if (status.waiting && inFrame()) {
    return status.offline ? "✗ nicht gesendet, Seite offen lassen" : "speichert …";
  }
  if (status.waiting || status.troubles.length) {
    if (outage) return "○ Server gestört, hier gespeichert";
    return `○ ${status.offline ? "kein Netz, " : ""}auf dem Gerät gespeichert`;
  }
  if (othersWait) return "○ frühere Liste noch nicht gesendet";
  if (outage) return "✓ gespeichert, Server jetzt gestört";
  return status.offline ? "✓ auf dem Server, jetzt kein Netz" : "✓ auf dem Server gespeichert";
}

/**
 * Sets apart what a narrow screen leaves out of the two usual messages.
 * @param {string} words
 */
export function savedView(words) {
  const [saved, saved_aside = "", saved_end = ""] = words.split(
    words.includes("nur") ? /( gespeichert)/ : /(auf dem Server (?=ges))/,
  );
  return { saved, saved_aside, saved_end };
}
