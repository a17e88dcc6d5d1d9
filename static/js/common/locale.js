// What German is like. The server replaces this module for another language: see
// app/web/assets/translating.py.

/** For `Intl`. @type {string} */
export const LOCALE = "de";

/** @type {string} */
export const DECIMAL_SIGN = ",";

/** Which of a message's forms fits a number. @param {number} n */
export const pluralForm = (n) => +(n !== 1);
