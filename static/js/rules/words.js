// Users' words as they are kept, and numbers as they are written. The twin of app/rules/words.py.

import { decimal, pgettext, t } from "../common/language.js";
import { refuse } from "./errors.js";

const SPACE = /[ \t\n\r\u00a0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff]+/g;
// Control codes, the marks that reverse the text after them, and what is no character at all.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u;

/**
 * One line, with single spaces and composed accents.
 * @type {(field: string, label: string, typed: string, limit: number) => string}
 */
export const cleanText = (field, label, typed, limit) => {
  const text = typed.normalize().replace(SPACE, " ").replace(/^ | $/g, "");
  if ([...text].length > limit)
    refuse(field, t`${label}: Höchstens ${limit} Zeichen sind möglich.`);
  if (UNPRINTABLE.test(text)) {
    refuse(field, t`${label}: Der Text enthält ein unsichtbares Steuerzeichen.`);
  }
  return text;
};

/**
 * Names that are filled in and differ by more than letter case.
 * @param {string[]} names
 */
export const cleanNames = (names) => {
  const seen = new Set();
  return names.map((typed, index) => {
    const field = `players.${index}`;
    const label = t`Spieler ${index + 1}`;
    const name = cleanText(field, label, typed, 40);
    if (!name) refuse(field, t`${label}: Der Name fehlt.`);
    if (seen.has(name.toLowerCase())) {
      refuse(
        field,
        t`${label}: „${name}“ gibt es schon. Bitte etwas ergänzen, etwa den Nachnamen.`,
      );
    }
    seen.add(name.toLowerCase());
    return name;
  });
};

/** A list's title for a heading. That of a competition's table is stored in German. */
export const shownTitle = (/** @type {string} */ stored) =>
  stored.replace(
    /(.*) – Serie (\d+), Tisch (\d+)$/,
    (_, title, series, table) => t`${title} – Serie ${series}, Tisch ${table}`,
  ) || "Skatliste";

/** A total, with a true minus sign. @param {number} number */
export const points = (number) => `${number}`.replace("-", "−");

/** An entry, which shows its plus sign too. @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : points(number));

/** @type {(cents: number, unit: string) => string} */
export const withUnit = (cents, unit) => {
  const amount = decimal((Math.abs(cents) / 100).toFixed(2));
  return pgettext("money", t`${cents < 0 ? "−" : ""}${amount}\u00a0${unit}`);
};

/** @param {number} cents */
export const euros = (cents) => withUnit(cents, "€");

/** Names as a sentence lists them: Lena, Tom und Mia. @param {string[]} names */
export const listed = (names) =>
  names.length < 2 ? names.join() : t`${names.slice(0, -1).join(", ")} und ${names.at(-1)}`;

const INVISIBLE = /^[\s\p{DI}\u2800\ufff9-\ufffc\u{1d159}]+$/u;

/**
 * Refuses a name that shows as nothing, unless the list has it already.
 * @param {string[]} names
 * @param {string[]} known
 */
export function checkNewNames(names, known = []) {
  const index = names.findIndex((name) => INVISIBLE.test(name) && !known.includes(name));
  if (index < 0) return;
  const label = t`Spieler ${index + 1}`;
  refuse(`players.${index}`, t`${label}: Der Name besteht nur aus unsichtbaren Zeichen.`);
}
