// The form for a booking.

import { find } from "../ui/bind.js";
import { recall, remember } from "../ui/device.js";
import { readForm, showError } from "../ui/forms.js";
import { TypedWork } from "../ui/typed.js";
import { post } from "./posting.js";

/** @type {(root: ParentNode, selector: string) => HTMLInputElement[]} */
const inputs = (root, selector) =>
  [...root.querySelectorAll("input")].filter((one) => one.matches(selector));

/** @type {() => Record<string, string | undefined>} By form: the `once` of a post without an answer. */
const unanswered = () => JSON.parse(recall("booking") ?? "{}");

/** @type {(key: string, once: string | undefined) => void} */
const noteUnanswered = (key, once) =>
  remember("booking", JSON.stringify({ ...unanswered(), [key]: once }));

/**
 * "Alle Mitglieder" ticks each of them, and stays ticked only while they all are.
 * @param {HTMLFormElement} form
 */
function tickTogether(form) {
  const [[all], regulars] = [inputs(form, "[value=alle]"), inputs(form, "[data-regular]")];
  if (!all) return;
  form.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of regulars) box.checked = all.checked;
    else if (regulars.some((box) => box === target))
      all.checked = regulars.every((box) => box.checked);
  });
}

/** @param {HTMLFormElement} form */
export function sendBookingForm(form) {
  const [typed, [once]] = [new TypedWork(form), inputs(form, "[name=once]")];
  const key = `${location.pathname} ${form.dataset.draft}`;
  // A post without an answer may have been booked. With the same `once`, the server knows a
  // repeat as one, even after a reload.
  once.value = unanswered()[key] ?? once.value;
  tickTogether(form);
  typed.open();

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = find(form, ".primary");
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    noteUnanswered(key, once.value);
    const answer = await post(form.action, readForm(form));
    button.removeAttribute("aria-busy");
    if (typeof answer === "string") return showError(form, null, answer);
    const { response, page } = answer;
    noteUnanswered(key, undefined);
    if (response.ok) {
      typed.drop();
      // Back then skips the form that is done with.
      return location.replace(response.url);
    }
    if (response.status === 409) {
      form.action = find(page, "#booking").getAttribute("action") ?? "";
      for (const part of ["#balance", "#cents-hint"]) {
        form.querySelector(part)?.replaceWith(find(page, part));
      }
    }
    const error = find(page, "[data-error]:not([hidden])");
    showError(form, error.dataset.error, error.textContent ?? "");
  });
}
