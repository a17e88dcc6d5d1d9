// The start page's way to the transfer page, for its file when that is opened as a list. The file
// waits in the tab's own storage, until that page has opened.

import { t } from "../common/language.js";
import { refuse } from "../rules/errors.js";

/** What a transfer's JSON has as its `kind`, which is its first key. */
export const KIND = "skatliste-umzug";
const KEY = "skatliste.transfer";

/**
 * @param {File} file
 * @returns {Promise<boolean>} Whether it is a transfer's.
 */
export async function handFileOver(file) {
  const head = await file
    .slice(0, 60)
    .text()
    .catch(() => "");
  if (!head.includes(`"${KIND}"`)) return false;
  try {
    // No browser's storage takes more.
    if (file.size > 5_000_000) throw new RangeError();
    sessionStorage.setItem(KEY, await file.text());
  } catch {
    refuse("", t`Datei: Das ist ein Umzug. Bitte unter „Auf ein neues Handy umziehen“ öffnen.`);
  }
  return true;
}

/** @returns {Blob | null} */
export function takeHandedFile() {
  try {
    const content = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return content ? new Blob([content]) : null;
  } catch {
    return null;
  }
}
