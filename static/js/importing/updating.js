// Asks for the preview anew after each choice, and changes the page in place.

import { morph } from "../ui/morph.js";
import { steadily } from "../ui/taps.js";

const FORM = "form[data-preview]";
// An answer that comes sooner needs no word.
const PATIENCE_MS = 400;
const DEADLINE_MS = 60_000;
const NOT_UPDATED = "Die Punkte zeigen Ihre letzte Änderung noch nicht.";

/** @type {AbortController | null} The request for the latest choice, while it is under way. */
let latest = null;

/** @type {(words: string, failed?: boolean) => void} */
function tell(words, failed = false) {
  /** @type {HTMLElement | null} */
  const notice = document.querySelector("[data-progress]");
  if (!notice) return;
  notice.hidden = !words;
  notice.classList.toggle("warning", failed);
  notice.querySelector("span")?.replaceChildren(words);
  notice.querySelector("button")?.toggleAttribute("hidden", !failed);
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

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement | HTMLButtonElement} used The field that was changed, or the button.
 * @returns {Promise<boolean>} Whether the page shows the answer.
 */
async function update(form, used) {
  const body = new FormData(form);
  if (used.name === "reset") body.set(used.name, used.value);
  body.set("update", "1");
  latest?.abort();
  const own = new AbortController();
  latest = own;
  const timers = [
    setTimeout(() => latest === own && tell("Wird neu gerechnet …"), PATIENCE_MS),
    setTimeout(() => own.abort(), DEADLINE_MS),
  ];
  const address = form.getAttribute("action") ?? location.href;
  const html = await fetch(address, { method: "POST", body, signal: own.signal })
    .then((answer) => answer.text())
    .catch(() => null);
  timers.forEach(clearTimeout);
  if (latest !== own) return false;
  latest = null;
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  const wanted = page.querySelector(FORM)?.closest("main");
  if (wanted) {
    show(wanted, used);
    return true;
  }
  const cause = page.querySelector("#file-error") ?? page.querySelector("main p");
  tell(`${cause?.textContent || "Keine Verbindung."} ${NOT_UPDATED}`, true);
  return false;
}

/** @param {(form: HTMLFormElement) => void} updated Called when the page shows a new choice. */
export function updateAtOnce(updated) {
  /** @param {any} used */
  async function answer(used) {
    if (!(await update(used.form, used))) return;
    updated(/** @type {HTMLFormElement} */ (document.querySelector(FORM)));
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
    if (event.submitter?.matches("[name=update], [name=reset]")) {
      event.preventDefault();
      answer(event.submitter);
      return;
    }
    // The server stores only what this page shows, and else answers with a new preview.
    latest?.abort();
    latest = null;
    tell("");
  });
}
