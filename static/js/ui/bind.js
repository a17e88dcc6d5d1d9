// Fills the slots that app/web/common/slots.py writes. A key that a view lacks is left as it is.

import { inDeck } from "./deck.js";

/** @typedef {Record<string, any>} View */

/**
 * Shows `view` in `element` and all below it, touching only what differs.
 * @param {Element} element
 * @param {View} view
 */
export function bind(element, view) {
  // Not by `dataset`, which makes an object for each element.
  const text = element.getAttribute("data-text");
  const condition = element.getAttribute("data-if");
  const attributes = element.getAttribute("data-bind");
  if (text && text in view) {
    const words = element.classList.contains("suits") ? inDeck(view[text]) : String(view[text]);
    setText(element, words);
  }
  if (condition && condition in view) {
    element.toggleAttribute("hidden", !view[condition] || view[condition].length === 0);
  }
  for (const pair of attributes?.split(" ") ?? []) {
    const [name = "", key = ""] = pair.split(":");
    if (key in view) setAttribute(element, name, view[key]);
  }
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    if (child.hasAttribute("data-each")) {
      child = repeat(child, view);
    } else bind(child, view);
  }
}

/**
 * @param {Element} element
 * @param {string} words
 */
function setText(element, words) {
  if (element.textContent === words) return;
  // The text node is reused, since a new one makes the browser check every `:has` rule again.
  if (words && element.childNodes.length === 1 && element.firstChild instanceof Text) {
    element.firstChild.data = words;
  } else element.textContent = words;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  if (name === "checked") /** @type {HTMLInputElement} */ (element).checked = Boolean(value);
  else if (typeof value === "boolean" || value === null) element.toggleAttribute(name, !!value);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Keeps one copy of the template after it for each item.
 * @param {Element} template
 * @param {View} view
 * @returns {Element} the last element that belongs to the template
 */
function repeat(template, view) {
  const count = Number(template.getAttribute("data-count"));
  /** @type {View[] | undefined} */
  const items = view[template.getAttribute("data-each") ?? ""];
  const wanted = items?.length ?? count;
  /** @type {Element} */
  let last = template;
  for (let index = 0; index < wanted; index++) {
    if (index >= count) {
      const holder = template instanceof HTMLTemplateElement ? template.content : template;
      last.after(document.importNode(holder.children[0], true));
    }
    last = /** @type {Element} */ (last.nextElementSibling);
    if (items) bind(last, items[index] ?? {});
  }
  for (let index = wanted; index < count; index++) last.nextElementSibling?.remove();
  if (wanted !== count) template.setAttribute("data-count", String(wanted));
  return last;
}

/**
 * The element that the page's own markup is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {T}
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}
