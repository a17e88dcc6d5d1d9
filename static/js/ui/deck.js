// The German deck, a setting of the device. Only elements of the class `suits` change their
// words, so that a player called Herz keeps his name.

import { pgettext, t } from "../common/language.js";
import { recall } from "./device.js";

// One message, since each language has its own number of forms for these words.
const GERMAN = new URLSearchParams(
  pgettext(
    "French deck=German deck",
    t`Karo=Schellen Herz=Rot Pik=Grün Kreuz=Eichel Bube=Unter Buben=Unter Dame=Ober`,
  ).replaceAll(" ", "&"),
);

/** @type {WeakMap<Node, string>} */
const french = new WeakMap();

/**
 * For words with no player's name or note in them. A sentence that has both translates its part
 * about the game before it joins them. Outside a browser the deck is French.
 * @param {string} words
 */
export function inDeck(words) {
  if (globalThis.document?.documentElement.dataset.deck !== "german") return words;
  return words.replace(/\p{L}+/gu, (word) => GERMAN.get(word) ?? word);
}

/**
 * Puts markup that came from the server into this device's deck.
 * @param {ParentNode} root
 */
export function showDeck(root) {
  document.documentElement.dataset.deck = recall("deck") ?? "french";
  for (const element of root.querySelectorAll(".suits")) {
    const label = element.querySelector("input")?.getAttributeNode("aria-label");
    for (const node of [label, ...element.childNodes]) {
      if (!node?.nodeValue) continue;
      if (!french.has(node)) french.set(node, node.nodeValue);
      node.nodeValue = inDeck(french.get(node) ?? "");
    }
  }
}
