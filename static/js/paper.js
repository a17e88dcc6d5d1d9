// Typing in a paper list. The server reckons and checks it as it grows, just as it will on saving.

import { fetchPage } from "./organiser/asking.js";
import { stepOnEnter } from "./organiser/stepping.js";
import { find } from "./ui/bind.js";
import { recall, remember } from "./ui/device.js";
import { readForm } from "./ui/forms.js";
import { morph } from "./ui/morph.js";
import { offerSign } from "./ui/sign.js";
import { steadily } from "./ui/taps.js";
import { TypedWork } from "./ui/typed.js";

const PAUSE_MS = 250;

/** @type {HTMLFormElement} */
const form = find(document, "#paper");
const fields = [...form.querySelectorAll("input")];
const cells = fields.filter((field) => "cell" in field.dataset);
const save = find(form, "#save");
let asked = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

async function check() {
  const body = readForm(form);
  body.set("check", "");
  const mine = ++asked;
  const page = await fetchPage(form.action, { method: "POST", body });
  if (mine === asked) steadily(form, () => show(page));
}

/** @param {Awaited<ReturnType<typeof fetchPage>>} page The form as the server has checked it. */
function show(page) {
  const heard = page?.getElementById("paper");
  find(form, "#unchecked").hidden = Boolean(heard);
  if (!page || !heard) return;
  for (const part of form.querySelectorAll("[data-checked]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh || part.isEqualNode(fresh)) continue;
    fresh.removeAttribute("autofocus");
    // Consent to replace the list holds only for the state it was given for, so its box is reset.
    if (part.id === "replacing" && consentIn(part) !== consentIn(fresh)) part.replaceWith(fresh);
    else morph(part, fresh);
  }
  for (const field of fields)
    field.ariaInvalid = page.getElementById(field.id)?.ariaInvalid ?? null;
}

/** @param {Element} part */
const consentIn = (part) => part.querySelector("input")?.value;

/** Earlier releases kept one draft, under a key of its own. */
function takeOldDraft() {
  const { of, values } = JSON.parse(recall("paper") ?? "{}");
  if (of !== `${form.dataset.draft} ${readForm(form).get("revision")}`) return;
  remember("paper", null);
  for (const field of fields) field.value = values[field.name] ?? field.value;
  check();
}

function changed() {
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
}

stepOnEnter(form, (field) => {
  if (!cells.includes(field)) return null;
  const player = field.name.startsWith("player-") ? field.value.trim() : null;
  const next = cells.indexOf(field) + 1;
  if (player === "") return save;
  return cells[player === "0" && !cells[next]?.value ? next + 1 : next] ?? save;
});
for (const cell of cells) cell.inputMode = "numeric";
for (const button of form.querySelectorAll("button.sign")) {
  offerSign(button, button.getAttribute("value") ?? "", changed);
}
form.addEventListener("change", changed);
takeOldDraft();
// If the list has changed meanwhile, the draft's `revision` makes the server ask for a tick.
new TypedWork(form, { whole: true, filled: check }).open();
