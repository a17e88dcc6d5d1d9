// The form for a booking.

import { recall, remember } from "../ui/device.js";
import { readForm, showError } from "../ui/forms.js";
import { TypedWork } from "../ui/typed.js";
import { post } from "./posting.js";

/** @type {(root: ParentNode, selector: string) => HTMLInputElement[]} */
const inputs = (root, selector) =>
  [...root.querySelectorAll("input")].filter((one) => one.matches(selector));

/** @type {() => Record<string, Record<string, string> | undefined>} Hidden values, by form. */
const unanswered = () => JSON.parse(recall("booking") ?? "{}");

/** @type {(key: string, values: Record<string, string> | undefined) => void} */
const noteUnanswered = (key, values) =>
  remember("booking", JSON.stringify({ ...unanswered(), [key]: values }));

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
  // A post without an answer may have been booked. With its hidden values, the server knows a
  // repeat as one, even after a reload.
  for (const field of hidden) field.value = unanswered()[key]?.[field.name] ?? field.value;
  tickTogether(form);
  typed.open();

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLElement} */ (form.querySelector(".primary"));
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    noteUnanswered(key, Object.fromEntries(hidden.map(({ name, value }) => [name, value])));
    const answer = await post(location.href, readForm(form));
    button.removeAttribute("aria-busy");
    if (typeof answer === "string") return showError(form, null, answer);
    const { response, page } = answer;
    noteUnanswered(key, undefined);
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
