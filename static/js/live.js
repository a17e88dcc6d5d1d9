// Keeps the region of templates/parts/live.html up to date, by polling the page's own address.

import { find } from "./ui/bind.js";
import { showDeck } from "./ui/deck.js";
import { morph } from "./ui/morph.js";
import { steadily } from "./ui/taps.js";

const PAUSE_MS = { playing: 2000, resting: 10_000, hidden: 30_000, gone: 60_000 };
const TIMEOUT_MS = 8000;
// One lost request is nothing to tell anyone about.
const FAILURES_TO_TELL = 2;

const region = find(document, "[data-live]");
const sign = find(document, "#stale");
let heardAt = new Date();
let failures = 0;
let gone = false;
let asking = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @returns {Promise<"current" | "gone" | "unheard">} */
async function ask() {
  const abort = new AbortController();
  const limit = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(location.href, {
      headers: { "If-None-Match": `W/"${region.dataset.live}"` },
      cache: "no-store",
      // A Wi-Fi login page redirects, or answers by itself.
      redirect: "error",
      signal: abort.signal,
    });
    if (response.status === 304) return "current";
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.status === 404 && page.documentElement.dataset.home) return "gone";
    const fresh = page.querySelector("[data-live]");
    if (!response.ok || !fresh) return "unheard";
    showDeck(fresh);
    // The large view goes on to a successor when one arrives. It does so in place, since another
    // document would lose the full screen and the wake lock.
    const next = !region.querySelector("[data-follow]") && fresh.querySelector("[data-follow]");
    if (next instanceof HTMLAnchorElement && parent === window) {
      history.replaceState(null, "", next.href);
      return ask();
    }
    steadily(region, () => morph(region, fresh));
    for (const link of document.querySelectorAll("[data-up]")) morph(link, find(page, "[data-up]"));
    document.title = page.title;
    return "current";
  } catch {
    return "unheard";
  } finally {
    clearTimeout(limit);
  }
}

async function poll() {
  if (asking) return;
  clearTimeout(timer);
  asking = true;
  const answer = await ask();
  asking = false;
  failures = answer === "unheard" ? failures + 1 : 0;
  if (answer !== "unheard") gone = answer === "gone";
  if (answer === "current") heardAt = new Date();
  if (sign.textContent !== words()) sign.textContent = words();
  timer = setTimeout(poll, pause());
}

function words() {
  const today = heardAt.toDateString() === new Date().toDateString();
  const time = heardAt.toLocaleString("de-DE", {
    timeStyle: "short",
    dateStyle: today ? undefined : "medium",
  });
  if (gone) return `Dieser Link gilt nicht mehr. Stand: ${time} Uhr`;
  return failures < FAILURES_TO_TELL ? "" : `Keine Verbindung. Stand: ${time} Uhr`;
}

function pause() {
  if (gone) return PAUSE_MS.gone;
  if (document.hidden) return PAUSE_MS.hidden;
  if ("resting" in region.dataset) return PAUSE_MS.resting;
  return Math.min(PAUSE_MS.playing * Math.max(failures - 1, 1), PAUSE_MS.resting);
}

timer = setTimeout(poll, pause());
addEventListener("online", poll);
addEventListener("pageshow", (event) => event.persisted && poll());
document.addEventListener("visibilitychange", () => document.hidden || poll());
