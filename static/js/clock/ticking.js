// What the clock's two displays share.

// Twice a second, so that no second is skipped when a timer is late.
const TICK_MS = 500;

let ticking = false;

/** Draws now, and from then on. A page has one clock. @param {() => void} draw */
export function keepDrawing(draw) {
  if (!ticking) setInterval(draw, TICK_MS);
  ticking = true;
  draw();
}

/** @type {(element: Element | null, words: string) => void} */
export function write(element, words) {
  if (element && element.textContent !== words) element.textContent = words;
}
