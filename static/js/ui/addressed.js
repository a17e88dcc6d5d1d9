// For a form that lives in its page's address, which keeps it over Back and a reload. The device
// remembers the address for a while, so that the form also outlasts a detour by plain links.

import { LOOK } from "../views/addresses.js";
import { recall, remember } from "./device.js";

const KEPT_MS = 30 * 60_000;

/** @returns {Record<string, {query: string, until: number}>} By the page's path. */
function kept() {
  /** @type {ReturnType<typeof kept>} */
  const all = JSON.parse(recall("addresses") ?? "{}");
  return Object.fromEntries(Object.entries(all).filter(([, { until }]) => until > Date.now()));
}

/** @param {URLSearchParams} typed */
export function keepInAddress(typed) {
  history.replaceState(null, "", `?${typed}`);
  const own = { query: `${typed}`, until: Date.now() + KEPT_MS };
  remember("addresses", JSON.stringify({ ...kept(), [location.pathname]: own }));
}

/** The address's fields; if it has only the look of a frame, or nothing, those last typed here. */
export function fromAddress() {
  const asked = new URLSearchParams(location.search);
  if ([...asked.keys()].some((name) => !LOOK.includes(name))) return asked;
  const last = new URLSearchParams(kept()[location.pathname]?.query);
  for (const name of LOOK) last.delete(name);
  return new URLSearchParams([...last, ...asked]);
}
