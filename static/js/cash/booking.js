// The form for a booking.

import { recall, remember } from "../ui/device.js";
import { readForm, showError } from "../ui/forms.js";
import { TypedWork } from "../ui/typed.js";
import { post } from "./posting.js";

/** @type {(root: ParentNode, selector: string) => HTMLInputElement[]} */
const inputs = (root, selector) =>
  [...root.querySelectorAll("input")].filter((one) => one.matches(selector));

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
  const [typed, hidden] = [new TypedWork(form), inputs(form, "[type=hidden]")];
  const key = `${location.pathname} ${form.dataset.draft}`;
  /** @type {(change?: string[]) => string[] | undefined} The hidden values of a post without an answer. */
  const unanswered = (change) => {
    const all = JSON.parse(recall("booking") ?? "{}");
    remember("booking", JSON.stringify({ ...all, [key]: change }));
    return all[key];
  };
  // Such a post may have been booked. With the same values, a repeat after a reload is known as one.
  const earlier = unanswered();
  if (earlier) {
    unanswered(earlier);
    for (const [index, field] of hidden.entries()) field.value = earlier[index];
  }
  tickTogether(form);
  typed.open();

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLElement} */ (form.querySelector(".primary"));
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    unanswered(hidden.map((field) => field.value));
    const answer = await post(location.href, readForm(form));
    button.removeAttribute("aria-busy");
    if (typeof answer === "string") return showError(form, null, answer);
    const { response, page } = answer;
    unanswered();
    if (response.ok) {
      typed.drop();
      // Back then skips the form that is done with.
      return location.replace(response.url);
    }
    const [shown] = inputs(form, "[name=saldo]");
    if (shown && response.status === 409) {
      shown.value = inputs(page, "[name=saldo]")[0].value;
      form.querySelector("#balance")?.replaceWith(page.querySelector("#balance") ?? "");
    }
    const error = /** @type {HTMLElement} */ (page.querySelector("[data-error]:not([hidden])"));
    showError(form, error.dataset.error, error.textContent ?? "");
  });
}
