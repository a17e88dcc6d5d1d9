// A new release installs itself in the background. A page that stays open takes it up when idle.

const CHECK_MS = 30 * 60_000;
const IDLE_MS = 5000;

/** @param {() => boolean} isSafe whether a reload would interrupt nothing */
export function reloadOnNewRelease(isSafe) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controlled = !!workers.controller;
  let due = false;
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    if (due) timer = window.setTimeout(() => (isSafe() ? location.reload() : wait()), IDLE_MS);
  };
  workers.addEventListener("controllerchange", () => {
    due = controlled;
    controlled = true;
    wait();
  });
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, wait);
  const check = async () => (await workers.getRegistration())?.update().catch(() => null);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_MS);
}
