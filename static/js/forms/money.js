// Stakes and fees as people type them. The twin of app/web/lists/forms/money.py.

import { t } from "../common/language.js";
import { RuleError } from "../rules/errors.js";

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
const NO_STAKE = t`Bitte einen Betrag in Cent eingeben, etwa 0,5 oder 1/4.`;
const NO_FEE = t`Bitte Beträge wie 50 Cent oder 0,50 € eingeben.`;

/** @type {(message: string) => never} */
const unreadable = (message) => {
  throw new RuleError(null, message);
};

/** Cents a point. A number with no unit is in cents. @param {string} typed */
export function parseStake(typed) {
  const text = plain(typed, NO_STAKE).replace(/ ?(je|pro|per|a|\/) ?(punkt|point)$/, "");
  if (!text) return 0;
  const [, whole, decimals = "", mixed = "", above, below, unit] =
    STAKE.exec(text) ?? unreadable(NO_STAKE);
  // 11/2 may be one and a half.
  if (below && Number(above) >= Number(below)) {
    unreadable(t`„${above}/${below}“ ist nicht eindeutig. Bitte etwa 1,5 schreiben.`);
  }
  if (Number(whole) && decimals.length === 3) {
    unreadable(t`Tausender oder Komma? Bitte höchstens zwei Nachkommastellen angeben.`);
  }
  const per = below ? Number(below) : 10 ** decimals.length;
  const parts = below ? Number(mixed) * per + Number(above) : Number(whole + decimals);
  const scaled = parts * (unit === "€" ? 10_000 : 100);
  if (scaled % per)
    unreadable(t`Möglich sind Cent mit höchstens zwei Nachkommastellen, etwa 0,25.`);
  return scaled / per / 100;
}

/** Cents. With no unit, 50 is in cents and 0,50 in euros. @param {string} typed */
export function parseFees(typed) {
  const words = plain(typed, NO_FEE)
    .replace(/([€¢]),?/g, "$1 ")
    .split(/[ ;/]|,(?!\d)/);
  return words.filter(Boolean).flatMap(amounts).map(fee);
}

/** 50,50,100 is three amounts, since it cannot be one. @param {string} word */
const amounts = (word) =>
  /^[1-9]\d+((,[1-9]\d+){2,}|,[1-9]\d\d)¢?$/.test(word) ? word.split(",") : [word];

/** @param {string} word */
function fee(word) {
  const [, whole, decimals = "", unit] = FEE.exec(word) ?? unreadable(NO_FEE);
  const number = Number(whole);
  if (decimals.length > 2 || (decimals && (unit === "¢" || (!unit && number >= 10)))) {
    unreadable(t`Ein Betrag oder mehrere? Bitte ganze Cent angeben und mit Leerzeichen trennen.`);
  }
  if (!unit && !decimals && number > 0 && number < 10) {
    unreadable(t`${number} Cent oder ${number} €? Bitte die Einheit dazuschreiben.`);
  }
  return decimals || unit === "€" ? number * 100 + Number(decimals.padEnd(2, "0")) : number;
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
