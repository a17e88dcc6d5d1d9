// The start page: a new list, from the form or from a file.

import { lookQuery } from "./common/look.js";
import { skatListOf } from "./forms/start.js";
import { refuse } from "./rules/errors.js";
import { mountDevice } from "./settings/device.js";
import { checkDate, showRefusal, withdrawRefusals } from "./settings/fields.js";
import { fillRules, showAgreed, typedRules, watchPresets } from "./settings/presets.js";
import { mountCompetitions } from "./start/competitions.js";
import { takeDeleted } from "./start/deleted.js";
import { readDocument } from "./start/document.js";
import { deviceUrl, mountLists } from "./start/lists.js";
import { mountPasting } from "./start/pasting.js";
import { Keeper } from "./sync/keeper.js";
import { openShelf } from "./sync/shelf.js";
import { NO_CONNECTION } from "./sync/wire.js";
import { find } from "./ui/bind.js";
import { recall, remember } from "./ui/device.js";
import { readForm, showError } from "./ui/forms.js";
import { inFrame } from "./ui/framed.js";
import { offerSending } from "./ui/send.js";
import { today } from "./ui/today.js";
import { TypedWork } from "./ui/typed.js";

/** @import { ListDocument } from "./rules/types.js" */

const NO_STORAGE =
  "Nur auf diesem Gerät geht es hier nicht: Der Speicher des Browsers ist voll oder gesperrt.";
// Long enough for a detour, and over before the next evening's list.
const DRAFT_MINUTES = 180;

/** @type {HTMLFormElement} */
const form = find(document, "form.new");
/** @type {HTMLFormElement} */
const opening = find(document, "#opening");
/** @type {HTMLFormElement} */
const reviving = find(document, "#reviving");
const shelved = openShelf();
const draft = new TypedWork(form, { minutes: DRAFT_MINUTES, filled: show });
let starting = false;

/**
 * Makes the list, and returns its address. A shared list begins without the server only if the
 * device can be relied on to keep it, and a service worker can show its page.
 * @param {ListDocument} list
 * @param {boolean} deviceOnly
 */
async function create(list, deviceOnly) {
  const shelf = await shelved;
  const createUrl = new URL(`${document.documentElement.dataset.home}api/v1/lists`, location.href);
  const keeper = await Keeper.create(shelf, list, { deviceOnly, createUrl: createUrl.href });
  await keeper.stored();
  const kept = keeper.status.stored && shelf.durable && !inFrame();
  if (kept && deviceOnly) navigator.storage?.persist?.();
  if (kept && (deviceOnly || navigator.serviceWorker?.controller)) return deviceUrl(keeper.id);
  if (!deviceOnly) await keeper.sync();
  if (keeper.links) return new URL(keeper.links.edit).pathname + lookQuery();
  const refusal = keeper.status.troubles[0]?.message;
  await shelf.forget(keeper.id);
  if (refusal) refuse("", String(refusal));
  return deviceOnly ? refuse("where", NO_STORAGE) : refuse("", NO_CONNECTION);
}

async function start() {
  const typed = readForm(form);
  checkDate(form);
  const address = await create(skatListOf(typed, today()), typed.get("where") === "device");
  draft.drop();
  return address;
}

/**
 * @param {HTMLFormElement} place Where a refusal shows.
 * @param {() => Promise<string>} work Makes a list, and returns its address.
 */
async function attempt(place, work) {
  if (starting) return;
  starting = true;
  showError(place);
  try {
    location.assign(await work());
  } catch (error) {
    starting = false;
    showRefusal(place, error);
  }
}

/**
 * The form with nothing typed. The last list's house rules count as its own, not as typed work.
 * @param {string | null} rules
 */
function untouched(rules) {
  const copy = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  copy.reset();
  if (rules) fillRules(copy, rules);
  return readForm(copy);
}

function show() {
  const typed = readForm(form);
  form.querySelector("#eviction")?.toggleAttribute("hidden", typed.get("where") !== "device");
  return showAgreed(form, typed.get("name4") ? 4 : 3);
}

function changed() {
  if (!show()) return;
  const rules = typedRules(form);
  remember("rules", rules);
  draft.rebase(untouched(rules));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  changed();
  attempt(form, start);
});
form.addEventListener("input", show);
form.addEventListener("change", changed);
watchPresets(form, changed);
withdrawRefusals(form);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) starting = false;
});
for (const fold of form.querySelectorAll("details.another")) {
  find(fold, "summary").addEventListener("click", (event) => {
    event.preventDefault();
    fold.setAttribute("open", "");
    find(fold, "input").focus();
  });
}
opening.addEventListener("change", async () => {
  const [file] = /** @type {HTMLInputElement} */ (find(opening, "input")).files ?? [];
  if (file) await attempt(opening, async () => create(await readDocument(file), !inFrame()));
  opening.reset();
});
const deleted = takeDeleted();
reviving.hidden = !deleted;
reviving.addEventListener("submit", (event) => {
  event.preventDefault();
  if (deleted) attempt(reviving, () => create(deleted.list, deleted.deviceOnly && !inFrame()));
});

form.querySelector("#where")?.toggleAttribute("disabled", inFrame());
for (const id of ["#only-shared", "#file-shared"]) find(document, id).hidden = !inFrame();
opening.hidden = false;
// What was chosen before this script came stays.
const touched = [...form.querySelectorAll("input")].some(
  (input) =>
    input.checked !== input.defaultChecked ||
    (input.closest(".rules") && input.value !== input.defaultValue),
);
const remembered = recall("rules");
if (remembered && !touched && !("posted" in form.dataset)) fillRules(form, remembered);
draft.open(undefined, untouched(remembered));
show();
mountDevice(document);
mountPasting();
offerSending(document.body);
Promise.all([mountCompetitions(), shelved.then(mountLists)]).finally(() =>
  document.body.classList.add("listed"),
);
