// Without a network, the service worker shows a page in a language that it has stored.

import { t } from "../common/language.js";
import { newToast } from "./toast.js";

const SHOWN_MS = 6000;

export function tellUnstored() {
  const toast = newToast("unstored", { inset: "0 0 auto", padding: "12px", textAlign: "center" });
  toast.setAttribute("role", "status");
  document.body.append(toast);
  toast.textContent = t`Die andere Sprache braucht einmal Netz.`;
  setTimeout(() => toast.remove(), SHOWN_MS);
}
