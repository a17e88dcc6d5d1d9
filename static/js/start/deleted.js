// Hands a list that was just deleted to the start page, which offers to bring it back. It waits in
// the tab's own storage, and only until that page has opened.

/** @typedef {{list: import("../rules/types.js").ListDocument, deviceOnly: boolean}} Deleted */

const KEY = "skatliste.deleted";

/** @param {Deleted} deleted */
export function handOver(deleted) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(deleted));
  } catch {
    // With blocked storage the list stays deleted, as the share screen has said it would.
  }
}

/** @returns {Deleted | null} */
export function takeDeleted() {
  try {
    const deleted = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(deleted ?? "null");
  } catch {
    return null;
  }
}
