// The one-tap buttons, in forms marked `data-money`. The page takes each answer over in place.

import { fetchAnswer } from "../organiser/asking.js";
import { afterBack } from "../ui/back.js";
import { find } from "../ui/bind.js";
import { readForm } from "../ui/forms.js";
import { morph } from "../ui/morph.js";
import { steadily } from "../ui/taps.js";
import { post } from "./posting.js";

// How far the user may scroll before a pinned notice goes back to the page's head.
const UNPIN_PX = 120;

/** One request at a time, so that quick taps all count and the last answer is the newest. */
let turn = Promise.resolve();
/** @type {Set<string>} The buttons that wait for an answer, by `idOf`. */
const waiting = new Set();
let pinnedAt = 0;

/** @param {HTMLButtonElement} button */
const idOf = ({ name, value }) => `${name}=${value}`;

function markWaiting() {
  for (const button of document.querySelectorAll("button")) {
    if (waiting.has(idOf(button))) button.setAttribute("aria-busy", "true");
    else button.removeAttribute("aria-busy");
  }
}

/**
 * Changes the page, and keeps the notice in sight.
 * @param {() => void} change
 * @param {boolean} [low] Whether the tap was in the screen's lower half. Missing if there was none.
 */
function show(change, low) {
  const main = find(document, "main");
  steadily(main, () => {
    change();
    markWaiting();
    const told = find(main, "#told");
    delete told.dataset.pinned;
    if (low === undefined || told.getBoundingClientRect().top >= 0) return;
    told.dataset.pinned = low ? "top" : "bottom";
    pinnedAt = scrollY;
  });
}

/**
 * A row whose words get shorter keeps its height, so that the buttons below it stay in place.
 * @param {Document} page
 */
function takeOver(page) {
  const rows = () => [...document.querySelectorAll(".balances > li, .open-evenings > *")];
  const heights = rows().map((row) => row.getBoundingClientRect().height);
  morph(find(document, "main"), find(page, "main"));
  const now = /** @type {HTMLElement[]} */ (rows());
  if (now.length !== heights.length) return;
  for (const [index, row] of now.entries()) row.style.minHeight = `${heights[index]}px`;
}

/** @param {string} words */
function warn(words) {
  const notice = Object.assign(document.createElement("div"), { className: "notice warning" });
  notice.append(Object.assign(document.createElement("p"), { textContent: words }));
  find(document, "#told").replaceChildren(notice);
}

export function sendTaps() {
  addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    if (!(form instanceof HTMLFormElement && "money" in form.dataset)) return;
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const [id, address, body] = [idOf(button), form.action, readForm(form)];
    if (waiting.has(id)) return;
    body.append(button.name, button.value);
    const low = button.getBoundingClientRect().top > innerHeight / 2;
    waiting.add(id);
    markWaiting();
    turn = turn.then(async () => {
      const answer = await post(address, body);
      waiting.delete(id);
      if (typeof answer === "string") return show(() => warn(answer), low);
      const { response, page } = answer;
      if (new URL(response.url).pathname !== location.pathname)
        return location.assign(response.url);
      history.replaceState(null, "", response.url);
      show(() => takeOver(page), low);
    });
  });
  addEventListener("scroll", () => {
    if (Math.abs(scrollY - pinnedAt) > UNPIN_PX) delete find(document, "#told").dataset.pinned;
  });
}

/** After Back, or a while in the pocket, the balances may be old. */
export function refreshOnReturn() {
  function refresh() {
    if (document.hidden) return;
    turn = turn.then(async () => {
      const answer = await fetchAnswer(location.href, { cache: "no-store" });
      if (answer?.response.ok) show(() => takeOver(answer.page));
    });
  }
  afterBack(refresh);
  document.addEventListener("visibilitychange", refresh);
}
