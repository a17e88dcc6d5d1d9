// The start page: a new list, from the form or from a file.

import { refuse } from "./rules/words.js";
import { mountDevice } from "./settings/device.js";
import { checkDate, showRefusal, withdrawRefusals } from "./settings/fields.js";
import { fillRules, showAgreed, watchPresets } from "./settings/presets.js";
import { mountCompetitions } from "./start/competitions.js";
import { readDocument } from "./start/document.js";
import { heldUrl, mountHeld } from "./start/held.js";
import { readStart } from "./start/reading.js";
import { randomId } from "./sync/ids.js";
import { Keeper } from "./sync/keeper.js";
import { openShelf } from "./sync/shelf.js";
import { NO_CONNECTION } from "./sync/wire.js";
import { find } from "./ui/bind.js";
import { recall, remember } from "./ui/device.js";
import { readForm, showError } from "./ui/forms.js";
import { inFrame } from "./ui/framed.js";
import { today } from "./ui/today.js";
import { screenUrl } from "./views/addresses.js";

/** @import { ListDocument } from "./rules/types.js" */

const NO_STORAGE =
  "Nur auf diesem Gerät geht es hier nicht: Der Speicher des Browsers ist voll oder gesperrt.";
// A post that hangs, or that the user has stopped, may be tried again after this.
const PATIENCE_MS = 3000;

/** @type {HTMLFormElement} */
const form = find(document, "form.new");
/** @type {HTMLFormElement} */
const opening = find(document, "#opening");
const shelved = openShelf();
let starting = false;

/**
 * Starts the list from this device's storage. Where that cannot be relied on, as in a frame, the
 * list begins only once the server has it.
 * @param {ListDocument} list
 * @param {boolean} deviceOnly
 */
async function startHere(list, deviceOnly) {
  const shelf = await shelved;
  const createUrl = new URL(`${document.documentElement.dataset.home}api/v1/lists`, location.href);
  const keeper = await Keeper.create(shelf, list, { deviceOnly, createUrl: createUrl.href });
  await keeper.stored();
  if (keeper.status.stored && shelf.durable && !inFrame()) {
    if (deviceOnly) navigator.storage?.persist?.();
    return location.assign(heldUrl(keeper.id));
  }
  if (!deviceOnly) await keeper.sync();
  if (keeper.links) return location.assign(new URL(keeper.links.edit).pathname + screenUrl());
  const refusal = keeper.status.troubles[0]?.message;
  await shelf.forget(keeper.id);
  if (refusal) refuse("", String(refusal));
  if (inFrame()) refuse("", NO_CONNECTION);
  if (deviceOnly) refuse("where", NO_STORAGE);
  refuse("", "Der Speicher des Browsers ist voll, und der Server ist nicht erreichbar.");
}

async function start() {
  const typed = readForm(form);
  checkDate(form);
  const list = readStart(typed, today());
  const deviceOnly = typed.get("where") === "device";
  // Only a service worker can show the writing page without waiting for the network.
  if (deviceOnly || inFrame() || (navigator.serviceWorker?.controller && (await shelved).durable)) {
    return startHere(list, deviceOnly);
  }
  // The server's day may be another than the table's.
  const dated = (/** @type {FormDataEvent} */ { formData }) => formData.set("date", `${list.date}`);
  form.addEventListener("formdata", dated, { once: true });
  form.submit();
  setTimeout(() => (starting = false), PATIENCE_MS);
}

/**
 * @param {HTMLFormElement} place Where a refusal shows.
 * @param {() => Promise<void>} work
 */
async function attempt(place, work) {
  if (starting) return;
  starting = true;
  showError(place);
  try {
    await work();
  } catch (error) {
    starting = false;
    showRefusal(place, error);
  }
}

/** The page may come from a cache, with a key that an earlier list has used. */
function renewKey() {
  find(form, "[name=once]").setAttribute("value", randomId());
}

function show() {
  const typed = readForm(form);
  form.querySelector("#eviction")?.toggleAttribute("hidden", typed.get("where") !== "device");
  return showAgreed(form, typed.get("name4") ? 4 : 3);
}

function changed() {
  const rules = show();
  if (rules) remember("rules", rules);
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
  if (!persisted) return;
  starting = false;
  renewKey();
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
  if (file) await attempt(opening, async () => startHere(await readDocument(file), !inFrame()));
  opening.reset();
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
show();
renewKey();
mountDevice(document);
mountCompetitions();
shelved.then(mountHeld);
