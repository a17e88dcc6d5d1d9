// The German deck, a setting of the device. Only elements of the class `suits` change their
// words, so that a player called Herz keeps his name.

import { recall } from "./device.js";

/** @type {Record<string, string>} */
const GERMAN = {
  Karo: "Schellen",
  Herz: "Rot",
  Pik: "Grün",
  Kreuz: "Eichel",
  Bube: "Unter",
  Buben: "Unter",
  Dame: "Ober",
};

/** @type {WeakMap<Node, string>} */
const french = new WeakMap();

/** @param {string} words */
export function inDeck(words) {
  if (document.documentElement.dataset.deck !== "german") return words;
  return words.replace(/\b(Karo|Herz|Pik|Kreuz|Buben?|Dame)\b/g, (word) => GERMAN[word] ?? word);
}

/**
 * Puts markup that came from the server into this device's deck.
 * @param {ParentNode} root
 */
export function showDeck(root) {
  document.documentElement.dataset.deck = recall("deck") ?? "french";
  for (const element of root.querySelectorAll(".suits")) {
    for (const node of element.childNodes) {
      if (!(node instanceof Text)) continue;
      if (!french.has(node)) french.set(node, node.data);
      node.data = inDeck(french.get(node) ?? "");
    }
  }
}
