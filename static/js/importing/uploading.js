// Holds back an upload that cannot succeed. A large one would take minutes to be refused, and one
// without a network would end on the browser's error page.

import { t } from "../common/language.js";

// What the server accepts.
export const MOST_BYTES = 2 * 1024 * 1024;
const TOO_LARGE = t`Das ist zu groß. Möglich sind höchstens 2 MB auf einmal.`;
const OFFLINE = t`Keine Verbindung. Zum Einlesen braucht es Netz: Bitte dann noch einmal tippen.`;

export function checkUploads() {
  // Choosing another file hides the refusal of the last. A preview's refusal stays, since it stands
  // outside the field and explains the grid.
  addEventListener("change", ({ target }) => {
    const field = /** @type {Element} */ (target).closest(".field");
    field?.querySelector("#file-error")?.setAttribute("hidden", "");
  });
  addEventListener("submit", (event) => {
    /** @type {HTMLInputElement | null} */
    const field = /** @type {Element} */ (event.target).querySelector("#file");
    const message = document.querySelector("#file-error");
    if (!field || !message) return;
    const bytes = [...(field.files ?? [])].reduce((sum, { size }) => sum + size, 0);
    if (bytes <= MOST_BYTES && navigator.onLine) return;
    event.preventDefault();
    message.textContent = bytes > MOST_BYTES ? TOO_LARGE : OFFLINE;
    message.removeAttribute("hidden");
    message.scrollIntoView({ block: "nearest" });
  });
}
