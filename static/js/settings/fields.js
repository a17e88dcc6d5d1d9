// What the start page and the settings read alike, and the way from a refusal to its field.

import { t } from "../common/language.js";
import { RuleError, refuse } from "../rules/errors.js";
import { cleanText } from "../rules/words.js";
import { showError } from "../ui/forms.js";

/** @type {(typed: URLSearchParams, number: number) => string} */
export const readName = (typed, number) =>
  cleanText(`name${number}`, t`Spieler ${number}`, typed.get(`name${number}`) ?? "", 40);

/** @param {URLSearchParams} typed */
export const readTitle = (typed) => cleanText("title", t`Titel`, typed.get("title") ?? "", 100);

/**
 * Checks only the year, since the browser lets only real days through.
 * @param {URLSearchParams} typed
 */
export function readDate(typed) {
  const date = typed.get("date") || null;
  if (date && !/^(19|20|21)\d\d-/.test(date)) {
    refuse("date", t`Datum: Möglich sind die Jahre 1900 bis 2199.`);
  }
  return date;
}

/**
 * Refuses a half-typed date, which the browser would hand on as an empty one.
 * @param {HTMLFormElement} form
 */
export function checkDate(form) {
  if (/** @type {HTMLInputElement} */ (form.elements.namedItem("date")).validity.badInput) {
    refuse("date", t`Datum: Bitte Tag, Monat und Jahr angeben, etwa 26.12.2026.`);
  }
}

/**
 * What `read` gives, or null if it refuses.
 * @type {<T>(read: () => T) => T | null}
 */
export const ifReadable = (read) => {
  try {
    return read();
  } catch (error) {
    if (error instanceof RuleError) return null;
    throw error;
  }
};

/**
 * Puts a refusal at its field, or else at the form. Any other error is thrown on.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 */
export function showRefusal(form, error) {
  if (!(error instanceof RuleError)) throw error;
  const [part, step] = (error.field ?? "").split(".");
  const number = Number(step) + 1;
  const name = part === "rules" ? step : part === "players" && step ? `name${number}` : part;
  const place = part === "deals" && step ? [t`Spiel ${number}`] : [];
  showError(form, name, [...place, error.message].join(": "));
}

/** A message goes once its field is typed into. @param {HTMLFormElement} form */
export function withdrawRefusals(form) {
  form.addEventListener("input", ({ target }) => {
    if (/** @type {Element} */ (target).ariaInvalid) showError(form);
  });
}
