// Fits a clock into the line above a table's scoreboard: each part shows whole, or not at all.
// What gives way stays for screen readers. The word on saving never gives way.

import { t } from "../common/language.js";
import { find } from "../ui/bind.js";

const line = find(document, "#top .about");
const [title, progress] = [find(line, "h1"), find(line, "[data-text=progress]")];
/** Has the few words that stand for a part which is too long. */
const standIn = document.createElement("span");
standIn.setAttribute("aria-hidden", "true");
title.after(standIn);
/** What the line said, and its size, when it was last fitted. */
let fitted = "";

/**
 * @param {HTMLElement | null} timer
 * @param {number} [table]
 */
export function makeRoom(timer, table) {
  const state = () => [line.textContent, line.clientWidth, line.clientHeight].join();
  if (state() === fitted) return;
  /** @type {[string, (HTMLElement | null)[]][]} The stand-in's words and the parts, fullest first. */
  const choices = [
    ["", [title, progress, timer]],
    [t`Tisch ${table}`, [progress, timer]],
    ["", [progress, timer]],
    ["", [progress]],
    // Up to its first number, which is the game's.
    [(progress.textContent ?? "").replace(/(\d)\D.*/, "$1"), []],
    ["", []],
  ];
  for (const [words, parts] of choices) {
    standIn.textContent = words;
    standIn.hidden = !words;
    for (const part of [title, progress, timer]) {
      part?.classList.toggle("unseen", !parts.includes(part));
    }
    const whole = [standIn, ...parts].every((it) => it && it.scrollWidth <= it.clientWidth);
    if (whole || !timer) break;
  }
  fitted = state();
}
