// A tap counts only for the control that it was aimed at.
//
// An invisible cover lies for a moment over the place of the last tap, and over each control that
// has come or moved by itself. It swallows what lands on it. Keyboards are not affected.

import { recall, remember } from "./device.js";

const DOUBLE_TAP_MS = 500;
// About as long as it takes to notice a change and to stop the finger.
const NOTICING_MS = 800;
// How far the second touch of a double tap may stray from the first.
const REACH_PX = 40;
const CONTROLS = "a, button, label, summary";
// Fields are not covered: their second tap selects a word or an option. Nor are the number keys,
// on which 44 is two taps.
const FIELDS = "select, textarea, input:not([type=radio], [type=checkbox]), .digits *";

/**
 * Equal for two controls that do the same in the same place.
 * @param {any} control
 */
function signature(control) {
  const { name, value, href } = control.control ?? control;
  const { x, y } = control.getBoundingClientRect();
  return [control.tagName, name, value, href, Math.round(x), Math.round(y)].join();
}

/** @type {(x: number, y: number) => HTMLElement | null | undefined} */
const controlAt = (x, y) =>
  document
    .elementsFromPoint(x, y)
    .find((element) => !element.matches(".cover"))
    ?.closest(`${CONTROLS}, ${FIELDS}`);

/**
 * @param {{x: number, y: number, width: number, height: number}} area
 * @param {number} ms
 */
function cover({ x, y, width, height }, ms) {
  const element = Object.assign(document.createElement("div"), { className: "cover" });
  element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  // The focus stays where the first tap has put it.
  element.onmousedown = (event) => event.preventDefault();
  document.documentElement.append(element);
  setTimeout(() => element.remove(), ms);
  return element;
}

/** @type {(x: number, y: number, ms: number) => HTMLElement} */
const coverAround = (x, y, ms) =>
  cover({ x: x - REACH_PX, y: y - REACH_PX, width: 2 * REACH_PX, height: 2 * REACH_PX }, ms);

/** Makes a double tap one tap, also where the first one loads another page. */
export function ignoreSecondTaps() {
  /** @type {{x: number, y: number, until: number}} */
  let last = JSON.parse(recall("tap") ?? "{}");
  remember("tap", null);
  if (last.until > Date.now()) coverAround(last.x, last.y, last.until - Date.now());
  addEventListener("pagehide", () => {
    if (last.until > Date.now()) remember("tap", JSON.stringify(last));
  });

  /** @type {{x: number, y: number, neighbours: string[]} | null} The touch that is under way. */
  let touch = null;
  /** @param {PointerEvent} event */
  function begin({ clientX: x, clientY: y }) {
    const own = controlAt(x, y);
    const steps = [-REACH_PX, 0, REACH_PX];
    const near = steps.flatMap((dx) => steps.flatMap((dy) => controlAt(x + dx, y + dy) ?? []));
    touch = { x, y, neighbours: near.filter((control) => control !== own).map(signature) };
  }

  /** @param {MouseEvent} event */
  function end(event) {
    const target = /** @type {Element} */ (event.target);
    if (!touch || !target.closest(`${CONTROLS}, form`) || target.closest(FIELDS)) return;
    const { x, y, neighbours } = touch;
    touch = null;
    last = { x, y, until: Date.now() + DOUBLE_TAP_MS };
    // The cover passes on a tap on a neighbour that was there before, unless it is very close to
    // the first tap.
    coverAround(x, y, DOUBLE_TAP_MS).onclick = ({ clientX, clientY }) => {
      const control = controlAt(clientX, clientY);
      const apart = Math.hypot(clientX - x, clientY - y) > REACH_PX / 2;
      if (!apart || !control || !neighbours.includes(signature(control))) return;
      control.focus();
      control.click();
    };
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("keydown", () => (touch = null), true);
  addEventListener("click", end, true);
}

/**
 * Makes a change that the user has not asked for, such as showing another phone's deal, and covers
 * the controls that it adds or moves.
 * @param {Element} root Holds all that changes.
 * @param {() => void} change
 */
export function steadily(root, change) {
  const inSight = () =>
    [...root.querySelectorAll(CONTROLS)].filter((control) => {
      const { top, bottom } = control.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
  const known = new Set(inSight().map(signature));
  change();
  const areas = inSight()
    .filter((control) => !known.has(signature(control)))
    .map((control) => ({ control, area: control.getBoundingClientRect() }))
    // A row that is scrolled out of its box may lie behind a key.
    .filter(({ control, area }) => controlAt(area.x + 4, area.y + area.height / 2) === control);
  for (const { area } of areas) cover(area, NOTICING_MS);
}
