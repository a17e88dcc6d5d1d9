// Says briefly what became of a tap. The words lie over the page, so that nothing moves.

import { newToast } from "../ui/toast.js";

const SHOWN_MS = 6000;
const STYLE = {
  inset: "auto 8px 3rem",
  width: "fit-content",
  marginInline: "auto",
  borderRadius: "12px",
};

const sign = newToast("told", STYLE);
sign.setAttribute("aria-live", "assertive");
document.body.append(sign);
let timer = 0;

/** @param {string} words */
export function tell(words) {
  sign.textContent = words;
  sign.style.padding = words ? "10px 14px" : "0";
  clearTimeout(timer);
  if (words) timer = window.setTimeout(tell, SHOWN_MS, "");
}
