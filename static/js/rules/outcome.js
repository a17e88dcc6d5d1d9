// What one deal is worth, and why. The twin of app/rules/outcome.py.

import { t } from "../common/language.js";
import { checkRange } from "./errors.js";
import { signed } from "./words.js";

/** @import {Deal, Outcome} from "./types.js" */

export const DOUBLING_NAMES = ["Kontra", "Re", "Supra", "Hirsch"];

/** @type {Outcome} */
export const PASSED = {
  value: 0,
  entry: 0,
  won: null,
  overbid: false,
  base: null,
  levels: [],
  label: t`eingepasst`,
  spoken: "",
  reason: "",
  text: t`Eingepasst`,
};

/** @type {(...words: unknown[]) => string} */
export const phrase = (...words) => words.filter(Boolean).join(", ");

/** @param {Deal} deal */
export const doublingNames = ({ doublings = 0, bock }) => {
  checkRange("doublings", t`Kontra und Re`, doublings, 0, DOUBLING_NAMES.length);
  return DOUBLING_NAMES.slice(0, doublings).concat(bock ? "Bock" : []);
};

/**
 * The value doubled once for each name, and the sum spoken on: 30, Kontra 60, Bock 120.
 * @type {(value: number, spoken: string, names: string[]) => [number, string]}
 */
export const doubled = (value, spoken, names) => [
  value * 2 ** names.length,
  phrase(spoken, ...names.map((name, index) => `${name} ${value * 2 ** (index + 1)}`)),
];

/** @type {(sum: string, entry: number, reason?: string) => string} */
export const explained = (sum, entry, reason) =>
  (entry > 0 ? sum : t`${sum}, verloren ${signed(entry)}`) + (reason ? `. ${reason}` : "");
