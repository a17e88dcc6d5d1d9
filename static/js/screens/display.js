// The large view, for a list that has no reading link or cannot reach it.

import { t } from "../common/language.js";
import { stayAwake } from "../ui/awake.js";
import { bind, find } from "../ui/bind.js";
import { offerFullscreen } from "../ui/fullscreen.js";
import { displayView } from "../views/display.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  offerFullscreen(root);
  // Once the user has left the screen, his own setting holds again.
  const leaving = new MutationObserver(() => {
    if (root.isConnected) return;
    leaving.disconnect();
    dispatchEvent(new Event("skatliste:awake"));
  });
  return {
    enter() {
      stayAwake(true);
      leaving.observe(find(document, "main"), { childList: true });
    },
    idle: () => !document.fullscreenElement,
    update() {
      const { result, status } = app.keeper;
      bind(root, displayView(result));
      find(root, "[role=status]").textContent = status.offline ? t`Keine Verbindung` : "";
    },
  };
}
