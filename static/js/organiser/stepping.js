// Numbers are typed with one hand, so Enter leads to the next field rather than sending the form.

/**
 * @param {HTMLFormElement} form
 * @param {(field: HTMLInputElement) => HTMLElement | null} after
 */
export function stepOnEnter(form, after) {
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    const next = after(event.target);
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (next instanceof HTMLInputElement) next.select();
  });
}
