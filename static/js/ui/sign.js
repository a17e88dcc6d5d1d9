// An iPhone's number keys have neither a minus nor letters, so a button stands in for them.

/**
 * Lets the button put `character` before the digits of the field before it, or take it away.
 * @param {Element} button
 * @param {string} character
 * @param {() => unknown} [changed] Called if the field holds digits.
 * @returns {HTMLInputElement} That field.
 */
export function offerSign(button, character, changed) {
  const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  // The keyboard stays open.
  button.addEventListener("pointerdown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    const digits = field.value.replace(/^\s*[-−–+r]/i, "");
    field.value = /^\s*[-−–r]/i.test(field.value) ? digits : character + digits;
    field.focus();
    if (digits) changed?.();
  });
  return field;
}
