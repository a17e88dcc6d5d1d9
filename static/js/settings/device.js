// The settings that only this browser keeps: templates/lists/parts/device.html.

import { find } from "../ui/bind.js";
import { showDeck } from "../ui/deck.js";
import { recall, remember } from "../ui/device.js";
import { devicePaper } from "../ui/paper-size.js";
import { showPreferences } from "../ui/preferences.js";
import { steadily } from "../ui/taps.js";

// Tells a page's other copies of these settings, such as the menu's, of a change.
const CHANGED = "skatliste:device";

/** @param {ParentNode} root */
export function mountDevice(root) {
  const section = find(root, "#device");
  const offered = { awake: !!navigator.wakeLock, keys: matchMedia("(hover: hover)").matches };
  for (const [name, possible] of Object.entries(offered)) {
    if (!possible) section.querySelector(`label:has([name=${name}])`)?.remove();
  }
  section.hidden = false;

  function show() {
    for (const box of section.querySelectorAll("input")) {
      const chosen = box.name === "paper" ? devicePaper() : recall(box.name);
      box.checked = (chosen ?? "") === box.value;
    }
  }

  show();
  addEventListener(CHANGED, show);
  section.addEventListener("change", ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    remember(name, (checked && value) || null);
    // Another text size moves everything, so the switch is kept where the finger is.
    steadily(document.body, () => {
      const top = () => /** @type {Element} */ (target).getBoundingClientRect().top;
      const before = top();
      showPreferences();
      scrollBy(0, top() - before);
    });
    showDeck(document);
    dispatchEvent(new Event(CHANGED));
    if (name === "awake") dispatchEvent(new Event("skatliste:awake"));
  });
}
