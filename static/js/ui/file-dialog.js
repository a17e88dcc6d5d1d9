// Hands a file to the share sheet, which prints, saves and sends it, while the page stays. An app
// on an iPhone's home screen would otherwise show the file in place of the page, for good.

import { t } from "../common/language.js";
import { element } from "./element.js";
import { isDismissal } from "./send.js";

// How long a download's address stays valid: Safari reads it only after it has asked the user.
const KEPT_MS = 600_000;

/** The browser's own download. @param {File} file */
export function save(file) {
  const link = element("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/**
 * Shows a dialog whose button shares the file once it has come. That takes a second tap, since the
 * share sheet opens only right after one.
 * @param {Promise<File>} coming Rejects with the words to show.
 */
export async function offerFile(coming) {
  const words = element("p", { textContent: t`Die Datei wird erstellt …` });
  words.setAttribute("role", "status");
  const take = element("button", { className: "button primary", disabled: true });
  take.textContent = t`Drucken, sichern oder senden`;
  const back = element("button", { className: "button", textContent: t`Zurück` });
  const dialog = element("dialog", { className: "card stack handing" });
  dialog.setAttribute("aria-label", t`Datei`);
  dialog.append(words, take, back);
  back.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  try {
    const file = await coming;
    words.textContent = t`„${file.name}“ ist fertig.`;
    take.addEventListener("click", () => share(file));
    take.disabled = false;
  } catch (error) {
    words.textContent = /** @type {Error} */ (error).message;
  }
}

/** @param {File} file */
function share(file) {
  // Plain HTTP has no share sheet.
  if (!navigator.canShare?.({ files: [file] })) return save(file);
  navigator.share({ files: [file] }).catch((error) => isDismissal(error) || save(file));
}
