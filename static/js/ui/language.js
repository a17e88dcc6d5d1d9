// The language that this device has chosen, and what links and requests need to stay in the page's.

import { LOCALE } from "../common/locale.js";
import { recall, remember } from "./device.js";

/** The language that the address names. */
export const askedLanguage = () => new URLSearchParams(globalThis.location?.search).get("lang");

/** With its "?". It is empty on a page that is German unasked. */
export const languageQuery = () => (LOCALE !== "de" || askedLanguage() ? `?lang=${LOCALE}` : "");

/**
 * Loads this page anew. Its address may have changed since the server wrote the switch.
 * @param {string} code
 */
function showIn(code) {
  const address = new URL(location.href);
  address.searchParams.set("lang", code);
  // Going to the same address would load nothing if it has a fragment.
  if (askedLanguage() === code) location.reload();
  else location.replace(address);
}

/** @param {Event} event */
function choose(event) {
  const code = /** @type {Element} */ (event.target).closest("a")?.hreflang;
  if (!code) return;
  event.preventDefault();
  remember("language", code);
  showIn(code);
}

/**
 * Lets the switch choose for the device. An address that names a language overrules that choice.
 * @returns {boolean} Whether the page is leaving for the chosen language.
 */
export function followChoice() {
  // Before the page's own listeners, which would take the switch for a link to another screen.
  document.addEventListener("click", choose, true);
  const [chosen, asked] = [recall("language") ?? LOCALE, askedLanguage()];
  if (chosen === LOCALE || parent !== window) return false;
  if (!asked) showIn(chosen);
  else if (asked === chosen) import("./unstored-language.js").then((it) => it.tellUnstored());
  return !asked;
}
