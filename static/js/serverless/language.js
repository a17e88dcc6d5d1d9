// The serverless app has each page once for every language: index.html and index.en.html.
// This finds the right one, as app/web/common/language.py does on a server.

import { LOCALE } from "../common/locale.js";
import { recall } from "../ui/device.js";
import { inFrame } from "../ui/framed.js";
import { askedLanguage } from "../ui/language.js";

/** A frame stays in the language of the file that was embedded. */
function wanted() {
  const offered = document.documentElement.dataset.languages?.split(" ") ?? [];
  const named = LOCALE !== "de" && LOCALE;
  const wishes = inFrame() ? [] : [recall("language"), named, ...navigator.languages];
  const codes = [askedLanguage(), ...wishes].map((tag) => `${tag}`.toLowerCase().split("-")[0]);
  return codes.find((code) => offered.includes(code)) ?? LOCALE;
}

/** @returns {boolean} Whether the page is leaving for its file in another language. */
export function findLanguage() {
  const code = wanted();
  if (code === LOCALE) return false;
  // Some hosts show a page without its ending, and the start page has no name.
  const name = location.pathname.replace(/^.*\/|\.[^/]*$/g, "") || "index";
  const file = code === "de" ? `${name}.html` : `${name}.${code}.html`;
  // Without a network, the service worker gives German for a language that it has not stored.
  if (location.pathname.endsWith(`/${file}`)) return false;
  location.replace(file + location.search + location.hash);
  return true;
}
