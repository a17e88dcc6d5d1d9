// Back either loads a page anew, perhaps from an old copy, or wakes it as it was left.

export function loadedByBack() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "back_forward";
}

/** Calls `catchUp` in both cases. @param {() => void} catchUp */
export function afterBack(catchUp) {
  if (loadedByBack()) catchUp();
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}
