// The settings that only this browser keeps: templates/lists/parts/device.html.

import { find } from "../ui/bind.js";
import { showDeck } from "../ui/deck.js";
import { recall, remember } from "../ui/device.js";

/** @param {ParentNode} root */
export function mountDevice(root) {
  const section = find(root, "#device");
  section.hidden = false;
  for (const box of section.querySelectorAll("input")) {
    if (box.name === "awake" && !navigator.wakeLock) box.closest("label")?.remove();
    box.checked = recall(box.name) === box.value;
    box.addEventListener("change", () => {
      remember(box.name, box.checked ? box.value : null);
      if (box.name === "deck") showDeck(document);
      else dispatchEvent(new Event("skatliste:awake"));
    });
  }
}
