// The signs and names of currencies, as people type them. The twin of app/web/common/forms/units.py.

import { t } from "../common/language.js";
import { RuleError } from "../rules/errors.js";

const DOLLAR = "$ dollar dollars";
const CENT = "¢ c ct ct. cent cents";
// The words for the whole unit, besides its code, and those for a hundredth.
const WORDS = {
  EUR: ["€ euro euros", CENT],
  USD: [`${DOLLAR} us$ us-dollar`, CENT],
  CAD: [`${DOLLAR} c$ ca$ can$`, CENT],
  AUD: [`${DOLLAR} a$ au$`, CENT],
  NZD: [`${DOLLAR} nz$ neuseeland-dollar`, CENT],
  CHF: ["fr fr. sfr sfr. franken franc francs", "rp rp. rappen ct ct. centime centimes"],
  GBP: ["£ pfund pound pounds", "p penny pence"],
  PLN: ["zł zl złoty zloty zlotys", "gr gr. grosz groszy groschen"],
  DKK: ["kr kr. krone kronen kroner", "øre öre ore"],
  ZAR: ["r rand", CENT],
  NAD: [`${DOLLAR} n$ namibia-dollar`, CENT],
};
/** @type {Record<string, string[][]>} */
const SPLIT = Object.fromEntries(
  Object.entries(WORDS).map(([code, [whole, cent]]) => [
    code,
    [[code.toLowerCase(), ...whole.split(" ")], cent.split(" ")],
  ]),
);
const KNOWN = Object.values(SPLIT)
  .flat(2)
  .sort((one, other) => other.length - one.length)
  .map((word) => word.replace(/[$.]/g, "\\$&"));
// The last part passes over any other word, in place of a lookbehind, which older Safaris lack.
const UNIT = new RegExp(`((?:${KNOWN.join("|")})(?![a-złøö$])|[€$£¢])|[a-złøö]+`, "gi");

/**
 * In lower case, with € for the whole unit and ct for a hundredth, which the parsers know.
 * Refuses the unit of another currency.
 * @type {(typed: string, currency: string) => string}
 */
export const withPlainUnits = (typed, currency) =>
  typed
    .replace(UNIT, (word, unit) => {
      const [whole, cent] = SPLIT[currency];
      if (!unit) return word;
      if (whole.includes(unit.toLowerCase())) return "€";
      if (cent.includes(unit.toLowerCase())) return "ct";
      throw new RuleError(
        null,
        t`„${unit}“ gehört zu einer anderen Währung. Hier gilt ${currency}, und umgerechnet wird nicht.`,
      );
    })
    .toLowerCase();
