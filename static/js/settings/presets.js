// The house rules of a form as a whole: filled from a preset, and summed up in a line.

import { t } from "../common/language.js";
import { readRules, ruleFields } from "../forms/house_rules.js";
import { agreedRules } from "../rules/agreed.js";
import { DEFAULT_RULES, withAdded } from "../rules/house.js";
import { checkedHead } from "../rules/lists.js";
import { showDeck } from "../ui/deck.js";
import { fillForm, readForm } from "../ui/forms.js";
import { showUnits, watchCurrency } from "./currency.js";
import { ifReadable } from "./fields.js";

const RULE_FIELDS = ["scoring", ...Object.keys(withAdded(DEFAULT_RULES))];
// The rules that the summary says in a word, and the one that has its field in sight.
const SAID = /^(kontra|ramsch|bock_.*|bierlachs_limit)$/;

/** The scoring and all rules as they are typed, for `fillRules`. @param {HTMLFormElement} form */
export const typedRules = (form) =>
  `${new URLSearchParams([...readForm(form)].filter(([name]) => RULE_FIELDS.includes(name)))}`;

/**
 * Replaces the scoring and all rules but the currency, and leaves the other fields.
 * @param {HTMLFormElement} form
 * @param {string} query As `ruleFields` gives it.
 */
export function fillRules(form, query) {
  const typed = readForm(form);
  for (const name of RULE_FIELDS) if (name !== "currency") typed.delete(name);
  fillForm(form, new URLSearchParams([...typed, ...new URLSearchParams(query)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} changed
 */
export function watchPresets(form, changed) {
  watchCurrency(form);
  for (const button of presetsOf(form)) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      fillRules(form, button.dataset.fields ?? "");
      changed();
    });
  }
}

/**
 * Says in `#agreed` what the form's rules come to, and marks the preset that they equal.
 * @param {HTMLFormElement} form
 * @param {number} seats
 * @returns {string | null} The rules for `fillRules`; null if they cannot be read.
 */
export function showAgreed(form, seats) {
  showUnits(form);
  const players = [..."ABCDE"].slice(0, Math.max(seats, 3));
  const list = ifReadable(() => checkedHead({ players, ...readRules(readForm(form)) }));
  const query = list && `${ruleFields(list)}`;
  for (const button of presetsOf(form)) {
    const preset = ruleFields(readRules(new URLSearchParams(button.dataset.fields)));
    if (list?.rules.currency) preset.set("currency", list.rules.currency);
    button.setAttribute("aria-pressed", `${`${preset}` === query}`);
  }
  const line = form.querySelector("#agreed");
  // While an amount cannot be read, the old words stay, so that the field does not move.
  if (line && list) {
    line.classList.add("suits");
    line.textContent = inBrief(list);
    showDeck(form);
  }
  return query;
}

/** @type {(form: HTMLFormElement) => NodeListOf<HTMLButtonElement>} */
const presetsOf = (form) => form.querySelectorAll("[name=preset]");

/** Every rule, with the usual ones in a word. @param {import("../rules/types.js").SkatList} list */
export function inBrief(list) {
  const { kontra, ramsch, bock_rounds, bock_triggers } = list.rules;
  const usual = [
    kontra && t`Kontra`,
    (bock_rounds || bock_triggers.length) && t`Bock`,
    ramsch && t`Ramsch`,
  ];
  const said = Object.fromEntries(Object.entries(list.rules).filter(([name]) => SAID.test(name)));
  // By the defaults, this also has how Bierlachs is usually played.
  const known = agreedRules({ ...list, rules: { ...DEFAULT_RULES, ...said } });
  const others = agreedRules(list).filter((phrase) => !known.includes(phrase));
  return [usual.filter(Boolean).join(", "), ...others].filter(Boolean).join(" · ");
}
