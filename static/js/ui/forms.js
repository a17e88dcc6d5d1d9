// What is typed into a form, and the messages at its fields.

/**
 * What the form would post.
 * @param {HTMLFormElement} form
 */
export function readForm(form) {
  return new URLSearchParams(/** @type {any} */ (new FormData(form)));
}

/**
 * Sets every named field to what `typed` has, and empties the others.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} typed
 */
export function fillForm(form, typed) {
  for (const element of form.querySelectorAll("input, select, textarea")) {
    const field = /** @type {HTMLInputElement} */ (element);
    if (!field.name) continue;
    const values = typed.getAll(field.name);
    if (field.type === "radio" || field.type === "checkbox") {
      field.checked = values.includes(field.value);
    } else if (field.value !== (values[0] ?? "")) {
      field.value = values[0] ?? "";
    }
  }
}

/**
 * Takes away all messages, and shows this one at its field. A field that has no place for a
 * message uses the form's own, `data-error=""`.
 * @param {HTMLFormElement} form
 * @param {string | null} [name]
 * @param {string} [message]
 */
export function showError(form, name = null, message = "") {
  const places = [
    .../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-error]")),
  ];
  const place =
    places.find(({ dataset }) => dataset.error === name) ??
    places.find(({ dataset }) => !dataset.error);
  for (const other of places) {
    other.textContent = other === place ? message : "";
    other.hidden = !other.textContent;
  }
  for (const field of form.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
  if (!message) return;
  for (let fold = place?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
  const field = name && form.elements.namedItem(name);
  if (field instanceof HTMLElement) {
    field.ariaInvalid = "true";
    field.focus();
  }
  place?.scrollIntoView({ block: "nearest" });
}
