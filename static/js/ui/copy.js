// Buttons with `data-copy`, the id of a field, copy that field's text.

const TOLD_MS = 3000;

/** @param {Element} root */
export function offerCopying(root) {
  for (const button of root.querySelectorAll("[data-copy]")) {
    const label = button.textContent;
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      const field = document.getElementById(button.getAttribute("data-copy") ?? "");
      const copied = await copy(/** @type {HTMLInputElement} */ (field));
      button.textContent = copied ? "✓ Kopiert" : "Bitte von Hand kopieren";
      setTimeout(() => button.replaceChildren(label ?? ""), TOLD_MS);
    });
  }
}

/** @param {HTMLInputElement} field */
async function copy(field) {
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
