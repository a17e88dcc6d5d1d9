// The series' clock on a table's phone. It takes its room from the title, so no key moves.

import { pgettext, t } from "../common/language.js";
import { LOCALE } from "../common/locale.js";
import { remaining } from "../rules/clock.js";
import { find } from "../ui/bind.js";
import { makeRoom } from "./making-room.js";
import { serverNow } from "./server-time.js";
import { keepDrawing, write } from "./ticking.js";

/** @import { Clock } from "../rules/clock.js" */
/** @import { App } from "../screens/screens.js" */

const TIME_IS_UP = t`Zeit ist um`;

/** @type {(clock: Clock, now: number | null) => string} */
function briefWords(clock, now) {
  if (clock.ends_at === null) return clock.seconds_left ? t`Uhr steht` : TIME_IS_UP;
  if (now === null) {
    const time = new Date(1000 * clock.ends_at).toLocaleTimeString(LOCALE, { timeStyle: "short" });
    return pgettext("time", t`bis ${time}`);
  }
  const left = remaining(clock, now);
  return left ? t`noch ${Math.ceil(left / 60)} Min.` : TIME_IS_UP;
}

/** @param {App} app */
function drawAtTable(app) {
  const { competition, result } = app.keeper;
  const clock = !(competition?.closed || result.finished) && competition?.clock;
  /** @type {HTMLElement | null} */
  let timer = document.querySelector("#top [role=timer]");
  if (!clock) {
    timer?.remove();
    return makeRoom(null);
  }
  if (!timer) {
    timer = document.createElement("b");
    timer.setAttribute("role", "timer");
    find(document, "#top .saved").before(timer);
  }
  const words = briefWords(
    clock,
    serverNow(() => drawAtTable(app)),
  );
  write(timer, words);
  // Set here, since the stylesheets of the page's first load have no bytes to spare.
  timer.style.color = words === TIME_IS_UP ? "var(--gold)" : "";
  makeRoom(timer, competition?.table);
}

/** @param {App} app */
export const showAtTable = (app) => keepDrawing(() => drawAtTable(app));
