// The one way in which the rules refuse something. The twin of app/rules/errors.py.

import { t } from "../common/language.js";

/** A message for the user, and the dotted path of the field that caused it. */
export class RuleError extends Error {
  /** @param {string | null} field @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** @type {(field: string, message: string) => never} */
export const refuse = (field, message) => {
  throw new RuleError(field, message);
};

/**
 * Put `path` before the field of any refusal that `work` throws.
 * @type {<T>(path: string, work: () => T) => T}
 */
export const inside = (path, work) => {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) error.field = error.field ? `${path}.${error.field}` : path;
    throw error;
  }
};

/** @type {(field: string, label: string, number: number, lowest: number, highest: number) => void} */
export const checkRange = (field, label, number, lowest, highest) => {
  if (!(Number.isInteger(number) && lowest <= number && number <= highest)) {
    refuse(field, t`${label}: Möglich sind ${lowest} bis ${highest}.`);
  }
};

/** @param {unknown[]} items */
export const hasRepeats = (items) => new Set(items).size < items.length;
