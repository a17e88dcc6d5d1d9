/**
 * Where the list's last change is safe by now.
 * @param {import("../sync/keeper.js").Keeper} keeper
 * @param {boolean} durable whether the browser's storage works
 */
export function savedWords({ status, deviceOnly }, durable) {
  if (!status.stored) {
    return durable || !(deviceOnly || status.offline) ? "speichert …" : "✗ noch nicht gespeichert";
  }
  if (deviceOnly) return "✓ nur auf diesem Gerät gespeichert";
  if (status.waiting || status.troubles.length) {
    return `○ ${status.offline ? "kein Netz, " : ""}auf dem Gerät gespeichert`;
  }
  return status.offline ? "✓ auf dem Server, jetzt kein Netz" : "✓ auf dem Server gespeichert";
}
