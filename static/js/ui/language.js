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
  location.replace(address);
}

/**
 * Lets the switch choose for the device. An address that names a language overrules that choice.
 * @returns {boolean} Whether the page is leaving for the chosen language.
 */
export function followChoice() {
  addEventListener("click", (event) => {
    const code = /** @type {Element} */ (event.target).closest("a")?.hreflang;
    if (!code) return;
    event.preventDefault();
    remember("language", code);
    showIn(code);
  });
  const chosen = recall("language") ?? LOCALE;
  const leaving = chosen !== LOCALE && !askedLanguage() && parent === window;
  if (leaving) showIn(chosen);
  return leaving;
}
