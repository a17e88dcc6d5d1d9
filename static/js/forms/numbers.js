// Whole numbers as people type them. The twin of app/web/common/forms/numbers.py.

import { t } from "../common/language.js";
import { DECIMAL_SIGN } from "../common/locale.js";
import { refuse } from "../rules/errors.js";

/**
 * A field's number, or null if it is empty.
 * @param {URLSearchParams} typed
 * @param {string} name
 * @param {string} label
 */
export function readNumber(typed, name, label) {
  const plain = (typed.get(name) ?? "")
    .replace(/[−–—]/g, "-")
    .replace(/\s/g, "")
    .replaceAll(DECIMAL_SIGN === "." ? "," : ".", " ");
  if (!plain) return null;
  if (!/^[+-]?(\d{1,9}|\d{1,3}( \d{3}){1,2})$/.test(plain)) {
    refuse(name, t`${label}: Bitte eine ganze Zahl eingeben.`);
  }
  return Number(plain.replaceAll(" ", ""));
}
