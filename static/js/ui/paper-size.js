// The paper that this device prints on.

import { LOCALE } from "../common/locale.js";
import { recall } from "./device.js";

// The countries that CLDR gives US Letter.
const LETTER_COUNTRY = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)(-|$)/i;

/** The device's choice, or else that of the browser's country. A German page always has A4. */
export function devicePaper() {
  if (LOCALE === "de") return "a4";
  const usual = LETTER_COUNTRY.test(navigator.language) ? "letter" : "a4";
  return recall("paper") ?? usual;
}

/** A PDF's address, for the device's paper. @param {string} address */
export function onDevicePaper(address) {
  const url = new URL(address, location.href);
  if (devicePaper() === "letter") url.searchParams.set("paper", "letter");
  else url.searchParams.delete("paper");
  return url.href;
}
