// What the browser's own print command gives on the writing page.

import { putSheetOnPaper, takeSheetOffPaper } from "../sheets/printing.js";

// The screens that show the list or have a "Drucken". The others print as they look.
const PRINTED_AS_SHEET = ["entry", "whole_list", "end", "menu", "share"];

/** @param {import("./screens.js").App} app */
export function answerPrintCommand(app) {
  addEventListener("beforeprint", () => {
    const screen = document.querySelector("main > section")?.getAttribute("data-script") ?? "";
    if (PRINTED_AS_SHEET.includes(screen)) putSheetOnPaper(app.keeper.result);
    else takeSheetOffPaper();
  });
}
