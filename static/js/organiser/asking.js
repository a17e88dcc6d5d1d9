// Fetches one of our own pages, to take parts from it.

const TIMEOUT_MS = 8000;

/**
 * Null where the network fails, or a Wi-Fi's login page answers.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function fetchAnswer(url, options) {
  const abort = new AbortController();
  const limit = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.documentElement.dataset.home ? { response, page } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(limit);
  }
}

/** @type {(url: string, options?: RequestInit) => Promise<Document | null>} */
export const fetchPage = async (url, options) => (await fetchAnswer(url, options))?.page ?? null;
