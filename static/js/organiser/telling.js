// Says briefly what became of a tap. The words lie over the page, so that nothing moves.

const SHOWN_MS = 6000;
// Set here, since the pages that use it share only stylesheets that have no bytes to spare.
const STYLE = {
  position: "fixed",
  inset: "auto 8px 3rem",
  zIndex: "9",
  width: "fit-content",
  marginInline: "auto",
  borderRadius: "12px",
  background: "var(--ink)",
  color: "var(--paper)",
  pointerEvents: "none",
};

const sign = Object.assign(document.createElement("p"), { id: "told", className: "unprinted" });
sign.setAttribute("aria-live", "assertive");
Object.assign(sign.style, STYLE);
document.body.append(sign);
let timer = 0;

/** @param {string} words */
export function tell(words) {
  sign.textContent = words;
  sign.style.padding = words ? "10px 14px" : "0";
  clearTimeout(timer);
  if (words) timer = window.setTimeout(tell, SHOWN_MS, "");
}
