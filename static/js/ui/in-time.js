// A time-out for a request. sync/wire.js has its own, on the timers of its `World`.

/**
 * Aborts the signal if `request` takes longer than `ms`, so it should read the body too.
 * @template T
 * @param {number} ms
 * @param {(signal: AbortSignal) => Promise<T>} request
 */
export async function inTime(ms, request) {
  const abort = new AbortController();
  const limit = setTimeout(() => abort.abort(), ms);
  try {
    return await request(abort.signal);
  } finally {
    clearTimeout(limit);
  }
}
