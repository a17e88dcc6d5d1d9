// The start page. A newcomer gets the form for a new list. Who comes back gets his lists, and the
// form under `#neu`, so that Back and a reload work as they do between two pages.

import { mountDevice } from "./settings/device.js";
import { Cards } from "./start/cards.js";
import { askForProgress, competitionCards } from "./start/competitions.js";
import { attempt, create } from "./start/creating.js";
import { takeDeleted } from "./start/deleted.js";
import { offerExample } from "./start/example.js";
import { askForGroups, groupCards } from "./start/groups.js";
import { listCards, ownLists, syncLists } from "./start/lists.js";
import { NewList } from "./start/new-list.js";
import { mountOpening } from "./start/opening.js";
import { mountPasting } from "./start/pasting.js";
import { openShelf } from "./sync/shelf.js";
import { bind, find } from "./ui/bind.js";
import { inFrame } from "./ui/framed.js";
import { offerSending } from "./ui/send.js";
import { steadily } from "./ui/taps.js";

const { body } = document;
const shelved = openShelf();
const form = new NewList(find(document, "form.new"), shelved);
const cards = new Cards(find(document, "main"), [
  listCards(shelved),
  groupCards(shelved),
  competitionCards(),
]);
/** Whether this device had lists, groups or competitions when the user came to the page. */
let returning = false;

function showView() {
  const overview = returning && location.hash !== "#neu";
  bind(body, { newcomer: !returning, returning, overview, starting: !overview });
  body.classList.toggle("returning", returning);
}

/** Reads the device's storage, and shows all that depends on it in one step. */
async function arrive() {
  const [lists, showCards] = await Promise.all([shelved.then(ownLists), cards.read()]);
  const show = () => {
    // Whoever has begun to type, because this script came late, keeps his form.
    const begun = form.offer(lists);
    returning = showCards();
    if (returning && begun) history.replaceState(null, "", "#neu");
    showView();
  };
  const late = !body.matches(".listed") && getComputedStyle(form.element).visibility === "visible";
  if (late) steadily(body, show);
  else show();
}

addEventListener("hashchange", () => {
  showView();
  scrollTo(0, 0);
  find(document, form.element.hidden ? "#overview" : "form.new").focus({ preventScroll: true });
});
// The cards are reordered only when the user comes back, before he can aim at one.
addEventListener("pageshow", async ({ persisted }) => {
  if (!persisted) return;
  const before = cards.current;
  await arrive();
  if (cards.current !== before) scrollTo(0, 0);
  askForGroups(() => cards.refresh());
});
addEventListener("pagehide", () => {
  // Back may find the lists in place of the form, where the old position would mean nothing.
  history.scrollRestoration = form.element.hidden ? "auto" : "manual";
});
document.addEventListener("visibilitychange", async () => {
  if (document.hidden || !form.element.hidden) return;
  await arrive();
  askForGroups(() => cards.refresh());
});

/** @type {HTMLFormElement} */
const reviving = find(document, "#reviving");
const deleted = takeDeleted();
reviving.hidden = !deleted;
reviving.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!deleted) return;
  attempt(reviving, () => create(shelved, deleted.list, deleted.deviceOnly && !inFrame()));
});

bind(body, { framed: inFrame(), unframed: !inFrame() });
mountOpening(shelved);
offerExample(shelved);
mountDevice(document);
mountPasting(shelved);
offerSending(body);
arrive()
  .finally(() => body.classList.add("listed"))
  .then(async () => {
    syncLists(await shelved, cards.current, () => cards.refresh());
    askForGroups(() => cards.refresh());
    askForProgress(() => cards.refresh());
  });
