// Fetches one of our own pages, to take parts from it.

import { inTime } from "../ui/in-time.js";

const TIMEOUT_MS = 8000;

/**
 * Null where the network fails, or a Wi-Fi's login page answers.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export function fetchAnswer(url, options) {
  return inTime(TIMEOUT_MS, async (signal) => {
    const response = await fetch(url, { ...options, signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.documentElement.dataset.home ? { response, page } : null;
  }).catch(() => null);
}

/** @type {(url: string, options?: RequestInit) => Promise<Document | null>} */
export const fetchPage = async (url, options) => (await fetchAnswer(url, options))?.page ?? null;
