// Changes markup in place, so that scroll, focus, selection and open folds stay as they are.

/**
 * Makes `present` like `wanted`, from which it may take nodes.
 * @param {Element} present
 * @param {Element} wanted
 */
export function morph(present, wanted) {
  for (const name of new Set([...present.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === present.getAttribute(name)) continue;
    if (value === null) present.removeAttribute(name);
    else present.setAttribute(name, value);
  }
  const [olds, news] = [[...present.childNodes], [...wanted.childNodes]];
  news.forEach((node, index) => {
    const old = olds[index];
    if (!old) present.append(node);
    else if (old.isEqualNode(node)) return;
    else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      morph(old, node);
    } else old.replaceWith(node);
  });
  for (const old of olds.slice(news.length)) old.remove();
}
