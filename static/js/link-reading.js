// Shows the list of a list link, and offers to go on with it here. Until then nothing is stored.

import { t } from "./common/language.js";
import { linkedList, listLink } from "./serverless/list-link.js";
import { held, take } from "./serverless/taking.js";
import { mountDevice } from "./settings/device.js";
import { printSheet, putSheetOnPaper } from "./sheets/printing.js";
import { attempt } from "./start/creating.js";
import { openShelf } from "./sync/shelf.js";
import { bind, find } from "./ui/bind.js";
import { downloadList } from "./ui/download.js";
import { inFrame } from "./ui/framed.js";
import { screenUrl } from "./views/addresses.js";
import { endView } from "./views/end.js";
import { scoreboardView } from "./views/scoreboard.js";
import { statisticsView } from "./views/statistics.js";
import { tableView } from "./views/whole_list.js";

/** @import { Result } from "./rules/types.js" */

/** The classes of css/reading.css for each `ansicht`. */
const LAYOUTS = new Map(
  Object.entries({ liste: "reading-list", ergebnis: "reading-result", statistik: "", menue: "" }),
);

/** The list while it is played, and then its result. @param {Result} result */
function partOf({ finished }) {
  const asked = new URLSearchParams(location.search).get("ansicht") ?? "";
  return LAYOUTS.has(asked) ? asked : finished ? "ergebnis" : "liste";
}

/** @param {Result} result */
function showPart(result) {
  const part = partOf(result);
  const layout = LAYOUTS.get(part);
  const parts = Object.fromEntries([...LAYOUTS.keys()].map((name) => [name, name === part]));
  bind(document.body, { ...parts, layout, listed: !!layout });
  bind(find(document, ".outcome"), endView(result, false));
  bind(find(document, ".pages"), tableView(result, false));
  bind(find(document, "#statistics"), statisticsView(result));
  // Beside the result, that stays the one region of this name.
  find(document, ".totals").ariaLabel = part === "liste" ? t`Spielstand` : null;
  for (const tab of document.querySelectorAll("[data-to]")) {
    tab.ariaCurrent = tab.getAttribute("data-to") === part ? "page" : null;
  }
}

/** @param {Result} result */
function followTabs(result) {
  for (const tab of document.querySelectorAll("a[data-to]")) {
    const address = screenUrl({ ansicht: tab.getAttribute("data-to") ?? "" }) + location.hash;
    tab.setAttribute("href", address);
    tab.addEventListener("click", (event) => {
      event.preventDefault();
      if (tab.ariaCurrent) return;
      history.pushState(null, "", address);
      showPart(result);
      scrollTo(0, 0);
    });
  }
  addEventListener("popstate", () => showPart(result));
}

/** @type {(finished: boolean, here: Awaited<ReturnType<typeof held>>) => object} */
function takingView(finished, { url, related }) {
  if (url) return { about: t`Diese Liste liegt schon hier.`, take: t`Zur eigenen Kopie` };
  const usual = finished
    ? t`Diese Liste kommt aus einem Link.`
    : t`Spätere Spiele zeigt der Link nicht.`;
  return {
    about: related ? t`Ein anderer Stand liegt schon hier und bleibt.` : usual,
    take: finished ? t`Hier speichern` : t`Hier weiterschreiben`,
  };
}

/** @param {Result} result */
async function offerTaking({ list, finished }) {
  const shelved = openShelf();
  /** @type {HTMLFormElement} */
  const form = find(document, "#taking");
  const show = async () => bind(form, takingView(finished, await held(shelved, list)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form, () => take(shelved, list));
  });
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  bind(form, { takeable: true });
  await show();
}

/** @param {Result} result */
function run(result) {
  const { title, progress } = scoreboardView(result);
  const embedding = listLink("einbetten", location.hash.slice(1));
  document.title = [result.list.title, "Skatliste"].filter(Boolean).join(" – ");
  bind(document.body, { opened: true, title, progress, embedding });
  showPart(result);
  followTabs(result);
  mountDevice(document);
  find(document, "[name=print]").addEventListener("click", () => printSheet(result));
  addEventListener("beforeprint", () => partOf(result) === "statistik" || putSheetOnPaper(result));
  find(document, "[name=save]").addEventListener("click", () => downloadList(result.list));
  find(document, "[data-own-window]").setAttribute(
    "href",
    listLink("ansehen", location.hash.slice(1)),
  );
  if (!inFrame()) offerTaking(result);
}

const linked = await linkedList();
if (linked.result) run(linked.result);
else bind(document.body, { refusal: linked.refusal });
