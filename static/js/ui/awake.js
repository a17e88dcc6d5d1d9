// Keeps the screen on. Browsers let go of it whenever the page is hidden, and offer it only on HTTPS.

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  lock?.then((held) => held?.release());
  lock = on && !document.hidden ? navigator.wakeLock?.request().catch(() => null) : undefined;
}

document.addEventListener("visibilitychange", () => stayAwake(wanted));
