// Stakes and fees as people type them. The twin of app/web/lists/forms/money.py.
// The parsers take € for any whole unit: `withPlainUnits` comes first. `currency` is for messages.

import { t } from "../common/language.js";
import { inCents, unit } from "../rules/currencies.js";
import { RuleError } from "../rules/errors.js";
import { centName } from "../rules/house.js";

/** @type {Record<string, string>} */
const FRACTIONS = {
  "½": "1/2",
  "¼": "1/4",
  "¾": "3/4",
  "⅕": "1/5",
  "⅒": "1/10",
  "⅓": "1/3",
  "⅛": "1/8",
};
const DECIMAL = "(?=[.,]?\\d)(\\d{0,6})(?:[.,](\\d{1,4}))?";
const FRACTION = "(?:(\\d{1,4}) )?(\\d{1,3}) ?/ ?([1-9]\\d{0,2})";
const STAKE = new RegExp(`^(?:${DECIMAL}|${FRACTION})([€¢]?)$`);
const FEE = new RegExp(`^${DECIMAL}([€¢]?)$`);

/** @param {string} currency */
const noFee = (currency) =>
  t`Bitte Beträge wie 50 ${centName(currency)} oder 0,50 ${unit(currency)} eingeben.`;

/** @type {(message: string) => never} */
const unreadable = (message) => {
  throw new RuleError(null, message);
};

/** Cents a point. A number with no unit is in cents. @param {string} typed */
export function parseStake(typed, currency = "EUR") {
  const cent = centName(currency);
  const refusal = t`Bitte einen Betrag in ${cent} eingeben, etwa 0,5 oder 1/4.`;
  const text = plain(typed, refusal).replace(/ ?(je|pro|per|a|\/) ?(punkt|point)$/, "");
  if (!text) return 0;
  const [, whole, decimals = "", mixed = "", above, below, sign] =
    STAKE.exec(text) ?? unreadable(refusal);
  // 11/2 may be one and a half.
  if (below && Number(above) >= Number(below)) {
    unreadable(t`„${above}/${below}“ ist nicht eindeutig. Bitte etwa 1,5 schreiben.`);
  }
  if (Number(whole) && decimals.length === 3) {
    unreadable(t`Tausender oder Komma? Bitte höchstens zwei Nachkommastellen angeben.`);
  }
  const per = below ? Number(below) : 10 ** decimals.length;
  const parts = below ? Number(mixed) * per + Number(above) : Number(whole + decimals);
  const scaled = parts * (sign === "€" ? 10_000 : 100);
  if (scaled % per)
    unreadable(t`Möglich sind ${cent} mit höchstens zwei Nachkommastellen, etwa 0,25.`);
  return scaled / per / 100;
}

/**
 * Cents. With no unit, 50 is in cents and 0,50 in euros. A whole number below `plainFrom` could be
 * either, and needs its unit.
 * @param {string} typed
 */
export function parseFees(typed, currency = "EUR", plainFrom = 10) {
  const words = plain(typed, noFee(currency))
    .replace(/([€¢]),?/g, "$1 ")
    .split(/[ ;/]|,(?!\d)/);
  return words
    .filter(Boolean)
    .flatMap(amounts)
    .map((word) => fee(word, currency, plainFrom));
}

/** 50,50,100 is three amounts, since it cannot be one. @param {string} word */
const amounts = (word) =>
  /^[1-9]\d+((,[1-9]\d+){2,}|,[1-9]\d\d)¢?$/.test(word) ? word.split(",") : [word];

/** @type {(word: string, currency: string, plainFrom: number) => number} */
function fee(word, currency, plainFrom) {
  const [, whole, decimals = "", sign] = FEE.exec(word) ?? unreadable(noFee(currency));
  const number = Number(whole);
  if (decimals.length > 2 || (decimals && (sign === "¢" || (!sign && number >= 10)))) {
    unreadable(
      t`Ein Betrag oder mehrere? Bitte ganze ${centName(currency)} angeben und mit Leerzeichen trennen.`,
    );
  }
  if (!sign && !decimals && number > 0 && number < plainFrom) {
    unreadable(
      t`${inCents(number, currency)} oder ${number} ${unit(currency)}? Bitte die Einheit dazuschreiben.`,
    );
  }
  return decimals || sign === "€" ? number * 100 + Number(decimals.padEnd(2, "0")) : number;
}

/**
 * With single spaces, fractions spelt out, and each unit as € or ¢ right after its number.
 * @param {string} typed
 * @param {string} refusal
 */
function plain(typed, refusal) {
  if (typed.length > 300) unreadable(refusal);
  const text = typed
    .replace(/[½¼¾⅕⅒⅓⅛]/g, (sign) => ` ${FRACTIONS[sign]}`)
    .toLowerCase()
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/ ?(cents?|ct\.?|c|¢)/g, "¢")
    .replace(/ ?(euros?|eur|dollars?|[€$])/g, "€")
    .replace(/(\d)[.,][-–]+€?/g, "$1€");
  return text[0] === "€"
    ? text.replace(/€ ?(\d+(?:[.,]\d+)?|\.\d+)(?:€(?! ?\d))?/g, " $1€").trim()
    : text;
}
