// Words that lie over the page and let taps through, so that nothing moves.

// Set here, since the stylesheets of a page's first load have no bytes to spare.
const LOOK = {
  position: "fixed",
  zIndex: "9",
  background: "var(--ink)",
  color: "var(--paper)",
  pointerEvents: "none",
};

/**
 * An empty one, which is not yet in the page.
 * @param {string} id
 * @param {Partial<CSSStyleDeclaration>} style Its place and shape.
 */
export function newToast(id, style) {
  const toast = Object.assign(document.createElement("p"), { id, className: "unprinted" });
  Object.assign(toast.style, LOOK, style);
  return toast;
}
