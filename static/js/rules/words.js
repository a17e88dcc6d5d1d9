// Refusals, users' words as they are kept, and numbers as they are written.

const SPACE = /[ \t\n\r\u00a0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff]+/g;
// Control codes, the marks that reverse the text after them, and what is no character at all.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u;

/** A German message for the user, and the dotted path of the field that caused it. */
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
    refuse(field, `${label}: Möglich sind ${lowest} bis ${highest}.`);
  }
};

/** @param {unknown[]} items */
export const hasRepeats = (items) => new Set(items).size < items.length;

/**
 * One line, with single spaces and composed accents.
 * @type {(field: string, label: string, typed: string, limit: number) => string}
 */
export const cleanText = (field, label, typed, limit) => {
  const text = typed.normalize().replace(SPACE, " ").replace(/^ | $/g, "");
  if ([...text].length > limit) refuse(field, `${label}: Höchstens ${limit} Zeichen sind möglich.`);
  if (UNPRINTABLE.test(text)) {
    refuse(field, `${label}: Der Text enthält ein unsichtbares Steuerzeichen.`);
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
    const label = `Spieler ${index + 1}`;
    const name = cleanText(field, label, typed, 40);
    if (!name) refuse(field, `${label}: Der Name fehlt.`);
    if (seen.has(name.toLowerCase())) {
      refuse(field, `${label}: „${name}“ gibt es schon. Bitte etwas ergänzen, etwa den Nachnamen.`);
    }
    seen.add(name.toLowerCase());
    return name;
  });
};

/** A total, with a true minus sign. @param {number} number */
export const points = (number) => `${number}`.replace("-", "−");

/** An entry, which shows its plus sign too. @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : points(number));

/** @param {number} cents */
export const euros = (cents) =>
  `${(cents / 100).toFixed(2).replace("-", "−").replace(".", ",")}\u00a0€`;

/** Names as a sentence lists them: Lena, Tom und Mia. @param {string[]} names */
export const listed = (names) =>
  [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" und ");
