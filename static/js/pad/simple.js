// The simple entry, a setting of the device: name, number, won or lost. It is the pad's
// "Nur Spielwert" with number keys, and saves the same kind of deal.

import { completed } from "../forms/deal.js";
import { find } from "../ui/bind.js";
import { recall } from "../ui/device.js";

/** @import { RowPlace } from "../forms/row_place.js" */
/** @import { Typed } from "../forms/deal.js" */

/**
 * Gives the form its layout. A Ramsch, its Grand Hand and a stored deal that names its game keep the
 * usual keys.
 * @param {HTMLFormElement} form
 * @param {Typed} typed
 * @param {RowPlace} place
 * @returns {Typed} what the form is to show
 */
export function simplified(form, typed, place) {
  const whole = completed(typed, place);
  const game = whole.get("game") ?? "value";
  const named = game !== "value" && (place.saved || whole.get("slot") === "ramsch");
  const simple = !!recall("simple") && !named && whole.get("kind") === "game";
  if (simple !== form.classList.contains("simple")) {
    form.classList.toggle("simple", simple);
    // The phone's own keyboard would cover the keys.
    valueField(form).inputMode = simple ? "none" : "numeric";
  }
  if (simple) whole.set("game", "value");
  return whole;
}

/** @param {HTMLFormElement} form */
export function takeDigits(form) {
  find(form, ".digits").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const field = valueField(form);
    // A number that has been refused is typed anew.
    const kept = form.querySelector("[role=alert]:not([hidden])") ? "" : field.value;
    field.value = target.value && (kept + target.value).slice(0, field.maxLength);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/** @type {(form: HTMLFormElement) => HTMLInputElement} */
const valueField = (form) => find(form, "[name=value]");
