// What this device remembers apart from its lists: settings and half-entered deals.
// Where storage is blocked or full, that lasts only as long as the page.

/** @type {Map<string, string | null>} */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    if (!unstored.has(key)) return localStorage.getItem(`skatliste.${key}`);
  } catch {
    // Blocked storage holds nothing.
  }
  return unstored.get(key) ?? null;
}

/**
 * @param {string} key
 * @param {string | null} value null to forget it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`skatliste.${key}`);
    else localStorage.setItem(`skatliste.${key}`, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
