// Entering a deal by keyboard. A key presses the control in sight that names it in
// `aria-keyshortcuts`, and a digit that none names goes into the number field.

import { recall } from "../ui/device.js";

export function takeShortcuts() {
  /** @param {string} selector */
  const inSight = (selector) =>
    [
      .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`#pad ${selector}`)),
    ].filter(
      (control) => control.offsetParent && !control.closest("details:not([open]) > :not(summary)"),
    );

  addEventListener("keydown", (event) => {
    const key = event.key?.toUpperCase();
    const focused = /** @type {Element} */ (event.target);
    const digit = /^\d$/.test(key);
    const typing = focused.matches(digit ? "select, .number input" : "select, [name=note]");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || modified || event.repeat || recall("keys")) return;
    const control = inSight("[aria-keyshortcuts]").find(
      (it) => it.getAttribute("aria-keyshortcuts") === key,
    );
    // Under Mehr, a digit is meant for the Augen and not for the Spitzen behind the panel.
    const [field] = digit ? inSight("[inputmode]:enabled") : [];
    if (field) field.focus();
    else if (control) {
      event.preventDefault();
      control.focus();
      control.click();
    }
  });
}
