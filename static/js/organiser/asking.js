// Fetches one of our own pages, to take parts from it.

const TIMEOUT_MS = 8000;

/**
 * Null where the network fails, or a Wi-Fi's login page answers.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function fetchPage(url, options) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.documentElement.dataset.home ? page : null;
  } catch {
    return null;
  }
}
