// Counts down the clock of templates/competitions/clock_face.html, and tells the organiser which
// tables are behind. live.js calls it after each update, which puts the server's words back.

import { t } from "../common/language.js";
import { dealsBehind, remaining } from "../rules/clock.js";
import { dealsWords } from "../rules/plurals.js";
import { serverNow } from "./server-time.js";
import { keepDrawing, write } from "./ticking.js";

/** @import { Clock } from "../rules/clock.js" */

const NONE_ON_A_PHONE = t`Einen Rückstand sehen Sie hier, wenn Tische am Handy eintragen.`;

/** As in "1:05:09", or "5:09". @param {number} seconds */
function figure(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @type {(clock: Clock, now: number) => void} */
function showPace(clock, now) {
  /** @type {NodeListOf<HTMLElement>} */
  const lines = document.querySelectorAll(".behind[data-table]");
  const tables = [...lines].map((line) => {
    const { table, played, length } = line.dataset;
    const deals = dealsBehind(clock, now, Number(played), Number(length));
    write(line, deals ? t`${dealsWords(deals)} im Rückstand` : "");
    return { table, deals };
  });
  const behind = tables.filter(({ deals }) => deals).sort((a, b) => b.deals - a.deals);
  const words = lines.length ? t`Kein Tisch im Rückstand.` : NONE_ON_A_PHONE;
  const count = behind[1] ? t`${behind.length} Tische im Rückstand.` : "";
  const [last] = behind;
  const slowest = last && t`Tisch ${last.table} liegt ${dealsWords(last.deals)} zurück.`;
  write(document.querySelector(".slowest"), `${count} ${slowest ?? words}`.trim());
}

function drawInRegion() {
  /** @type {HTMLElement | null} */
  const face = document.querySelector("[data-clock]");
  if (!face) return;
  /** @type {Clock} */
  const clock = JSON.parse(face.dataset.clock ?? "");
  const paused = clock.ends_at === null;
  const now = serverNow(drawInRegion) ?? (paused ? 0 : null);
  if (now === null) return;
  const left = remaining(clock, now);
  const caption = paused ? t`Uhr angehalten` : t`Restzeit`;
  write(face.querySelector("span"), left ? caption : t`Die Zeit ist um`);
  write(face.querySelector("b"), figure(left));
  face.classList.add("counted");
  face.classList.toggle("up", !left);
  showPace(clock, now);
}

export const showInRegion = () => keepDrawing(drawInRegion);
