// Keeps a form's hints and amounts in the currency that is chosen in it.

import { moneyHints } from "../forms/house_rules.js";
import { parseFees } from "../forms/money.js";
import { withPlainUnits } from "../forms/units.js";
import { money, SIGNS } from "../rules/currencies.js";
import { ifReadable } from "./fields.js";

/** @param {HTMLFormElement} form */
const choiceOf = (form) => /** @type {HTMLSelectElement} */ (form.elements.namedItem("currency"));

/** @param {HTMLFormElement} form */
const chosenIn = (form) => choiceOf(form).value || "EUR";

/** @param {HTMLFormElement} form */
export function showUnits(form) {
  for (const [name, words] of Object.entries(moneyHints(chosenIn(form)))) {
    const hint = form.querySelector(`#${name}-hint`);
    if (hint && hint.textContent !== words) hint.textContent = words;
  }
}

/** On a new choice, fees with another sign get the new one. @param {HTMLFormElement} form */
export function watchCurrency(form) {
  choiceOf(form).addEventListener("input", () => {
    const currency = chosenIn(form);
    for (const field of form.querySelectorAll("input")) {
      if (!field.name.includes("fee_")) continue;
      /** @param {string} code */
      const feesIn = (code) => ifReadable(() => parseFees(withPlainUnits(field.value, code)));
      const fees = !feesIn(currency) && Object.keys(SIGNS).map(feesIn).find(Boolean);
      if (fees) field.value = fees.map((cents) => money(cents, currency)).join("; ");
    }
  });
}
