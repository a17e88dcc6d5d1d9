// The door: saves each tick at once, shows those of other phones, and searches as one types.
// A box shows as ticked only when the server has said so.

import { ngettext, t } from "./common/language.js";
import { narrow } from "./door/search.js";
import { boxOf, WaitingTicks } from "./door/waiting.js";
import { sendWalkIns } from "./door/walk-in.js";
import { fetchPage } from "./organiser/asking.js";
import { bind, find } from "./ui/bind.js";
import { inTime } from "./ui/in-time.js";
import { steadily } from "./ui/taps.js";

/**
 * @typedef {object} State See app/web/competitions/views/door.py.
 * @property {string} roster
 * @property {string[]} present
 * @property {string[]} paid
 * @property {Record<string, string>} figures
 */

const POLL_MS = 4000;
const TIMEOUT_MS = 6000;
const TELLING_MS = 10_000;

/** @type {HTMLFormElement} */
const form = find(document, "#ticks");
/** @type {HTMLInputElement} */
const search = find(document, "#suche");
const [card, list, trouble] = [".door", "#arrivals", "#trouble"].map((it) => find(document, it));
const { id = "", news = "", page = "" } = form.dataset;
const waiting = new WaitingTicks(id);

/** Why the last request failed, or nothing. */
let failure = "";
/** Says that a tick was refused for good, until the next tap. */
let refusal = "";
/** Whose payments were taken back a moment ago, on this phone or another. @type {Set<string>} */
const takenBack = new Set();
let telling = 0;
let sending = false;
/** Counts the ticks' requests, so that a poll which one of them overtook is ignored. */
let sent = 0;

/**
 * The state, or else the status of the answer: 0 if none came, or a Wi-Fi's login page.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<State | number>}
 */
function ask(url, options) {
  return inTime(TIMEOUT_MS, async (signal) => {
    const headers = { Accept: "application/json" };
    const response = await fetch(url, { ...options, headers, signal });
    if (response.ok) return await response.json();
    return (await response.text()).includes("data-home=") ? response.status : 0;
  }).catch(() => 0);
}

/** @param {State | number} answer */
function show(answer) {
  if (typeof answer === "number") {
    failure = answer === 404 ? t`Dieser Link gilt nicht mehr.` : t`Keine Verbindung.`;
  } else {
    failure = "";
    const ticked = new Set([
      ...answer.present.map((player) => `${player} present`),
      ...answer.paid.map((player) => `${player} paid`),
    ]);
    const changed = [...list.querySelectorAll("button")].filter(
      (box) => box.getAttribute("aria-pressed") !== `${ticked.has(boxOf(box.value))}`,
    );
    // Covers a box that another phone has ticked, since a tap on it would now take that back.
    if (changed.length) steadily(list, () => changed.forEach(flip));
    for (const figure of document.querySelectorAll(".takings [data-text]")) {
      bind(figure, answer.figures);
    }
  }
  showWaiting();
}

/** @param {HTMLButtonElement} box */
function flip(box) {
  const on = box.getAttribute("aria-pressed") !== "true";
  box.setAttribute("aria-pressed", `${on}`);
  box.value = `${boxOf(box.value)} ${on ? 0 : 1}`;
  if (boxOf(box.value).endsWith(" paid")) tellOfPayment(box, on);
}

/**
 * A slow second tap takes a payment back, which must not pass unseen.
 * @param {Element} box
 * @param {boolean} paid
 */
function tellOfPayment(box, paid) {
  const name = box.closest("li")?.querySelector("b")?.textContent ?? "";
  box.classList.toggle("taken-back", !paid);
  if (paid) {
    takenBack.delete(name);
    return;
  }
  takenBack.add(name);
  clearTimeout(telling);
  telling = window.setTimeout(() => {
    takenBack.clear();
    showWaiting();
  }, TELLING_MS);
}

function showWaiting() {
  const boxes = new Set(waiting.all.map(({ tick }) => boxOf(tick)));
  for (const box of list.querySelectorAll("button")) {
    if (boxes.has(boxOf(box.value))) box.setAttribute("aria-busy", "true");
    else box.removeAttribute("aria-busy");
  }
  const unsaved = boxes.size
    ? ngettext(
        t`${boxes.size} Haken ist noch nicht gespeichert. Bitte die Seite offen lassen.`,
        t`${boxes.size} Haken sind noch nicht gespeichert. Bitte die Seite offen lassen.`,
        boxes.size,
      )
    : t`Der Stand kann veraltet sein.`;
  const undone = takenBack.size ? t`Zahlung zurückgenommen: ${[...takenBack].join(", ")}.` : "";
  const words = [undone, failure, failure ? unsaved : refusal].filter(Boolean).join(" ");
  if (trouble.textContent !== words) trouble.textContent = words;
  trouble.hidden = !words;
  card.classList.toggle("offline", Boolean(failure));
}

/** Sends the waiting ticks in their order, until one does not get through. */
async function sendWaiting() {
  if (sending) return;
  sending = true;
  for (let [next] = waiting.all; next; [next] = waiting.all) {
    sent += 1;
    const body = new URLSearchParams({ tick: next.tick, once: next.once });
    let answer = await ask(form.action, { method: "POST", body });
    if (answer === 404) {
      // If the link still opens the door, it is the player who is gone.
      answer = await ask(news, { cache: "no-cache" });
      if (typeof answer !== "number") refusal = t`Nicht gespeichert: Der Spieler ist gestrichen.`;
    }
    if (typeof answer !== "number") waiting.drop(next);
    show(answer);
    if (failure) break;
  }
  sending = false;
}

async function poll() {
  if (waiting.all.length) return sendWaiting();
  const before = sent;
  const answer = await ask(news, { cache: "no-cache" });
  const outdated = typeof answer !== "number" && answer.roster !== list.dataset.roster;
  const fresh = outdated ? await fetchPage(page) : null;
  const rows = fresh?.querySelector("#arrivals");
  if (sent !== before) return;
  if (fresh && rows) {
    steadily(card.closest("main") ?? card, () => {
      find(document, ".takings dl").replaceWith(find(fresh, ".takings dl"));
      list.replaceChildren(...rows.children);
      list.dataset.roster = rows.getAttribute("data-roster") ?? "";
      showFound();
    });
  }
  show(answer);
}

async function keepPolling() {
  if (!document.hidden || waiting.all.length) await poll();
  setTimeout(keepPolling, POLL_MS);
}

function showFound() {
  const { none, more } = narrow(list, search.value);
  find(document, "#nobody").hidden = !none;
  find(document, "#more").hidden = !more;
}

// A click rather than the submit event, whose `submitter` older iPhones lack.
list.addEventListener("click", (event) => {
  const box = /** @type {Element} */ (event.target).closest("button");
  if (!box) return;
  event.preventDefault();
  refusal = "";
  waiting.add(box.value);
  showWaiting();
  sendWaiting();
});
search.addEventListener("input", () => {
  showFound();
  // Far down a long list, the first matches would lie above the screen.
  if (card.getBoundingClientRect().top < 0) card.scrollIntoView();
});
// The next name replaces the last one.
search.addEventListener("focus", () => search.select());
find(document, "#finding").addEventListener("submit", (event) => {
  event.preventDefault();
  search.blur();
});
find(document, "#everybody").addEventListener("click", () => {
  search.value = "";
  showFound();
});
addEventListener("online", poll);
document.addEventListener("visibilitychange", () => document.hidden || poll());

// The stylesheet shows it on a box that waits for the network.
card.style.setProperty("--waiting", JSON.stringify(t`wartet`));
sendWalkIns(find(document, "#walk-in"));
showFound();
showWaiting();
keepPolling();
