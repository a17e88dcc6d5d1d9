/** One request to our server, and whether the answer really came from it. */

/** @import {Json, World} from "./types.js" */
import { t } from "../common/language.js";
import { LOCALE } from "../common/locale.js";

/**
 * @typedef {object} Reply
 * @property {number} status 0 if there is no answer to believe, and the request is to be repeated.
 * @property {Json} body
 * @property {{message: string, code?: string}} [error]
 * @property {string | null} [etag]
 * @property {boolean} [outage] The network works, but the server says that it cannot serve.
 */

export const NO_CONNECTION = t`Keine Verbindung zum Server. Bitte später noch einmal versuchen.`;
const TIMEOUT_MS = 10_000;
export const WAIT_SECONDS = 10;
/** The time-out of a held request, which a bad network can drop without an error. */
export const HELD_MS = 15_000;

/**
 * @param {World} world
 * @param {string} method
 * @param {string} url
 * @param {{body?: Json, key?: string, etag?: string | null, held?: AbortController}} [options]
 * @returns {Promise<Reply>}
 */
export async function ask(world, method, url, { body, key, etag, held } = {}) {
  const abort = held ?? new AbortController();
  const timer = world.setTimeout(() => abort.abort(), held ? HELD_MS : TIMEOUT_MS);
  // A refusal is shown to the user. A poll keeps its address, so that all phones share one answer.
  if (LOCALE !== "de" && method !== "GET") url += `${url.includes("?") ? "&" : "?"}lang=${LOCALE}`;
  try {
    const response = await world.fetch(url, {
      method,
      headers: {
        // By this the server tells us from older scripts: see app/web/common/older_scripts.py.
        Accept: "application/json",
        ...(body && { "Content-Type": "application/json" }),
        ...(key && { "Idempotency-Key": key }),
        ...(etag && { "If-None-Match": etag }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      // A Wi-Fi login page redirects, or answers 200 itself.
      redirect: "error",
      signal: abort.signal,
    });
    const { status } = response;
    if (status === (etag ? 304 : method === "DELETE" && !key && 204)) return { status, body: {} };
    if (status >= 500 || status === 429) return { status: 0, body: {}, outage: true };
    const json = await response.json();
    if (response.ok && Array.isArray(json.changes)) {
      return { status, body: json, etag: response.headers.get("ETag") };
    }
    if (status >= 400 && status !== 408 && json.error.message) {
      return { status, body: {}, error: json.error };
    }
  } catch {
    // No network, a time-out, or a page that is not JSON.
  } finally {
    world.clearTimeout(timer);
  }
  return { status: 0, body: {} };
}
