// Buttons with `data-copy`, the id of a field, copy that field's text. With `data-formatted`, the
// id of an element that shows it, the text is HTML and is copied as that element.

import { t } from "../common/language.js";

const TOLD_MS = 3000;

/** @param {Element} root */
export function offerCopying(root) {
  for (const button of root.querySelectorAll("[data-copy]")) {
    const label = button.textContent;
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      const field = document.getElementById(button.getAttribute("data-copy") ?? "");
      const shown = document.getElementById(button.getAttribute("data-formatted") ?? "");
      const source = /** @type {HTMLInputElement} */ (field);
      const copied = shown ? copyFormatted(shown, source.value) : await copy(source);
      button.textContent = copied ? t`✓ Kopiert` : t`Bitte von Hand kopieren`;
      setTimeout(() => button.replaceChildren(label ?? ""), TOLD_MS);
    });
  }
}

/**
 * Copies `html` by way of a selection, which works on plain HTTP too. The selected element itself
 * would bring our page's colours along.
 * @param {Element} shown
 * @param {string} html
 */
function copyFormatted(shown, html) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/html", html);
    event.clipboardData?.setData("text/plain", String(getSelection()));
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(shown);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/**
 * Copies the text of a field that is in sight.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} Whether the browser has let it.
 */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard, and a frame may be refused it.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
