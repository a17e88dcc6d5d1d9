// The upload page gets back the files that were chosen last, and what was said about them in the
// preview, after Back, a reload or a detour. They are kept in the tab's storage, where they take no
// room from the lists' drafts.

import { MOST_BYTES } from "./uploading.js";

// Each upload page has its own key, so that one table's list is not offered for the next. That of
// /import is a released name.
const FOR_A_NEW_LIST = location.pathname === `${document.documentElement.dataset.home}import`;
const FILES = FOR_A_NEW_LIST ? "skatliste.file" : `skatliste.file ${location.pathname}`;
const CHOICES = `${FILES} choices`;

/** @typedef {{name: string, bytes: string}} Copy */

/** @type {() => HTMLInputElement | null} A preview has one only if the file is refused. */
const fileField = () => document.querySelector("#file");

/** @type {(key: string, value: unknown) => void} */
function store(key, value) {
  try {
    sessionStorage.removeItem(key);
    if (value) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // With blocked or full storage, the user picks the file again.
  }
}

export function forget() {
  store(FILES, null);
  store(CHOICES, null);
}

/** @type {(file: File) => Promise<Copy>} */
async function copyOf(file) {
  let bytes = "";
  for (const byte of new Uint8Array(await file.arrayBuffer())) bytes += String.fromCharCode(byte);
  return { name: file.name, bytes: btoa(bytes) };
}

/** @param {HTMLInputElement} field */
async function keep(field) {
  const files = [...(field.files ?? [])];
  forget();
  document.querySelector("#kept")?.setAttribute("hidden", "");
  for (const choice of document.querySelectorAll("[data-restored]")) choice.remove();
  if (!files.length || files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) return;
  const copies = await Promise.all(files.map(copyOf)).catch(() => null);
  if (files[0] === field.files?.[0]) store(FILES, copies);
}

/** @param {HTMLInputElement} field */
function offerAgain(field) {
  try {
    // An earlier release kept one file, and not in an array.
    /** @type {Copy[]} */
    const copies = [JSON.parse(sessionStorage.getItem(FILES) ?? "[]")].flat();
    if (!copies.length) return;
    const chosen = new DataTransfer();
    for (const { name, bytes } of copies) {
      const content = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
      chosen.items.add(new File([content], name));
    }
    field.files = chosen.files;
    document.querySelector("#kept")?.removeAttribute("hidden");
    for (const [name, value] of JSON.parse(sessionStorage.getItem(CHOICES) ?? "[]")) {
      const choice = Object.assign(document.createElement("input"), {
        type: "hidden",
        name,
        value,
      });
      choice.dataset.restored = "";
      field.form?.append(choice);
    }
  } catch {
    // Storage is blocked, or the browser lets no script fill a file field.
  }
}

export function keepFiles() {
  addEventListener("change", ({ target }) => {
    const field = fileField();
    if (field && target === field) keep(field);
  });
  // The file is not the one wanted, or holds nothing new.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-forget]")) forget();
  });
  const field = fileField();
  // A refused file is not offered again: the user has to mend it first.
  if (field?.hasAttribute("aria-invalid")) forget();
  else if (field && !field.files?.length) offerAgain(field);
}

/**
 * Keeps what the preview's fields hold, as far as they are within something marked `data-choices`.
 * @param {HTMLFormElement} form
 */
export function keepChoices(form) {
  const fields = form.querySelectorAll("[data-choices] :is(input, select)");
  const names = new Set([...fields].map((field) => field.getAttribute("name")));
  store(
    CHOICES,
    [...new FormData(form)].filter(([name]) => names.has(name)),
  );
}
