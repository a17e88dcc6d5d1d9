import { t } from "../common/language.js";
import { find } from "./bind.js";

/**
 * Shows the button for the full screen, where the browser has one.
 * @param {ParentNode} root
 */
export function offerFullscreen(root) {
  const button = find(root, "[name=fullscreen]");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    button.textContent = document.fullscreenElement ? t`Vollbild beenden` : t`Vollbild`;
  });
}
