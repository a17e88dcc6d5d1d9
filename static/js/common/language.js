// Marks a script's words. The server puts each language's own in their place before it sends the
// script (app/web/assets/translating.py), so `t` and `pgettext` run only in Node.

import { DECIMAL_SIGN, pluralForm } from "./locale.js";

/**
 * The tag of a template string that users read. Its `${…}` hold neither braces nor backticks.
 * @type {(words: TemplateStringsArray, ...values: unknown[]) => string}
 */
export const t = (raw, ...values) => String.raw({ raw }, ...values);

/**
 * For German words with two meanings. The context names the one that is meant.
 * @type {(context: string, words: string) => string}
 */
export const pgettext = (_, words) => words;

/**
 * The form that fits the number. Another language is served with as many forms as it has.
 * @type {(one: string, several: string, num: number) => string}
 */
export const ngettext = (/** @type {any[]} */ ...forms) => forms[pluralForm(forms.pop())];

/** A number that is written with a point, with the language's own sign. @param {unknown} number */
export const decimal = (number) => `${number}`.replace(".", DECIMAL_SIGN);
