// Entering a deal by keyboard. A key presses the control in sight that names it in
// `aria-keyshortcuts`. Digits go first to a number field or an open panel.

import { recall } from "../ui/device.js";

const DOUBLE_PRESS_MS = 500;

/** @type {(selector: string) => HTMLElement[]} */
const inSight = (selector) =>
  [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`#pad ${selector}`)),
  ].filter(
    (control) => control.offsetParent && !control.closest("details:not([open]) > :not(summary)"),
  );

export function takeShortcuts() {
  /** The digits that have been typed into the open panel. */
  let number = "";
  let last = { key: "", at: 0 };

  /** @param {string} key */
  function press(key) {
    const control = inSight("[aria-keyshortcuts]").find(
      (it) => it.getAttribute("aria-keyshortcuts") === key,
    );
    // Eingepasst would count twice.
    const twice = last.key === key && Date.now() - last.at < DOUBLE_PRESS_MS;
    [number, last] = ["", { key, at: Date.now() }];
    if (twice && control instanceof HTMLButtonElement) return true;
    control?.focus();
    control?.click();
    return !!control;
  }

  /** Chooses the bid or the Spitzen, and leaves the panel open for a further digit. @param {string} digit */
  function choose(digit) {
    const choices = /** @type {HTMLInputElement[]} */ (inSight(".panel [type=radio]"));
    const digitsOf = (/** @type {HTMLInputElement} */ { value }) => value.replace("-", "");
    number = choices.some((it) => digitsOf(it).startsWith(number + digit)) ? number + digit : digit;
    const chosen = choices.find((it) => it.name !== "dealer" && digitsOf(it) === number);
    if (!chosen) return;
    chosen.checked = true;
    chosen.scrollIntoView({ block: "nearest" });
    chosen.dispatchEvent(new Event("input", { bubbles: true }));
  }

  addEventListener("keydown", (event) => {
    const key = event.key?.toUpperCase();
    const focused = /** @type {Element} */ (event.target);
    const digit = /^\d$/.test(key);
    const typing = focused.matches(digit ? "select, .number input" : "select, [name=note]");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || modified || event.repeat || recall("keys")) return;
    const [field] = digit ? inSight("[inputmode]:enabled") : [];
    if (field) field.focus();
    else if (digit && inSight(".panel").length) choose(key);
    else if (press(key)) event.preventDefault();
  });
}
