// The whole list scrolls from its end, so that the newest row is in view without a script. A new
// row would then push the others up even for someone who has scrolled back to read them.

// Scrolled less than this, the list still counts as being at its end.
const NEAR_PX = 8;

/**
 * Makes a change, and keeps the rows where they are if the user has scrolled away from the newest.
 * @param {ParentNode} root Holds the whole list, if the page has one.
 * @param {() => void} change
 */
export function keepingPlace(root, change) {
  const box = root.querySelector(".whole-list .leaf");
  if (!box || box.scrollTop > -NEAR_PX) return change();
  // `scrollTop` is 0 at the end, and negative above it.
  const hidden = () => box.scrollHeight - box.clientHeight;
  const fromTop = hidden() + box.scrollTop;
  change();
  // Setting it for nothing would stop a swipe that is still running out.
  if (Math.abs(hidden() + box.scrollTop - fromTop) >= 1) box.scrollTop = fromTop - hidden();
}
