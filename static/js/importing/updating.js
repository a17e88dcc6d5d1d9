// Sends the preview's form without leaving the page: after each choice, and to confirm it. So a
// lost network costs neither the file nor the answers.

import { t } from "../common/language.js";
import { morph } from "../ui/morph.js";
import { steadily } from "../ui/taps.js";

const FORM = "form[data-preview]";
// An answer that comes sooner needs no word.
const PATIENCE_MS = 400;
const DEADLINE_MS = 60_000;
const NO_CONNECTION = t`Keine Verbindung.`;
const NOT_UPDATED = t`Die Punkte zeigen Ihre letzte Änderung noch nicht.`;
// The request may have arrived although its answer did not.
const UNCONFIRMED = t`Keine Verbindung, das Speichern ist nicht bestätigt. Bitte noch einmal tippen: Doppelt gespeichert wird nichts.`;

/** @type {AbortController | null} The latest request, while it is under way. */
let latest = null;

/** @type {(words: string, trouble?: "failed" | "retry") => void} */
function tell(words, trouble) {
  /** @type {HTMLElement | null} */
  const notice = document.querySelector("[data-progress]");
  if (!notice) return;
  notice.hidden = !words;
  notice.classList.toggle("warning", Boolean(trouble));
  notice.querySelector("span")?.replaceChildren(words);
  notice.querySelector("button")?.toggleAttribute("hidden", trouble !== "retry");
}

/** Makes the fields show what the server has written, apart from one that is being typed in. */
function showAsServed() {
  for (const option of document.querySelectorAll("option")) {
    if (option.defaultSelected && !option.selected) option.selected = true;
  }
  for (const input of document.querySelectorAll("input")) {
    if (input.matches("[type=radio], [type=checkbox]")) input.checked = input.defaultChecked;
    else if (input.type !== "file" && input !== document.activeElement) {
      if (input.value !== input.defaultValue) input.value = input.defaultValue;
    }
  }
}

/**
 * How to find a control again once the page has changed.
 * @param {Element | null} control
 * @returns {() => HTMLElement | undefined}
 */
function finder(control) {
  const named = () => document.getElementsByName(name);
  const name = control?.getAttribute("name") ?? "";
  const place = [...named()].indexOf(/** @type {HTMLElement} */ (control));
  return () => named()[place];
}

/**
 * Changes the page so that `used` stays where it is on the screen, and the focus where it was.
 * @param {Element} wanted
 * @param {Element} used
 */
function show(wanted, used) {
  const main = /** @type {Element} */ (document.querySelector("main"));
  const [findUsed, findFocused] = [finder(used), finder(document.activeElement)];
  const top = used.getBoundingClientRect().top;
  steadily(main, () => {
    morph(main, wanted);
    showAsServed();
    findFocused()?.focus({ preventScroll: true });
    const now = findUsed()?.getBoundingClientRect();
    const wasInSight = top > 0 && top < innerHeight;
    if (now?.height && wasInSight && Math.abs(now.top - top) >= 1) scrollBy(0, now.top - top);
  });
}

/** Brings the reason into sight, which may be far from the button. */
function showWhyUnsaved() {
  const wrong = document.querySelector(`${FORM} [aria-invalid]`);
  wrong?.closest("details")?.setAttribute("open", "");
  const reason = wrong ?? document.querySelector(":is([data-unsaved], #file-error):not([hidden])");
  steadily(document.body, () => reason?.scrollIntoView({ block: wrong ? "center" : "start" }));
}

/**
 * Posts in place of any request that is under way. Returns null once a later one has done the same.
 * @param {HTMLFormElement} form
 * @param {FormData} body
 * @param {string} waiting What to say if the answer takes a while.
 * @returns {Promise<{next?: string, wanted?: Element | null, cause?: string | null} | null>}
 *   The address of what was stored, or the new preview, or the words of a refusal.
 */
async function post(form, body, waiting) {
  latest?.abort();
  const own = new AbortController();
  latest = own;
  const timers = [
    setTimeout(() => latest === own && tell(waiting), PATIENCE_MS),
    setTimeout(() => own.abort(), DEADLINE_MS),
  ];
  const address = form.getAttribute("action") ?? location.href;
  const answer = await fetch(address, { method: "POST", body, signal: own.signal })
    .then(async (response) => ({ response, html: await response.text() }))
    .catch(() => null);
  timers.forEach(clearTimeout);
  if (latest !== own) return null;
  latest = null;
  const page = new DOMParser().parseFromString(answer?.html ?? "", "text/html");
  // A Wi-Fi's login page may answer, even with a redirect.
  if (!answer || !page.documentElement.dataset.home) return {};
  if (answer.response.redirected) return { next: answer.response.url };
  const cause = page.querySelector("#file-error") ?? page.querySelector("main p");
  return { wanted: page.querySelector(FORM)?.closest("main"), cause: cause?.textContent };
}

/**
 * @param {object} listeners
 * @param {(form: HTMLFormElement) => void} listeners.updated The page shows a new choice.
 * @param {() => void} listeners.stored The server has stored what the page showed.
 */
export function sendInPlace({ updated, stored }) {
  let storing = false;

  /** @type {(wanted: Element, used: Element) => void} */
  function take(wanted, used) {
    show(wanted, used);
    updated(/** @type {HTMLFormElement} */ (document.querySelector(FORM)));
  }

  /** @param {any} used The field that was changed, or the button. */
  async function answer(used) {
    if (storing) return;
    const body = new FormData(used.form);
    if (used.name === "reset") body.set(used.name, used.value);
    body.set("update", "1");
    const reply = await post(used.form, body, t`Wird neu gerechnet …`);
    if (reply?.wanted) take(reply.wanted, used);
    else if (reply) tell(`${reply.cause || NO_CONNECTION} ${NOT_UPDATED}`, "retry");
  }

  /**
   * The server stores only what this page shows, and else answers with a new preview.
   * @param {HTMLFormElement} form
   * @param {any} button
   */
  async function confirm(form, button) {
    if (storing) return;
    storing = true;
    tell("");
    const body = new FormData(form);
    if (button?.name) body.set(button.name, button.value);
    const reply = await post(form, body, t`Wird gespeichert …`);
    storing = Boolean(reply?.next);
    if (reply?.next) {
      stored();
      // Back then skips the preview that is done with.
      location.replace(reply.next);
    } else if (reply?.wanted) {
      take(reply.wanted, form);
      showWhyUnsaved();
    } else tell(reply?.cause || UNCONFIRMED, "failed");
  }

  /** @type {(target: EventTarget | null) => boolean} */
  const isChoice = (target) =>
    target instanceof Element && target.matches(`${FORM} :is(input:not([type=file]), select)`);

  addEventListener("change", ({ target }) => {
    // A date is invalid while it is half typed.
    if (isChoice(target) && /** @type {HTMLInputElement} */ (target).validity.valid) answer(target);
  });
  // In a field, Enter would press the button that stores.
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !isChoice(event.target)) return;
    if (!(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (event.target.reportValidity()) answer(event.target);
  });
  addEventListener("submit", (event) => {
    if (!(/** @type {Element} */ (event.target).matches(FORM))) return;
    event.preventDefault();
    if (event.submitter?.matches("[name=update], [name=reset]")) answer(event.submitter);
    else confirm(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  });
}
