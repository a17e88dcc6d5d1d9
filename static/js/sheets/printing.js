// Prints a list in the layout of the A4 sheet, with no server. The page needs css/sheet.css.

import { deviceFont } from "./device-font.js";
import { drawnSheet } from "./drawing.js";
import { layOut } from "./layout.js";

/** @import { Result } from "../rules/types.js" */

// Not `afterprint`: iOS fires it early or never, and lays the page out again while its dialog is
// open. So the sheet stays until the user does something else on the page.
const MOVING_ON = ["click", "keydown", "popstate"];

/** Waits for nothing, since Safari prints without a question only right after a tap. @param {Result} result */
export function printSheet(result) {
  putSheetOnPaper(result);
  print();
}

/** Makes the sheet all that the page prints. The screen does not change. @param {Result} result */
export function putSheetOnPaper(result) {
  const { dataset } = document.documentElement;
  const sheet = drawnSheet(layOut(deviceFont(), result, dataset.club ?? ""));
  takeSheetOffPaper();
  document.body.append(sheet);
  dataset.sheet = "";
  for (const name of MOVING_ON) addEventListener(name, moveOn, true);
}

export function takeSheetOffPaper() {
  document.getElementById("sheet")?.remove();
  delete document.documentElement.dataset.sheet;
}

/** @param {Event} event */
function moveOn({ target }) {
  // The second half of a double tap on "Drucken" lands on the cover of ui/taps.js.
  if (!(target instanceof Element && target.matches(".cover"))) takeSheetOffPaper();
}
