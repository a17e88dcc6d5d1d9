// The server's time. A device's own may be wrong by hours, so it only measures what has passed.

import { recall, remember } from "../ui/device.js";
import { pageUrl } from "../ui/home.js";
import { inTime } from "../ui/in-time.js";

const TIMEOUT_MS = 8000;
const RETRY_MS = 5000;
const RENEW_MS = 600_000;
// An answer that took longer is too vague to rest on, and is soon asked for again.
const QUICK_MS = 3000;
const VAGUE_RENEW_MS = 30_000;
// If the device's two timers part by more, it has slept, or its time of day was set.
const JUMP_MS = 2000;

/** The server's time less the device's. It is remembered for a page that opens without a network. */
let offset = Number.parseFloat(recall("clock") ?? "");
let origin = Date.now() - performance.now();
let askAt = 0;
let asking = false;

async function ask() {
  asking = true;
  const sent = performance.now();
  let pause = RETRY_MS;
  try {
    const { now } = await inTime(TIMEOUT_MS, async (signal) => {
      const url = pageUrl("api/v1/time");
      return (await fetch(url, { cache: "no-store", redirect: "error", signal })).json();
    });
    const took = performance.now() - sent;
    if (Number.isFinite(now)) {
      offset = 1000 * now + took / 2 - Date.now();
      remember("clock", String(offset));
      pause = took < QUICK_MS ? RENEW_MS : VAGUE_RENEW_MS;
    }
  } catch {
    // No network, or a Wi-Fi login page: the last offset holds.
  }
  askAt = performance.now() + pause;
  asking = false;
}

/**
 * Seconds since 1970, or null if this device has never been told. It asks the server when due.
 * @param {() => void} heard Called when such a request has ended.
 */
export function serverNow(heard) {
  const present = Date.now() - performance.now();
  if (Math.abs(present - origin) > JUMP_MS) askAt = 0;
  origin = present;
  if (!asking && performance.now() >= askAt) ask().then(heard);
  return Number.isNaN(offset) ? null : Math.floor((Date.now() + offset) / 1000);
}
