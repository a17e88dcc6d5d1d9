// Prints a list in the layout of the A4 sheet, with no server. The page needs css/sheet.css.

import { deviceFont } from "./device-font.js";
import { drawnSheet } from "./drawing.js";
import { layOut } from "./layout.js";

/** @import { Result } from "../rules/types.js" */

// Not `afterprint`: iOS fires it early or never, and lays the page out again while its dialog is
// open. So the sheet stays until the user does something else on the page.
const MOVING_ON = ["click", "keydown", "popstate"];

/** @type {{result: Result, sheet: HTMLElement} | null} */
let onPaper = null;

/**
 * Waits for nothing, since Safari prints without a question only right after a tap.
 * @param {Result} result
 */
export function printSheet(result) {
  // On this event a page takes its secrets out of the address. Safari prints the address, and its
  // dialog may read it before the browser's own event has come.
  dispatchEvent(new Event("beforeprint"));
  putSheetOnPaper(result);
  openPrintDialog();
}

/**
 * Makes the sheet all that the page prints. The screen does not change.
 * @param {Result} result
 */
export function putSheetOnPaper(result) {
  if (onPaper?.result === result) return;
  takeSheetOffPaper();
  const { dataset } = document.documentElement;
  onPaper = { result, sheet: drawnSheet(layOut(deviceFont(), result, dataset.club ?? "")) };
  document.body.append(onPaper.sheet);
  dataset.sheet = "";
  for (const name of MOVING_ON) addEventListener(name, moveOn, true);
}

export function takeSheetOffPaper() {
  onPaper?.sheet.remove();
  onPaper = null;
  delete document.documentElement.dataset.sheet;
  for (const name of MOVING_ON) removeEventListener(name, moveOn, true);
}

/** @param {Event} event */
function moveOn({ type, target }) {
  // The second half of a double tap on "Drucken" lands on the cover of ui/taps.js.
  if (target instanceof Element && target.matches(".cover")) return;
  takeSheetOffPaper();
  // The page gets its address back, also if the browser's own event never came.
  if (type !== "popstate") dispatchEvent(new Event("afterprint"));
}

/**
 * WebKit puts `print()` off until no request is open, and a shared list nearly always holds one.
 * Its editing command does not wait. But other browsers than Safari on an iPhone print only through
 * a `print` that they have put in place of WebKit's.
 */
function openPrintDialog() {
  const webKitsOwn = navigator.vendor.startsWith("Apple") && `${print}`.includes("[native code]");
  if (!(webKitsOwn && document.execCommand("print"))) print();
}
