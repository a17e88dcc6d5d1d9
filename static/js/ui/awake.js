// Keeps the screen on. Browsers offer that only on HTTPS, and let go whenever the page is hidden.
// WebKit grants it only after a tap in this document, so each tap asks again.

let wanted = false;
let told = "";
/** @type {WakeLockSentinel | null | undefined} */
let lock;

/** @param {"" | "untapped" | "refused"} cause why the screen may go dark */
function tell(cause) {
  if (cause !== told) import("./asleep.js").then((it) => it.showAsleep(told)).catch(() => null);
  told = cause;
}

async function ask() {
  if (!wanted || document.hidden) return tell("");
  if (lock) return;
  const hopeless = !navigator.wakeLock || navigator.userActivation?.isActive;
  const granted = await navigator.wakeLock?.request().catch(() => null);
  if (lock || !wanted) return granted?.release();
  if (!granted) return tell(hopeless ? "refused" : "untapped");
  lock = granted;
  lock.onrelease = () => {
    lock = null;
    // A battery that runs low takes it from a page that still shows.
    if (wanted && !document.hidden) tell("untapped");
  };
  tell("");
}

/** @param {boolean} on */
export async function stayAwake(on) {
  wanted = on;
  if (!on) await lock?.release();
  ask();
}

// `touchend` too, since iOS sends no click for a tap beside the controls.
for (const name of ["visibilitychange", "touchend", "click", "keydown"]) {
  addEventListener(name, ask, true);
}
