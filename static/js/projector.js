// Pages through the projector's screens by itself. It scrolls, since that outlasts live.js's updates.

import { t } from "./common/language.js";
import { find } from "./ui/bind.js";

const screens = find(document, ".screens");
const button = find(document, "[name=hold]");
let paused = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let turning;

/** Shows a screen, and the next one after its time. @param {number} index */
function turnTo(index) {
  screens.scrollTo(index * screens.clientWidth, 0);
  clearTimeout(turning);
  turning = setTimeout(turn, 1000 * Number(screens.dataset.seconds));
}

function turn() {
  const { scrollLeft, clientWidth, children } = screens;
  turnTo((Math.round(scrollLeft / clientWidth) + (paused ? 0 : 1)) % children.length);
}

turnTo(0);
// When a series is seated or begins, what matters now is shown at once.
new MutationObserver(() => turnTo(0)).observe(screens, { attributeFilter: ["data-first"] });

button.addEventListener("click", () => {
  paused = !paused;
  button.textContent = paused ? t`Weiterblättern` : t`Blättern anhalten`;
});
