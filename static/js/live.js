// Keeps the region of templates/common/live.html up to date, by asking the page's own address.

import { t } from "./common/language.js";
import { LOCALE } from "./common/locale.js";
import { Pace } from "./sync/pace.js";
import { HELD_MS, WAIT_SECONDS } from "./sync/wire.js";
import { find } from "./ui/bind.js";
import { showDeck } from "./ui/deck.js";
import { morph } from "./ui/morph.js";
import { keepingPlace } from "./ui/scrolled.js";
import { steadily } from "./ui/taps.js";

const GONE_PAUSE_MS = 60_000;
const TIMEOUT_MS = 8000;
// "Keine Verbindung" shows only after this many lost requests in a row.
const FAILURES_TO_TELL = 2;

const region = find(document, "[data-live]");
const sign = find(document, "#stale");
const pace = new Pace(globalThis, round, listen);
let heardAt = new Date();
let failures = 0;
let gone = false;
let asking = false;
/** Whether the page has just come from the server, so that the next round need not ask. */
let current = true;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {typeof import("./clock/in-region.js") | undefined} */
let clock;

/** Fetches the scripts for a series' clock, once the page has one. */
async function fetchClock() {
  if (clock || !region.querySelector("[data-clock]")) return;
  clock = await import("./clock/in-region.js").catch(() => undefined);
  clock?.showInRegion();
  if (region.querySelector(".winding")) import("./clock/winding.js").catch(() => null);
}

/** @param {Element} fresh */
function show(fresh) {
  keepingPlace(region, () => morph(region, fresh));
  clock?.showInRegion();
  fetchClock();
}

/**
 * @param {AbortController} [held] For a request that waits for news.
 * @returns {Promise<"current" | "gone" | "unheard">}
 */
async function ask(held) {
  const abort = held ?? new AbortController();
  const limit = setTimeout(() => abort.abort(), held ? HELD_MS : TIMEOUT_MS);
  const address = new URL(location.href);
  if (held) address.searchParams.set("wait", String(WAIT_SECONDS));
  try {
    const response = await fetch(address, {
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
    steadily(region, () => show(fresh));
    for (const link of document.querySelectorAll("[data-up]")) morph(link, find(page, "[data-up]"));
    document.title = page.title;
    return "current";
  } catch {
    return "unheard";
  } finally {
    clearTimeout(limit);
  }
}

/** @param {AbortController} abort */
async function listen(abort) {
  const shown = region.dataset.live;
  current = (await ask(abort)) === "current";
  if (!current) return "failed";
  return region.dataset.live === shown ? "nothing" : "news";
}

async function round() {
  if (asking) return;
  clearTimeout(timer);
  asking = true;
  fetchClock();
  const answer = current ? "current" : await ask();
  asking = current = false;
  failures = answer === "unheard" ? failures + 1 : 0;
  if (answer !== "unheard") gone = answer === "gone";
  if (answer === "current") heardAt = new Date();
  if (sign.textContent !== words()) sign.textContent = words();
  if (region.dataset.gap) pace.gapMs = Number(region.dataset.gap);
  if (gone) timer = setTimeout(round, GONE_PAUSE_MS);
  else pace.next(failures, "resting" in region.dataset);
}

function words() {
  const today = heardAt.toDateString() === new Date().toDateString();
  const time = heardAt.toLocaleString(LOCALE, {
    timeStyle: "short",
    dateStyle: today ? undefined : "medium",
  });
  if (gone) return t`Dieser Link gilt nicht mehr. Stand: ${time} Uhr`;
  return failures < FAILURES_TO_TELL ? "" : t`Keine Verbindung. Stand: ${time} Uhr`;
}

pace.start();
