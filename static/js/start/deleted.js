// Hands a list that was just deleted to the start page, which offers to bring it back. It waits in
// the tab's own storage, and only until that page has opened.

/** @typedef {{list: import("../rules/types.js").ListDocument, deviceOnly: boolean}} Deleted */

const KEY = "skatliste.deleted";

/** @param {Deleted} deleted */
export function handOver(deleted) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(deleted));
  } catch {
    // Blocked storage: the share screen has promised no way back.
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
