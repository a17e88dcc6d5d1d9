/** @param {number} hoursAgo */
function dayOf(hoursAgo) {
  const now = new Date();
  const minutes = now.getTimezoneOffset() + 60 * hoursAgo;
  return new Date(now.getTime() - minutes * 60_000).toISOString().slice(0, 10);
}

/** The date where the device is, as 2026-12-26. */
export const today = () => dayOf(0);

/** The date of a group's evening, which lasts until 6 in the morning. See app/clock.py. */
export const eveningDay = () => dayOf(6);
